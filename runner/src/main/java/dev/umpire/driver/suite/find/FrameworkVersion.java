package dev.umpire.driver.suite.find;

import dev.umpire.driver.Workspace;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.script.Outline;
import dev.umpire.model.UmpireException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Judges an installed framework by whether its scripts have what the worker uses. Its plugin.cfg is
 * no guide: projects update the scripts and keep that file, and a new release may change nothing.
 */
final class FrameworkVersion {
  private static final String CORE = "src/core/";
  private static final String HOOKS = CORE + "hooks/GdUnitTestSessionHookService.gd";
  private static final String SETTINGS = CORE + "GdUnitSettings.gd";

  /** A function that the worker calls or overrides, with its least number of parameters. */
  private record Need(String script, String function, int parameters) {}

  private static final List<Need> OF_GDUNIT =
      List.of(
          new Need(CORE + "execution/GdUnitTestSuiteExecutor.gd", "run_and_wait", 1),
          new Need(CORE + "discovery/GdUnitTestCase.gd", "from", 4),
          new Need(CORE + "discovery/GdUnitTestDiscoverer.gd", "discover_tests", 2),
          new Need(HOOKS, "load_hook", 1),
          new Need(HOOKS, "register", 2),
          new Need(HOOKS, "execute_startup", 1),
          new Need(HOOKS, "execute_shutdown", 1),
          new Need(CORE + "runners/GdUnitTestSession.gd", "_init", 2),
          new Need(SETTINGS, "get_session_hooks", 0));
  private static final List<Need> OF_GUT =
      List.of(
          new Need("gut.gd", "_init_run", 0),
          new Need("gut.gd", "_run_hook_script", 1),
          new Need("gut.gd", "_test_the_scripts", 1),
          new Need("gut.gd", "_should_skip_script", 2),
          new Need("gut.gd", "_call_before_all", 2),
          new Need("gut.gd", "_call_after_all", 2),
          new Need("gut.gd", "_run_test", 2),
          new Need("gut.gd", "_end_run", 0),
          new Need("gut_config.gd", "apply_options", 1));

  private static final Pattern OWN_LOGGER = Pattern.compile("\\n(?:static )?var Logger\\b");

  private final Framework framework;
  private final GodotProject project;

  FrameworkVersion(Framework framework, GodotProject project) {
    this.framework = framework;
    this.project = project;
  }

  /** Refuses a version that cannot run, and gives a note on one that nobody has tried. */
  Optional<String> check(Workspace workspace) {
    for (Need need : framework == Framework.GUT ? OF_GUT : OF_GDUNIT) {
      if (parametersOf(need) < need.parameters()) {
        throw refusal(need.script() + " lacks the " + need.function() + "() that Umpire uses");
      }
    }
    if (framework == Framework.GUT) {
      if (OWN_LOGGER.matcher(source("utils.gd")).find()) {
        throw refusal("utils.gd does not compile on Godot 4.5 or later");
      }
      return Optional.empty();
    }
    if (source(SETTINGS).contains("func get_session_hooks() -> PackedStringArray")) {
      throw refusal(SETTINGS + " keeps session hooks as version 5 does");
    }
    String files = CORE + "GdUnitFileAccess.gd";
    if (source(files).contains("get_as_text(true)") && isGodot46(workspace)) {
      throw refusal(files + " does not compile on Godot 4.6 or later");
    }
    return project.isFile(pathOf(CORE + "_TestCase.gd"))
        ? Optional.empty()
        : Optional.of(
            "This gdUnit4 is laid out as version 7, which is untried: Umpire was prepared for it"
                + " from its published changes.");
  }

  /** -1 if there is no such function. */
  private int parametersOf(Need need) {
    return Outline.methodIn(source(need.script()), need.function())
        .map(method -> method.parameters().size())
        .orElse(-1);
  }

  private static boolean isGodot46(Workspace workspace) {
    try {
      return workspace.godot().version().atLeast(4, 6);
    } catch (UmpireException noGodot) {
      return false; // Listing the tests needs none, and a run says that it is missing.
    }
  }

  private String source(String script) {
    return project.text(pathOf(script));
  }

  private String pathOf(String script) {
    return framework.addonFolder() + "/" + script;
  }

  private UmpireException refusal(String fault) {
    String version = framework.version(project);
    return new UmpireException(
        "Umpire cannot run the project's %s%s: its %s."
            .formatted(framework.title(), version.isEmpty() ? "" : " " + version, fault),
        framework.howToInstall());
  }
}
