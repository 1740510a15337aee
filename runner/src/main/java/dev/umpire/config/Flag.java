package dev.umpire.config;

import dev.umpire.model.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Every option of a run. The command line, its help and shell completion are made from this. */
public enum Flag {
  TESTS(
      "DIR",
      Type.TEXT,
      "Search this folder for suites, in place of tests and test. Repeatable.",
      Effect.FINDS_TESTS),
  GUT_CONFIG(
      "FILE",
      Type.TEXT,
      "Read GUT's options from this file, in place of .gutconfig.json.",
      Effect.CHANGES_ENGINE_TESTS,
      Effect.READ_BY_WORKERS),
  LAYER(
      "NAMES",
      Type.TEXT,
      "Run only these layers: build, command, suite, game, scene, player, scenario."),
  MODULE("NAME", Type.TEXT, "Run only this module's tests. Repeatable."),
  EXCLUDE_TESTS("SELECTION", Type.TEXT, "Leave out what this selects. Repeatable."),
  FAILED("Run only what failed last time."),
  CHANGED_ONLY("Leave out what passed before and has not changed."),
  REACH_ALSO("PATH", Type.TEXT, "Count this file among every suite's inputs. Repeatable."),
  FULL_TEST("Run everything, whatever has changed."),
  RUN_UNREPAIRED_TESTS("Run tests that are parked for failing twice unchanged."),
  SHARD("N/M", Type.TEXT, "Run the Nth of M shares of the plan."),
  TIMES("FILE", Type.TEXT, "The times file that balances shards, which merge brings up to date."),

  ENGINES("N", Type.COUNT, "Run at most this many engines at once."),
  TEST_JOBS("N", Type.COUNT, "Run at most this many commands at once."),
  CORES("N", Type.COUNT, "Pin the engines to this many processors."),
  SLOTS("DIR", Type.TEXT, "The folder of the machine's engine slots."),
  SLOT_COUNT("N", Type.COUNT, "How many engine slots the machine has."),
  ISOLATE("Give each suite a fresh engine.", Effect.CHANGES_ENGINE_TESTS),
  ORDER(
      "reversed|SEED",
      Type.TEXT,
      "Run the suites in one engine, in this order.",
      Effect.CHANGES_ENGINE_TESTS),
  CLOCK(
      "auto|real|fast",
      Type.TEXT,
      "Whether waits may cost no real time.",
      Effect.CHANGES_ENGINE_TESTS,
      Effect.READ_BY_WORKERS),
  FAIL_FAST("Stop at the first failure."),
  RETRIES(
      "N",
      Type.COUNT,
      "Run a failed test up to this many more times. A case that then passes is flaky."),
  REPEAT("N", Type.COUNT, "Run the selection this many times, shuffled."),
  UNTIL_FAILURE("Repeat the selection, shuffled, until it fails."),
  SEED(
      "N",
      Type.INTEGER,
      "Repeat with the seed that an earlier run printed.",
      Effect.READ_BY_WORKERS),
  SILENCE(
      "SECONDS",
      Type.AMOUNT,
      "End an engine that prints nothing for this long (300).",
      Effect.CHANGES_ENGINE_TESTS,
      Effect.READ_BY_WORKERS),
  DEADLINE(
      "SECONDS",
      Type.AMOUNT,
      "End an engine that has run this long.",
      Effect.CHANGES_ENGINE_TESTS,
      Effect.READ_BY_WORKERS),
  TEST_TIMEOUT_MULTIPLIER(
      "FACTOR",
      Type.AMOUNT,
      "Scale the tests' timeouts.",
      Effect.CHANGES_ENGINE_TESTS,
      Effect.CHANGES_COMMANDS,
      Effect.READ_BY_WORKERS),

