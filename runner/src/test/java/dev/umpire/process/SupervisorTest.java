package dev.umpire.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.support.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SupervisorTest {
  @TempDir Path folder;
  private final BlockingQueue<Runnable> loop = new LinkedBlockingQueue<>();
  private final List<IOException> logFailures = new ArrayList<>();
  private final Supervisor supervisor = new Supervisor(loop::add, logFailures::add);
  private final List<String> lines = new ArrayList<>();
  private final List<Exit> exits = new ArrayList<>();

  @AfterEach
  void close() {
    supervisor.close();
  }

  @Test
  void bothStreamsKeepTheirOrderInTheLinesAndInTheLog() throws Exception {
    shell("echo one; echo two >&2; printf 'three\\r\\nfour'; exit 3");

    assertThat(exit()).isEqualTo(new Exit(3, "", ""));
    assertThat(lines).containsExactly("one", "two", "three", "four");
    assertThat(folder.resolve("logs/log")).hasContent("one\ntwo\nthree\r\nfour");
  }

  @Test
  void stdoutCanBeKeptApart() throws Exception {
    List<String> command = List.of("sh", "-c", "echo one; echo two >&2");
    start(
        new Launch(command, folder, Map.of(), folder.resolve("log"))
            .copyingStdoutTo(folder.resolve("out")),
        0);

    assertThat(linesToTheEnd()).containsExactlyInAnyOrder("one", "two");
    assertThat(folder.resolve("out")).hasContent("one");
    assertThat(folder.resolve("log")).content().contains("one", "two");
  }

  @Test
  void sendingDoesNotWaitForAChildThatDoesNotRead() throws Exception {
    Child child = shell("while [ ! -e go ]; do sleep 0.02; done; wc -c");
    child.send("x".repeat(999_999));
    child.closeInput();
    Files.createFile(folder.resolve("go"));

    assertThat(exit().succeeded()).isTrue();
    assertThat(lines).containsExactly("1000000");
  }

  @Test
  void aSignalIsNamed() throws Exception {
    shell("kill -s SEGV $$");

    assertThat(exit().describe()).isEqualTo("was ended by SIGSEGV");
  }

  @Test
  void aMissingProgramIsAFailureToStart() throws Exception {
    start(List.of("no-such-program"), folder.resolve("log"), 0);

    assertThat(exit().describe())
        .isEqualTo("could not start: no-such-program was not found on the PATH");
  }

  @Test
  void stoppingSignalsTheGroupAndThenKillsIt() throws Exception {
    Child child = shell("trap 'echo asked' TERM; echo ready; while :; do sleep 1 & wait; done");
    turnUntil(() -> lines.contains("ready"));
    child.stop();

    assertThat(exit().signal()).isEqualTo("SIGKILL");
    assertThat(lines).contains("asked");
  }

  @Test
  void descendantsThatHoldThePipeAreEndedAndDoNotHoldUpTheExit() throws Exception {
    shell("sleep 600 & echo $!; setsid sleep 600 & echo $!; sleep 0.2");

    assertThat(exit().succeeded()).isTrue();
    supervisor.close();
    assertThat(lines)
        .hasSize(2)
        .allMatch(pid -> new Linux().process(Long.parseLong(pid)).isEmpty());
  }

  @Test
  void aDescendantThatCannotBeFoundDoesNotHoldUpTheExit() throws Exception {
    shell("env -i setsid sleep 600 & echo $!; sleep 0.3");

    assertThat(exit().succeeded()).isTrue();
    ProcessHandle.of(Long.parseLong(lines.getFirst())).ifPresent(ProcessHandle::destroy);
  }

  @Test
  void aFloodWaitsForTheLoop() throws Exception {
    Child child = shell("yes");
    Running.await("it prints", () -> loop.size() >= 4);
    Thread.sleep(200);

    assertThat(loop).hasSize(4);
    child.kill();
    assertThat(exit().signal()).isEqualTo("SIGKILL");
  }

  @Test
  void aFullDiskCostsTheLogButNoLine() throws Exception {
    start(List.of("seq", "3"), Path.of("/dev/full"), 0);

    assertThat(exit().succeeded()).isTrue();
    assertThat(lines).containsExactly("1", "2", "3");
    assertThat(logFailures).hasSize(1);
  }

  @Test
  void aChildIsPinnedToItsCores() throws Exception {
    start(List.of("nproc"), folder.resolve("log"), 1);

    assertThat(exit().succeeded()).isTrue();
    assertThat(lines).containsExactly("1");
  }

  @Test
  void theTemporaryFolderGoesAtTheEnd() throws Exception {
    Path temporary = supervisor.temporaryFolder();
    Files.createFile(temporary.resolve("save"));
    supervisor.close();

    assertThat(temporary).doesNotExist();
  }

  @Test
  void childrenGetTheUsersLocaleBack() {
    var set = new HashMap<>(Map.of("LC_ALL", "C.UTF-8", "UMPIRE_LC_ALL", "de_DE"));
    var unset = new HashMap<>(Map.of("LC_ALL", "C.UTF-8", "UMPIRE_LC_ALL", ""));
    Supervisor.restoreLocale(set);
    Supervisor.restoreLocale(unset);

    assertThat(set).isEqualTo(Map.of("LC_ALL", "de_DE"));
    assertThat(unset).isEmpty();
  }

  Child shell(String script) {
    return start(List.of("sh", "-c", script), folder.resolve("logs/log"), 0);
  }

  Child start(List<String> command, Path log, int cores) {
    return start(new Launch(command, folder, Map.of(), log), cores);
  }

  private Child start(Launch launch, int cores) {
    return supervisor.start(
        launch,
        new Placement(cores, false),
        new Child.Listener() {
          @Override
          public void line(String text) {
            lines.add(text);
          }

          @Override
          public void exited(Exit exit) {
            exits.add(exit);
          }
        });
  }

  /** Waits for the exit, and forgets it, so that another child can follow. */
  List<String> linesToTheEnd() throws InterruptedException {
    assertThat(exit().succeeded()).as("%s", lines).isTrue();
    List<String> all = List.copyOf(lines);
    lines.clear();
    exits.clear();
    return all;
  }

  private Exit exit() throws InterruptedException {
    turnUntil(() -> !exits.isEmpty());
    return exits.getFirst();
  }

  private void turnUntil(BooleanSupplier done) throws InterruptedException {
    while (!done.getAsBoolean()) {
      Objects.requireNonNull(loop.poll(1, TimeUnit.MINUTES), "nothing more happened").run();
    }
  }
}
