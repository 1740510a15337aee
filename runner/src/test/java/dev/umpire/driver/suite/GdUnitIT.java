package dev.umpire.driver.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.process.Trees;
import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import dev.umpire.support.Template;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** gdUnit4's own command line exits 0, hangs or aborts on each fault here. */
class GdUnitIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {Template.GDUNIT_6_0, Template.GDUNIT_6_1, Template.GDUNIT_6_2})
  void eachFaultGetsItsRightVerdict(String version) {
    Game game = Game.with(folder, version);
    game.write(
        "tests/a_test.gd",
        """
        extends GdUnitTestSuite
        const GDHARNESS_EXPECTED_ERRORS := {"test_declared": ["on purpose"], "test_silent": ["never"]}
        func test_passes():
          assert_int(1).is_equal(1)
        func test_fails():
          assert_str("abc").is_equal("abd")
        func test_error():
          push_error("oops")
        func test_warning():
          push_warning("hmm")
        func test_engine_error():
          get_node("Missing")
        func test_declared():
          push_error("on purpose")
        func test_silent():
          pass
        func test_orphan():
          Node2D.new().name = "Lost"
        func test_rows(a: int, test_parameters := [[1], [2], [3, 4]]):
          assert_int(a).is_equal(1)
        func test_misspelt(timeuot := 5):
          pass
        func test_skipped(do_skip := true, skip_reason := "later"):
          fail("ran")
        func test_too_slow(timeout := 50):
          await get_tree().create_timer(1.0).timeout
        """);
    game.write(
        "tests/b_hook_test.gd",
        """
        extends GdUnitTestSuite
        func before():
          var nothing = null
          nothing.explode()
        func test_pauses():
          get_tree().paused = true
        """);
    game.write(
        "tests/c_broken_test.gd",
        "extends GdUnitTestSuite\nfunc test_x():\n\tvar a: int = \"\" +\n");
    game.write("tests/d_wrong_base_test.gd", "extends Node\nfunc test_x(): pass\n");
    game.write(
        "tests/base.gd",
        "extends GdUnitTestSuite\nfunc test_inherited(a: int, test_parameters := [[1]]):\n\tawait await_millis(20)\n");
    game.write(
        "tests/e_heir_test.gd",
        "extends \"base.gd\"\nfunc test_own():\n\tassert_bool(get_tree().paused).is_false()\n");

    Outcome outcome = game.test("--order", "reversed").assertExit(1);

    assertThat(outcome.statuses())
        .containsExactlyInAnyOrderEntriesOf(
            Outcome.table(
                """
        a_test.gd:test_passes passed
        a_test.gd:test_fails failed
        a_test.gd:test_error failed
        a_test.gd:test_warning failed
        a_test.gd:test_engine_error failed
        a_test.gd:test_declared passed
        a_test.gd:test_silent failed
        a_test.gd:test_orphan failed
        a_test.gd:test_rows:0 passed
        a_test.gd:test_rows:1 failed
        a_test.gd:test_rows:2 failed
        a_test.gd:test_misspelt failed
        a_test.gd:test_skipped skipped
        a_test.gd:test_too_slow failed
        b_hook_test.gd:test_pauses passed
        base.gd:test_inherited:0 passed
        c_broken_test.gd:test_x not-run
        e_heir_test.gd:test_own passed
        e_heir_test.gd:test_inherited:0 passed
        """));
    outcome.assertFindingsStartWith(
        """
        assertion a_test.gd:test_fails: The values are not equal
        undeclared-error a_test.gd:test_error: oops
        undeclared-warning a_test.gd:test_warning: hmm
        undeclared-error a_test.gd:test_engine_error: Node not found
        declared-not-printed a_test.gd:test_silent: never
        orphan a_test.gd:test_orphan: Orphan node: Node2D 'Lost'
        assertion a_test.gd:test_rows:1: The values are not equal
        invalid-test a_test.gd:test_rows:2:
        invalid-test a_test.gd:test_misspelt: Unknown test case argument
        timeout a_test.gd:test_too_slow: Timeout
        undeclared-error -: Invalid call. Nonexistent function 'explode'
        load -: The suite does not compile: Parse Error
        invalid-test -:
        """);
    assertThat(outcome.output()).contains("'abd'", "'abc'", "tests/a_test.gd:6");
  }

  @Test
  void sessionHooksRunAndSettingsArePutBack() {
    Game game = Game.with(folder, Template.GDUNIT_6_2);
    game.write(
        "hook.gd",
        """
        extends GdUnitTestSessionHook
        func _init(): super("Hook", "Marks the engine.")
        func startup(_session):
          Engine.set_meta("hooked", true)
          return GdUnitResult.success()
        func shutdown(_session): return GdUnitResult.error("cannot shut down")
        """);
    game.settings(
        """
        [game]
        speed=1
        levels=[1]
        [gdunit4]
        hooks/session_hooks=Dictionary[String, bool]({"res://hook.gd": true})
        """);
    game.write(
        "tests/settings_test.gd",
        """
        extends GdUnitTestSuite
        func before():
          ProjectSettings.set_setting("game/speed", 2)
        func test_changes():
          assert_bool(Engine.has_meta("hooked")).is_true()
          ProjectSettings.set_setting("game/speed", 3)
          ProjectSettings.get_setting("game/levels").append(2)
          ProjectSettings.set_setting("game/added", 1)
        func test_changes_over_frames():
          assert_int(ProjectSettings.get_setting("game/speed")).is_equal(2)
          assert_array(ProjectSettings.get_setting("game/levels")).is_equal([1])
          ProjectSettings.set_setting("game/added", 2)
          await await_idle_frame()
          ProjectSettings.set_setting("game/speed", 4)
          await await_idle_frame()
        func test_sees_none_of_it():
          assert_int(ProjectSettings.get_setting("game/speed")).is_equal(2)
          assert_int(ProjectSettings.get_setting("game/added")).is_equal(1)
        """);
    game.write(
        "tests/later_test.gd",
        "extends GdUnitTestSuite\nfunc test_x():\n\tassert_int(ProjectSettings.get_setting(\"game/speed\")).is_equal(1)\n");
    String settings = game.read("project.godot");

    Outcome outcome = game.test("--order", "reversed").assertExit(1);

    assertThat(outcome.statuses().values()).hasSize(4).containsOnly("passed");
    outcome.assertFindingsStartWith(
        "framework -: A session hook failed: Hook call 'shutdown' failed");
    assertThat(game.read("project.godot")).isEqualTo(settings);
    assertThat(game.root().resolve("reports")).doesNotExist();
  }

  @Test
  void aVersionIsJudgedByItsScripts() {
    Game game =
        Game.with(folder, Template.GDUNIT_6_2)
            .write("tests/a_test.gd", "extends GdUnitTestSuite\nfunc test_x():\n\tpass\n");
    game.write("addons/gdUnit4/plugin.cfg", "[plugin]\nversion=\"5.1.0\"\n");
    game.test().assertExit(0);
    Trees.delete(game.root().resolve("addons/gdUnit4/src/core/hooks"));
    assertThat(game.test().assertExit(2).output()).contains("5.1.0", "gdUnit4 6");
  }
}