  GODOT("PATH", Type.TEXT, "The Godot program to use.", Effect.FINDS_TESTS),
  GODOT_VERSION("VERSION", Type.TEXT, "Fail unless Godot is this version, such as 4.6."),
  IMPORT("Import the project first, even if no import is due."),
  COVERAGE(
      "Measure which of the game's GDScript runs, and tell commands to collect theirs.",
      Effect.CHANGES_COMMANDS,
      Effect.CHANGES_ENGINE_TESTS,
      Effect.READ_BY_WORKERS),
  COVERAGE_EXCLUDE(
      "PATH",
      Type.TEXT,
      "Leave this script, folder or pattern out of coverage. Repeatable.",
      Effect.READ_BY_WORKERS),
  COVERAGE_SINCE(
      "REVISION", Type.TEXT, "List the lines changed since this git revision that no test ran."),
  MIN_COVERAGE("PERCENT", Type.PERCENT, "Fail if less of the game's lines ran."),
  LCOV("FILE", Type.TEXT, "Write coverage in LCOV's format."),
  COBERTURA("FILE", Type.TEXT, "Write coverage as Cobertura XML."),
  UPDATE_SNAPSHOTS(
      "Write the snapshots that are missing or have changed.",
      Effect.CHANGES_ENGINE_TESTS,
      Effect.READ_BY_WORKERS),
  CLIENTS(
      "ROLES",
      Type.TEXT,
      "Start only these client roles in scenarios.",
      Effect.CHANGES_ENGINE_TESTS,
      Effect.READ_BY_WORKERS),
  CHOICES(
      "LIST",
      Type.TEXT,
      "The answers that dialog autoplay picks, in order.",
      Effect.CHANGES_ENGINE_TESTS,
      Effect.READ_BY_WORKERS),
  DIALOGS(
      "N",
      Type.COUNT,
      "Pass dialog autoplay after this many dialogs.",
      Effect.CHANGES_ENGINE_TESTS,
      Effect.READ_BY_WORKERS),
  TIMEOUT(
      "SECONDS",
      Type.AMOUNT,
      "Fail dialog autoplay after this long.",
      Effect.CHANGES_ENGINE_TESTS,
      Effect.READ_BY_WORKERS),

  REMOTE("URL", Type.TEXT, "Run on a Remote Execution API server."),
  REMOTE_CACHE("URL", Type.TEXT, "Share passing results through this server."),
  REMOTE_INSTANCE("NAME", Type.TEXT, "The server's instance name."),
  REMOTE_PROPERTY(
      "KEY=VALUE", Type.TEXT, "A platform property that picks the workers. Repeatable."),
  REMOTE_HEADER(
      "NAME=VARIABLE",
      Type.TEXT,
      "Send a header whose value is in this environment variable. cache:NAME=VARIABLE is for --remote-cache. Repeatable."),
  REMOTE_ENV(
      "NAME=VALUE", Type.TEXT, "Set a variable on the workers, such as GODOT_PATH. Repeatable."),
  REMOTE_CA("FILE", Type.TEXT, "Trust this certificate authority for TLS."),

  RESULT("FILE", Type.TEXT, "Write the result as JSON."),
  JUNIT("FILE", Type.TEXT, "Write a JUnit XML report."),
  HTML("FILE", Type.TEXT, "Write an HTML report."),
  EVENTS("Print JSON lines in place of the console report."),
  PRINT_OUTPUT("Print all that the engines printed.", Effect.READ_BY_WORKERS),
  VERBOSE(
      "Run the engines verbosely, which names what leaked.",
      Effect.CHANGES_ENGINE_TESTS,
      Effect.READ_BY_WORKERS),
  SHOW_TESTS_SLOWER_THAN("SECONDS", Type.AMOUNT, "List the tests that took longer than this."),
  RUNNER("Print the path of the script that runs a fixed list of suites, and exit.");

  /** What a flag's value must be. */
  public enum Type {
    SWITCH,
    TEXT,
    INTEGER,
    /** A whole number from 1. */
    COUNT,
    /** A number above 0. */
    AMOUNT,
    /** A number from 0 to 100. */
    PERCENT
  }

  /** What a flag does to a test, which decides where it is forwarded. */
  public enum Effect {
    FINDS_TESTS,
    /** It can change the verdict of a test that starts Godot, so it is among that test's inputs. */
    CHANGES_ENGINE_TESTS,
    CHANGES_COMMANDS,
    /** A driver or an engine reads it while a job runs, on this machine or another. */
    READ_BY_WORKERS
  }

  private final String valueName;
  private final Type type;
  private final String help;

  @SuppressWarnings("ImmutableEnumChecker") // Set.of makes one that cannot change.
  private final Set<Effect> effects;

  Flag(String help, Effect... effects) {
    this("", Type.SWITCH, help, effects);
  }

  Flag(String valueName, Type type, String help, Effect... effects) {
    this.valueName = valueName;
    this.type = type;
    this.help = help;
    this.effects = Set.of(effects);
  }

  /** The flags that have any of these effects. */
  public static List<Flag> with(Effect... any) {
    return Stream.of(values())
        .filter(flag -> Stream.of(any).anyMatch(flag.effects::contains))
        .toList();
  }

  /** Those that a second run needs in order to go as the first did. It writes no snapshot. */
  public static List<Flag> forRerun() {
    return with(Effect.FINDS_TESTS, Effect.CHANGES_ENGINE_TESTS, Effect.CHANGES_COMMANDS).stream()
        .filter(flag -> flag != UPDATE_SNAPSHOTS)
        .toList();
  }

  public String longName() {
    return Words.of(this);
  }

  public String valueName() {
    return valueName;
  }

  public Type type() {
    return type;
  }

  public String help() {
    return help;
  }

  @Override
  public String toString() {
    return "--" + longName();
  }
}
