package dev.umpire.driver.engine;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Workspace;
import dev.umpire.godot.output.KnownMessages;
import dev.umpire.godot.output.Leaks;
import dev.umpire.godot.output.OutputParser;
import dev.umpire.io.Json;
import dev.umpire.io.JsonObject;
import dev.umpire.io.Secrets;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import dev.umpire.model.Finding.Kind;
import dev.umpire.process.Child;
import dev.umpire.process.Exit;
import dev.umpire.process.Launch;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One running Godot, for any driver: it sorts what the engine prints into events, messages and
 * plain lines, holds it to its limits, and says how it ended.
 */
public final class EngineProcess implements Child.Listener {
  private static final double DEFAULT_SILENCE = 300;
  private static final double LONGEST_PAUSE_IN_A_LIST = 5;
  private static final int LAST_LINES = 60;
  private static final int LONGEST_KEPT_LINE = 500;

  /** Hears from an engine, in the order that it printed. */
  public interface Listener {
    Listener NOBODY =
        new Listener() {
          @Override
          public void printed(EngineMessage message) {}

          @Override
          public void ended(EngineEnd end) {}
        };

    /** What {@code engine/channel.gd} sent. */
    default void event(JsonObject event) {}

    /** An error or a warning, but for leaks and those about the machine. */
    void printed(EngineMessage message);

    /** Every line but the events. */
    default void line(String text) {}

    /** The lines that are no part of an error or a warning. */
    default void said(String text) {}

    void ended(EngineEnd end);
  }

  // Unguessable, so that no printed text can pass for an event.
  private final String secret = "umpire:" + Secrets.draw() + " ";
  private Listener listener;
  private final OutputParser parser =
      new OutputParser(EngineProcess::isRunnerScript, this::message, this::said);
  private final Leaks leaks = new Leaks();
  private final Deque<String> lastLines = new ArrayDeque<>();
  private final EngineLimits limits;
  private final Child child;
  private final OrderFiles orders;
  private final Consumer<String> covered;
  // The engine's own folders have other names in each run, which a message must not.
  private final Map<String, String> folders;
  private final boolean verbose;
  private @Nullable Finding fault;
  private boolean killed;
  private boolean crashed;

  private boolean heard;

  /** Starts it with the silence limit alone. */
  public EngineProcess(Workspace workspace, Lane lane, EngineSpec spec, Listener listener) {
    this.listener = listener;
    verbose = workspace.options().has(Flag.VERBOSE);
    covered =
        json ->
            workspace.probes().ifPresent(probes -> lane.emit(EngineCoverage.read(json, probes)));
    Map<String, String> environment = new HashMap<>(spec.environment());
    environment.put("UMPIRE_SECRET", secret);
    orders = new OrderFiles(lane.scratch().resolve(spec.name() + ".orders"));
    environment.put("UMPIRE_ORDERS", orders.folder().toString());
    folders =
        Map.of(
            EngineCommand.homeOf(lane, spec).toString().replace('\\', '/'),
            "<home>",
            lane.folder().toString().replace('\\', '/'),
            "<logs>");
    Launch launch =
        EngineCommand.of(
            workspace,
            lane,
            new EngineSpec(spec.name(), spec.arguments(), spec.window(), environment));
    limits =
        new EngineLimits(
            lane,
            workspace.options().amount(Flag.DEADLINE).orElse(Double.POSITIVE_INFINITY),
            this::end,
            // A message is otherwise held for the line after it, which may never come.
            parser::flush);
    limits.begin(silence(workspace.options()), Double.POSITIVE_INFINITY);
    child = lane.start(launch, this);
    child.closeInput();
  }

  /** The seconds that an engine may print nothing, unless history gives it longer. */
  public static double silence(Options options) {
    return options.amount(Flag.SILENCE).orElse(DEFAULT_SILENCE);
  }

  /** Begins a stretch of work, such as a case, with its own limits and its own output count. */
  public void limit(double silenceSeconds, double totalSeconds) {
    limits.begin(silenceSeconds, totalSeconds);
  }

  /** Sends {@code engine/channel.gd} its next order. */
  public void send(Object order) {
    orders.write("order", order);
  }

  /** Answers the question that it is waiting on. */
  public void answer(Object answer) {
    orders.write("answer", answer);
  }

  /** For an engine that was started before the worker that is to use it. */
  public void handOver(Listener listener) {
    this.listener = listener;
    limits.restart();
  }

