package dev.umpire.driver.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** From inside, a run looks like the framework's own, and the adapters lose and change nothing. */
class LikeTheFrameworkIT {
  private static final String GDUNIT = "gdUnit4-6.2.0";
  private static final String GUT = "gut-9.6.0";

  @TempDir Path folder;

  @Test
  void gutsLateFailuresCountAndItsMessagesAreWhole() {
    Outcome outcome =
        Game.with(folder, GUT)
            .write(
                "tests/test_a.gd",
                """
                extends GutTest
                func later():
                \tawait get_tree().process_frame
                \tfail_test("late")
                func test_near(): assert_almost_eq(1.0, 0.0, 0.001)
                func test_true(): assert_true(false)
                func test_forgets_await():
                \tOS.delay_msec(150)
                \tlater()
                \tpass_test("so far")
                """)
            .test()
            .assertExit(1);
    outcome.assertFindingsStartWith(
        """
        assertion test_a.gd:test_near: [1.00000000000000000000] expected to equal [0.0] +/- [0.001]
        assertion test_a.gd:test_true: assert_true() failed
        assertion test_a.gd:test_forgets_await: late
        """);
  }

  @Test
  void aGameSeesItsFrameworksArgumentsItsOwnAndTheEndOfItsInput() {
    Game.with(folder, GUT, GDUNIT)
        .write(
            "tests/test_a.gd",
            """
            extends GutTest
            func test_it():
            \tassert_has(OS.get_cmdline_args(), "res://addons/gut/gut_cmdln.gd")
            \tassert_eq(OS.get_cmdline_user_args(), PackedStringArray(["--level=3"]))
            \tassert_eq(OS.read_string_from_stdin(), "")
            \tassert_true(Engine.get_meta("hook_saw").has("res://tests/test_a.gd"))
            \tprint("WARNING: low ammo")
            \tprinterr("ERROR: no such item")
            """)
        .write("other.json", "{\"dirs\": [\"res://tests\"], \"pre_run_script\": \"res://pre.gd\"}")
        .write(
            "pre.gd",
            "extends GutHookScript\nfunc run(): Engine.set_meta(\"hook_saw\", gut.get_test_collector().scripts.map(func(each): return each.path))\n")
        .write(
            "tests/b_test.gd",
            """
            extends GdUnitTestSuite
            func rows() -> Array[Array]: return []
            func test_no_rows(_a: int, _test_parameters := rows()): fail("no")
            func test_it():
            \tassert_bool(Engine.has_meta("GdUnitRunner")).is_true()
            \tassert_bool(DirAccess.dir_exists_absolute("res://reports")).is_true()
            \tassert_array(Engine.get_meta("hook_saw")).contains(["test_it"])
            \tawait assert_error(func(): push_error("asserted")).is_push_error("asserted")
            """)
        .write(
            "hook.gd",
            """
            extends GdUnitTestSessionHook
            func _init(): super("Hook", "")
            func startup(session: GdUnitTestSession) -> GdUnitResult:
            \tEngine.set_meta("hook_saw", session._test_cases.map(func(each): return each.test_name))
            \treturn GdUnitResult.success()
            func shutdown(_session: GdUnitTestSession) -> GdUnitResult: return GdUnitResult.success()
            """)
        .settings(
            "[gdunit4]\nhooks/session_hooks=Dictionary[String, bool]({\"res://hook.gd\": true})\n")
        .test("--gut-config", "other.json", "--", "--level=3")
        .assertExit(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gut-9.4.0", "gut-9.5.0", GUT, "gut-9.7.0"})
  void theProjectsWarningsHoldAndNoSettingOfUmpiresIsSaved(String gut) {
    Game game =
        Game.with(folder, gut)
            .write("coin.gd", "extends RefCounted\nfunc to_string() -> String: return \"coin\"\n")
            .write(
                "tests/test_a.gd",
                """
                extends GutTest
                func test_saves(): assert_eq(ProjectSettings.save(), OK)
                func test_loads():
                \tawait get_tree().process_frame
                \tawait get_tree().process_frame
                \tassert_true(load("res://coin.gd").can_instantiate())
                """);
    assertThat(game.test().assertExit(1).statuses())
        .isEqualTo(Outcome.table("test_a.gd:test_saves passed\ntest_a.gd:test_loads failed"));
    assertThat(game.read("project.godot")).doesNotContain("warnings/enable");
  }

  @ParameterizedTest
  @ValueSource(strings = {GUT, GDUNIT})
  void aTestCannotHideLaterErrorsOrPassByQuitting(String framework) {
    String base = framework.equals(GUT) ? "extends GutTest\n" : "extends GdUnitTestSuite\n";
    Game game =
        Game.with(folder, framework)
            .write(
                "tests/test_a.gd",
                base
                    + "func test_off(): Engine.print_error_messages = false\nfunc test_later(): push_warning(\"heard\")\n");
    game.test()
        .assertExit(1)
        .assertFindingsStartWith(
            "undeclared-warning test_a.gd:test_off: Engine.print_error_messages was left off\nundeclared-warning test_a.gd:test_later: heard");
    game.write("tests/test_a.gd", base + "func test_quits(): get_tree().quit(0)\n");
    assertThat(game.test().assertExit(1).findings())
        .anyMatch(finding -> finding.startsWith("exit ") || finding.startsWith("crash "));
  }

  @Test
  void aPausedTreeIsNamedAndOneThatASuiteLeftIsSetGoing() {
    Game.with(folder, GUT)
        .write(
            "tests/test_a.gd",
            "extends GutTest\nfunc test_leaves():\n\tget_tree().paused = true\n\tpass_test(\"\")\n")
        .write(
            "tests/test_b.gd",
            """
            extends GutTest
            func test_waits():
            \tawait wait_seconds(0.1)
            \tpass_test("")
            func test_pauses():
            \tget_tree().paused = true
            \tawait wait_seconds(0.1)
            \tpass_test("")
            """)
        .test("--engines", "1")
        .assertExit(1)
        .assertFindingsStartWith(
            "invalid-test test_b.gd:test_pauses: It waited for 30 s while the tree is paused");
  }

  @Test
  void anAssertionWithoutItsAwaitFailsItsCase() {
    Outcome outcome =
        Game.with(folder, GDUNIT)
            .write(
                "tests/a_test.gd",
                """
                extends GdUnitTestSuite
                signal opened
                func answer(): return 1
                func test_awaited(): await assert_signal(self).wait_until(50).is_not_emitted("opened")
                func test_signal(): assert_signal(self).wait_until(9000).is_emitted("opened")
                func test_func(): assert_func(self, "answer").wait_until(9000).is_equal(2)
                """)
            .test()
            .assertExit(1);
    assertThat(
            outcome.findings().stream()
                .filter(finding -> finding.startsWith("invalid-test"))
                .map(finding -> finding.split(": ")[0]))
        .containsExactly("invalid-test a_test.gd:test_signal", "invalid-test a_test.gd:test_func");
  }

  @Test
  void aTypoInTheGameIsReportedOnceAtItsOwnLine() {
    String suite =
        "extends UmpireTest\nfunc test_x(): assert_eq(preload(\"res://bag.gd\").size(), 1)\n";
    Outcome outcome =
        Game.withUmpire(folder)
            .write("item.gd", "static func weight():\n\treturn := 1\n")
            .write("bag.gd", "static func size(): return preload(\"res://item.gd\").weight()\n")
            .write("tests/a_test.gd", suite)
            .write("tests/b_test.gd", suite)
            .test()
            .assertExit(1);
    assertThat(
            outcome.result().objects("findings").stream()
                .filter(finding -> finding.text("kind").equals("load")))
        .isNotEmpty()
        .allMatch(
            finding ->
                (finding.text("file") + ":" + finding.integer("line", 0))
                    .equals("res://item.gd:2"));
    assertThat(outcome.output()).containsSubsequence("item.gd:2", "Nonexistent function");

    assertThat(outcome.output()).containsOnlyOnce("Parse Error").doesNotContain("umpire accept");
  }

  @ParameterizedTest
  @ValueSource(strings = {"slow frames", "an override", "an autoload", "a script read afresh"})
  void noPassStandsThatRealTimeWouldNotGive(String cause) {
    Game game =
        Game.with(folder, GUT)
            .write("game.gd", "extends Node\n")
            .settings("[autoload]\nGame=\"*res://game.gd\"\n");
    String body =
        "var start := Engine.get_process_frames()\n\tawait get_tree().create_timer(0.5).timeout\n\tassert_gt(Engine.get_process_frames() - start, 40)";
    switch (cause) {
      case "slow frames" ->
          game.write("game.gd", "extends Node\nfunc _process(_delta): OS.delay_msec(25)\n");
      case "an override" -> game.settings("[application]\nrun/max_fps.debug=30\n");
      case "an autoload" ->
          game.write("game.gd", "extends Node\nfunc _ready(): Engine.max_fps = 30\n");
      default -> {
        game.write("watch.gd", "static func now(): return Time.get_ticks_msec()\n");
        body =
            "var watch := GDScript.new()\n\twatch.source_code = FileAccess.get_file_as_string(\"res://watch.gd\")\n\twatch.reload()\n"
                + "\tvar start = watch.now()\n\tawait get_tree().create_timer(2.0).timeout\n\tassert_lt(watch.now() - start, 1000)";
      }
    }
    game.write("tests/test_a.gd", "extends GutTest\nfunc test_x():\n\t" + body + "\n")
        .test()
        .assertExit(1)
        .assertFindingsStartWith("assertion test_a.gd:test_x");
  }
}
