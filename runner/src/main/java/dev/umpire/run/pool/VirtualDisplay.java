package dev.umpire.run.pool;

import dev.umpire.model.TestSpec;
import dev.umpire.model.UmpireException;
import dev.umpire.model.Words;
import dev.umpire.process.Child;
import dev.umpire.process.Exit;
import dev.umpire.process.Launch;
import dev.umpire.process.OperatingSystem;
import dev.umpire.process.Placement;
import dev.umpire.process.Programs;
import dev.umpire.process.Supervisor;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** An Xvfb for one windowed lane, so that no two engines share a pointer or the focus. */
final class VirtualDisplay implements Child.Listener {
  private static final String PROGRAM = "Xvfb";
  private static final String INSTALL =
      "Install Xvfb and Mesa's software renderer (on Debian: apt-get install xvfb libgl1-mesa-dri),"
          + " or set DISPLAY.";
  private static final double START_SECONDS = 60;
  private static final int ANY_ADDRESS = 0xFFFF;
  private static final int COOKIE_BYTES = 16;

  private final PoolLane lane;
  private final Path authority;
  private final Runnable ready;
  private final StringJoiner printed = new StringJoiner("\n");
  private boolean settled;

  private VirtualDisplay(PoolLane lane, Runnable ready) {
    this.lane = lane;
    this.ready = ready;
    authority = lane.scratch().resolve(".Xauthority");
  }

  static boolean isNeeded() {
    return !OperatingSystem.current().hasDisplay();
  }

  static void requireFor(TestSpec test) {
    if (Programs.onPath(PROGRAM).isEmpty()) {
      throw new UmpireException(
          test.id() + " needs a window, and this machine has neither a display nor Xvfb.", INSTALL);
    }
  }

  /** Runs the action once the lane's environment names the display. It ends with the lane. */
  static void open(PoolLane lane, Supervisor supervisor, Runnable ready) {
    new VirtualDisplay(lane, ready).start(supervisor);
  }

  /** The server prints its number when it takes connections. */
  @Override
  public void line(String text) {
    if (!settled && text.matches("\\d+")) {
      settled = true;
      lane.provide(Map.of("DISPLAY", ":" + text, "XAUTHORITY", authority.toString()));
      lane.post(ready);
    } else if (!settled) {
      printed.add(text);
    }
  }

  @Override
  public void exited(Exit exit) {
    lane.post(() -> failUnlessSettled(exit.describe()));
  }

  private void start(Supervisor supervisor) {
    writeCookie();
    // It listens on an abstract socket alone, which leaves no file however the server ends.
    List<String> command =
        new ArrayList<>(
            List.of(
                (PROGRAM
                        + " -displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -nolisten unix -noreset -auth")
                    .split(" ")));
    command.add(authority.toString());
    Path scratch = lane.scratch();
    Child server =
        supervisor.start(
            new Launch(command, scratch, Map.of(), scratch.resolve("xvfb.log")),
            Placement.ANYWHERE,
            this);
    lane.onClose(server::stop);
    lane.after(
        START_SECONDS, () -> failUnlessSettled("did not start in " + Words.seconds(START_SECONDS)));
  }

  private void failUnlessSettled(String what) {
    if (!settled) {
      throw new UmpireException((PROGRAM + " " + what + ".\n" + printed).strip(), INSTALL);
    }
  }

  /** Without one, every user of the machine could watch the window and type into it. */
  private void writeCookie() {
    byte[] cookie = new byte[COOKIE_BYTES];
    new SecureRandom().nextBytes(cookie);
    try (var entry = new DataOutputStream(Files.newOutputStream(authority))) {
      entry.writeShort(ANY_ADDRESS);
      entry.writeUTF("");
      entry.writeUTF("");
      entry.writeUTF("MIT-MAGIC-COOKIE-1");
      entry.writeShort(cookie.length);
      entry.write(cookie);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