  /** Kills it. Nothing more is heard but its end, which gives this as the fault. */
  public void end(Finding why) {
    if (!killed) {
      fault = why;
      kill();
    }
  }

  /** Kills it, as no fault of its own. */
  public void kill() {
    killed = true;
    child.kill();
  }

  @Override
  public void line(String text) {
    int mark = text.indexOf(secret);
    // It is no sign of life, and what a role ran just before it was killed still counts.
    if (mark == 0 && EngineCoverage.isEvent(text.substring(secret.length()))) {
      covered.accept(text.substring(secret.length()));
      return;
    }
    if (killed) {
      return;
    }
    heard = true;
    if (mark != 0) {
      limits.heard(text);
      plain(mark < 0 ? text : text.substring(0, mark));
    }
    if (mark >= 0) {
      parser.flush();
      event(text.substring(mark + secret.length()));
    }
  }

  @Override
  public void exited(Exit exit) {
    parser.flush();
    limits.stop();
    String tail = String.join("\n", lastLines);
    Finding found = killed ? fault : faultOf(exit);
    if (found != null && verbose && leaks.isNaming()) {
      leaks.namingFailed();
      found = null;
    }
    listener.ended(
        new EngineEnd(
            exit,
            found == null || !found.detail().isEmpty() ? found : found.withDetail(tail),
            leaks.findings(),
            tail));
  }

  private void plain(String text) {
    if (lastLines.size() == LAST_LINES) {
      lastLines.removeFirst();
    }
    lastLines.add(
        text.length() > LONGEST_KEPT_LINE ? text.substring(0, LONGEST_KEPT_LINE) + "…" : text);
    crashed |= KnownMessages.isCrash(text);
    parser.line(withSteadyFolders(text));
    boolean wasNaming = leaks.isNaming();
    leaks.line(text);
    if (verbose && leaks.isNaming() && !wasNaming) {
      // Godot's crash handler waits for ever on the lock that this list is made under.
      limit(LONGEST_PAUSE_IN_A_LIST, Double.POSITIVE_INFINITY);
    }
    listener.line(text);
  }

  private void said(String line) {
    listener.said(line);
  }

  private String withSteadyFolders(String line) {
    String steady = line;
    if (line.startsWith("ERROR")
        || line.startsWith("WARNING")
        || line.startsWith("SCRIPT")
        || parser.isInAMessage()) {
      for (Map.Entry<String, String> folder : folders.entrySet()) {
        steady = steady.replace(folder.getKey(), folder.getValue());
      }
    }
    return steady;
  }

  private void event(String json) {
    try {
      JsonObject event = Json.object(json);
      if (event.text("event").equals("skipped")) {
        limits.skipped(event.number("seconds", 0));
        return;
      }
      limits.heard("");
      if (EngineCoverage.isEvent(json)) {
        covered.accept(json);
      } else if (!killed) {
        listener.event(event);
      }
    } catch (Json.Malformed e) {
      end(
          Finding.of(
              Kind.FRAMEWORK, "The engine sent an event that cannot be read: " + e.getMessage()));
    }
  }

  private void message(EngineMessage message) {
    if (KnownMessages.isOutOfMemory(message)) {
      end(Finding.of(Kind.OUT_OF_MEMORY, "The engine ran out of memory, and was ended"));
    } else if (KnownMessages.isFailedAutoload(message)) {
      end(Finding.of(Kind.LOAD, message.text()));
    } else if (!leaks.take(message)
        && !KnownMessages.isAboutTheMachine(message)
        && !KnownMessages.isGutsOwn(message)) {
      listener.printed(message);
    }
  }

  private @Nullable Finding faultOf(Exit exit) {
    if (KnownMessages.isOutOfMemory(exit.code())) {
      return Finding.of(Kind.OUT_OF_MEMORY, "The engine ran out of memory and " + exit.describe());
    }
    if (crashed || !exit.signal().isEmpty()) {
      return Finding.of(Kind.CRASH, "The engine crashed: it " + exit.describe());
    }
    if (!exit.succeeded()) {
      return Finding.of(Kind.EXIT, "The engine " + exit.describe());
    }
    return heard ? null : Finding.of(Kind.SILENCE, "The engine printed nothing");
  }

  private static boolean isRunnerScript(String path) {
    return path.startsWith("res://addons/gdUnit4/src/")
        || path.startsWith("res://addons/gut/")
        || path.startsWith("res://addons/umpire/")
        || (path.endsWith(".gd") && !path.startsWith("res://"));
  }
}
