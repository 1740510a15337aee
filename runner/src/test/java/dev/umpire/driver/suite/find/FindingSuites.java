package dev.umpire.driver.suite.find;

import dev.umpire.config.Options;
import dev.umpire.driver.Discovered;
import dev.umpire.driver.Workspace;
import dev.umpire.model.TestSpec;
import dev.umpire.support.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A project with the outlines of all three frameworks, which is all that discovery reads. */
abstract class FindingSuites {
  static final String CASE = "\nfunc test_x(): pass\n";
  static final String CORE = "addons/gdUnit4/src/core/";
  Game game;
  Options options;

  @BeforeEach
  void create(@TempDir Path folder) {
    game =
        Game.empty(folder)
            .write("project.godot", "config_version=5\n")
            .write("addons/gdUnit4/src/GdUnitTestSuite.gd", "class_name GdUnitTestSuite")
            .write(CORE + "_TestCase.gd", "")
            .write("addons/gut/test.gd", "class_name GutTest")
            .write("addons/umpire/umpire_test.gd", "class_name UmpireTest");
    declare(CORE + "execution/GdUnitTestSuiteExecutor.gd", "run_and_wait");
    declare(CORE + "discovery/GdUnitTestCase.gd", "from");
    declare(CORE + "discovery/GdUnitTestDiscoverer.gd", "discover_tests");
    declare(
        CORE + "hooks/GdUnitTestSessionHookService.gd",
        "load_hook register execute_startup execute_shutdown");
    declare(CORE + "runners/GdUnitTestSession.gd", "_init");
    declare(CORE + "GdUnitSettings.gd", "get_session_hooks");
    declare(
        "addons/gut/gut.gd",
        "_init_run _run_hook_script _test_the_scripts _should_skip_script _call_before_all"
            + " _call_after_all _run_test _end_run");
    declare("addons/gut/gut_config.gd", "apply_options");
    options = Options.of(game.root());
  }

  private void declare(String script, String functions) {
    game.write(script, functions.replaceAll("(\\w+) ?", "\nfunc $1(a, b,\n  c, d): pass"));
  }

  Discovered find() {
    return Suites.find(new Workspace(options)).discovered();
  }

  TestSpec spec(String file) {
    return Suites.find(new Workspace(options)).suite("res://" + file).spec();
  }

  List<String> ids(Predicate<TestSpec> which) {
    return find().tests().stream().filter(which).map(test -> test.id().substring(6)).toList();
  }

  List<String> problems() {
    return find().problems().stream()
        .map(problem -> problem.file().substring(12) + ": " + problem.message())
        .toList();
  }
}
