package dev.umpire.mcp;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** What an agent may call, and with which arguments. */
enum Tool {
  PROJECT_TEST(
      "Run a game's tests: gdUnit4, GUT and Umpire suites, scenes, commands and scenarios. Answers whether the run passed, and each failure with its file and line.",
      Argument.PROJECT_PATH,
      Argument.PATH,
      Argument.TESTS,
      Argument.IGNORE,
      Argument.FAIL_FAST,
      Argument.TIMEOUT_MS,
      Argument.CHANGED_ONLY),
  RERUN_FAILURES(
      "Run again only what failed last time. Answers as project_test does.",
      Argument.PROJECT_PATH,
      Argument.FAIL_FAST,
      Argument.TIMEOUT_MS),
  LIST_TESTS(
      "List the tests that a selection would run, without starting an engine. Names their cases when there are few.",
      Argument.PROJECT_PATH,
      Argument.PATH,
      Argument.TESTS,
      Argument.IGNORE),
  UNCOVERED_LINES(
      "Run tests with coverage. Answers the lines of the game's GDScript that no test ran: in one file or folder, or among those changed since a git revision.",
      Argument.PROJECT_PATH,
      Argument.FILE,
      Argument.SINCE,
      Argument.TESTS,
      Argument.TIMEOUT_MS),
  PROFILE_TESTS(
      "Run suites under Godot's script profiler. Answers the functions that took the most time.",
      Argument.PROJECT_PATH,
      Argument.PATH,
      Argument.TESTS,
      Argument.IGNORE,
      Argument.TIMEOUT_MS);

  enum Argument {
    PROJECT_PATH(
        "projectPath",
        "string",
        "The folder that holds project.godot or umpire.toml. By default, the server's own project."),
    PATH(
        "path",
        "string",
        "A folder or a suite to select, as a res:// path or from the project's folder."),
    TESTS(
        "tests",
        "array",
        "More to select: a folder, a suite, suite:case, suite:case:row, a name, group:x, tag:x or regex:x. With neither this nor path, everything."),
    IGNORE("ignore", "array", "What to leave out, in the same forms as tests."),
    FILE("file", "string", "The script, folder or pattern to answer for. By default, all."),
    SINCE(
        "since",
        "string",
        "Answer only for the lines changed since this git revision. HEAD gives the uncommitted ones."),
    FAIL_FAST("failFast", "boolean", "Stop at the first failure."),
    TIMEOUT_MS(
        "timeoutMs",
        "integer",
        "Stop the run after this many milliseconds, and answer with what it found."),
    CHANGED_ONLY("changedOnly", "boolean", "Leave out what passed before and has not changed.");

    final String key;
    private final String type;
    private final String description;

    Argument(String key, String type, String description) {
      this.key = key;
      this.type = type;
      this.description = description;
    }

    Map<String, Object> schema() {
      Map<String, Object> schema = new TreeMap<>(Map.of("type", type, "description", description));
      switch (type) {
        case "array" -> schema.put("items", Map.of("type", "string"));
        case "integer" -> schema.put("minimum", 1);
        default -> {}
      }
      return schema;
    }
  }

  private final String description;

  @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
  private final List<Argument> arguments;

  Tool(String description, Argument... arguments) {
    this.description = description;
    this.arguments = List.of(arguments);
  }

  String toolName() {
    return name().toLowerCase(Locale.ROOT);
  }

  String description() {
    return description;
  }

  Map<String, Object> inputSchema() {
    Map<String, Object> properties = new LinkedHashMap<>();
    arguments.forEach(argument -> properties.put(argument.key, argument.schema()));
    return Map.of("type", "object", "properties", properties, "additionalProperties", false);
  }
}
