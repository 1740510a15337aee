package dev.umpire.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import dev.umpire.support.Template;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What docs/gdharness.md promises and no other test shows on the built launcher. */
class GdharnessIT {
  @TempDir Path temporary;

  @Test
  void silenceFollowsWhatEachCaseTookLast() {
    // The locked clock counts skipped time as silence, so nothing here waits.
    Game game =
        Game.with(temporary, Template.GDUNIT_6_2)
            .write(
                "tests/a_test.gd",
                """
            extends GdUnitTestSuite
            func test_was_long():
            \tawait get_tree().create_timer(80).timeout
            func test_was_short():
            \tawait get_tree().create_timer(80).timeout
            """)
            .write(
                ".godot/gdharness/suite-times.json",
                """
            {"res://tests/a_test.gd": {"seconds": 51, "cases": {"test_was_long": 50, "test_was_short": 1}}}
            """);

    Outcome outcome = game.test("--silence", "60", "--order", "1").assertExit(1);

    assertThat(outcome.statuses()).containsEntry("a_test.gd:test_was_long", "passed");
    outcome.assertFindingsStartWith(
        "silence a_test.gd:test_was_short: The engine printed nothing for 60 s");
  }

  @Test
  void aRetryAHookAndAMessageOfTheWrongKindEachFailTheirOwner() {
    Game game =
        Game.with(temporary, Template.GDUNIT_6_2)
            .settings(
                "[gdunit4]\nsettings/test/flaky_check_enable=true\n[autoload]\nNoisy=\"*res://noisy.gd\"\n")
            .write("noisy.gd", "extends Node\nfunc _ready():\n\tpush_warning(\"outside\")\n")
            .write(
                "tests/a_test.gd",
                """
            extends GdUnitTestSuite
            const GDHARNESS_EXPECTED_ERRORS := {"before": ["early"], "test_rows": ["each row"], "test_kinds": ["mixed"]}
            const GDHARNESS_EXPECTED_WARNINGS := {"after": ["late"]}
            var tries := 0
            func before():
            \tpush_error("early")
            func after():
            \tpush_warning("late")
            \tfail("in after")
            func test_second_try():
            \ttries += 1
            \tassert_int(tries).is_equal(2)
            func test_rows(_n: int, _test_parameters := [[0], [1]]):
            \tpush_error("each row")
            func test_kinds():
            \tpush_warning("mixed")
            """);

    Outcome outcome = game.test("--order", "1").assertExit(1);
    assertThat(outcome.output()).contains("Flaky: test_second_try passed only on a retry");
    outcome.assertFindingsStartWith(
        """
        assertion -: in after
        undeclared-warning a_test.gd:test_kinds: mixed
        declared-not-printed a_test.gd:test_kinds: mixed
        undeclared-warning -: outside
        """);
  }

  @Test
  void aLeakFailsTheRunAndVerboseNamesTheProjectsOwnFirst() {
    Game game =
        Game.withUmpire(temporary)
            .write("loop.gd", "extends RefCounted\nvar other\n")
            .write(
                "tests/a_test.gd",
                """
            extends UmpireTest
            func test_leaks():
            \tvar loop = preload("res://loop.gd").new()
            \tloop.other = loop
            """);

    game.test()
        .assertExit(1)
        .assertFindingsStartWith("leak -: Objects and resources were still held at exit");
    assertThat(game.test("--verbose").assertExit(1).findings().getFirst())
        .startsWith("leak -: res://loop.gd");
  }

  @Test
  void printOutputAndReachAlsoOnAPassingRun() {
    Game game =
        Game.withUmpire(temporary)
            .write("tool.txt", "1")
            .write(
                "tests/a_test.gd", "extends UmpireTest\nfunc test_x():\n\tprint(\"a remark\")\n");
    String[] flags = {"--changed-only", "--reach-also", "tool.txt", "--print-output"};

    assertThat(game.test(flags).assertExit(0).output())
        .containsSubsequence("Godot Engine v", "a remark", "PASSED");
    assertThat(game.test(flags).assertExit(0).statuses().values()).containsExactly("unchanged");
    assertThat(game.write("tool.txt", "2").test(flags).assertExit(0).statuses().values())
        .containsExactly("passed");
  }

  @Test
  void aSeedGivesOneOrderInOneEngineAndAWindowIsShared() {
    Game game = Game.withUmpire(temporary);
    for (String name : List.of("a", "b", "c", "d")) {
      game.write(
          "tests/" + name + "_test.gd",
          """
          extends UmpireTest
          const GDHARNESS_NEEDS_WINDOW := %s
          func test_x():
          \tassert_ne(DisplayServer.get_name(), "headless")
          \tassert_eq(AudioServer.get_driver_name(), "Dummy")
          \tassert_eq(DisplayServer.window_get_size(), Vector2i(320, 200))
          """
              .formatted(name.equals("d")));
    }
    game.settings("[display]\nwindow/size/viewport_width=320\nwindow/size/viewport_height=200\n");

    Outcome first = game.test("--order", "7").assertExit(0);

    assertThat(first.output()).contains("run with one too: ", "res://tests/a_test.gd");
    assertThat(order(first)).hasSize(4).isEqualTo(order(game.test("--order", "7").assertExit(0)));
    assertThat(order(first)).isNotEqualTo(order(first).stream().sorted().toList());
  }

  @Test
  void theHelpersServeGdUnitAndGut() {
    String body =
        """
        func test_helpers():
        \tvar node := Node2D.new()
        \tadd_child(node)
        \tnode.create_tween().tween_property(node, "position:x", 10.0, 100.0)
        \tawait UmpireTweens.past(get_tree(), 100.0)
        \tvar still := await UmpireWait.still(get_tree())
        \tUmpireEvent.send(UmpireEvent.action("ui_accept"))
        \tvar held := await UmpireWait.until(get_tree(), Input.is_action_pressed.bind("ui_accept"))
        \tUmpireEvent.send(UmpireEvent.action("ui_accept", false))
        \tvar bench := await UmpireBench.each_frame(get_tree(), 3, func(): return true)
        \tvar found := [node.position.x, still, held, bench["steps"]]
        \tnode.free()
        """;
    Game game =
        Game.with(temporary, Template.UMPIRE, Template.GDUNIT_6_2, Template.GUT)
            .write(
                "tests/a_test.gd",
                "extends GdUnitTestSuite\n"
                    + body
                    + "\tassert_array(found).is_equal([10.0, true, true, 3])\n")
            .write(
                "tests/test_b.gd",
                "extends GutTest\n" + body + "\tassert_eq(found, [10.0, true, true, 3])\n");

    assertThat(game.test().assertExit(0).statuses().values()).containsExactly("passed", "passed");
  }

  @Test
  void theHelpersDifferOnlyAsTheManualSays() {
    Game game =
        Game.withUmpire(temporary)
            .write(
                "tests/helpers_test.gd",
                """
                extends UmpireTest
                func test_events():
                \tassert_eq(UmpireEvent.wheel(Vector2.ONE).button_index, MOUSE_BUTTON_WHEEL_DOWN)
                \tassert_eq(UmpireEvent.wheel(Vector2.ONE, false).button_index, MOUSE_BUTTON_WHEEL_UP)
                \tvar up := UmpireEvent.click(Vector2.ONE, MOUSE_BUTTON_RIGHT, false)
                \tassert_eq([up.pressed, up.button_mask], [false, 0])
                \tassert_eq(UmpireEvent.pad(JOY_BUTTON_A).pressure, 1.0)
                func test_past_reaches_the_last_callback_with_no_await():
                \tvar called := []
                \tvar tween := create_tween()
                \ttween.tween_interval(0.5)
                \ttween.tween_callback(called.append.bind("end"))
                \tvar paused := create_tween()
                \tpaused.tween_callback(called.append.bind("paused"))
                \tpaused.pause()
                \tassert_eq(UmpireTweens.running(get_tree()), [tween])
                \tUmpireTweens.past(get_tree(), 0.5)
                \tassert_eq(called, ["end"])
                \tpaused.kill()
                \tawait wait_frames(1)
                func test_still_takes_its_limit_first():
                \tawait wait_frames(1)
                \tvar began := Engine.get_process_frames()
                \tassert_true(await UmpireWait.still(get_tree(), 30000, 7))
                \tassert_eq(Engine.get_process_frames() - began, 7)
                \tassert_false(await UmpireWait.still(get_tree(), 0))
                """);

    assertThat(game.test().assertExit(0).statuses()).hasSize(3);
  }

  @Test
  void theSettingsKeepTheirOldNames() {
    Game game =
        Game.with(temporary, Template.GDUNIT_6_2)
            .settings(
                """
            [gdharness]
            tests/not_searched=PackedStringArray("res://tests/bench")
            tests/scene_runner_needs_window=false
            """)
            .write(
                "tests/bench/a_test.gd",
                """
            extends GdUnitTestSuite
            func test_x():
            \tscene_runner(auto_free(Node.new()))
            \tassert_str(DisplayServer.get_name()).is_equal("headless")
            """);

    game.test().assertExit(1).assertFindingsStartWith("no-tests -:");
    assertThat(game.test("tests/bench").assertExit(0).statuses().values())
        .containsExactly("passed");
  }

  private static List<String> order(Outcome outcome) {
    assertThat(outcome.result().objects("engines")).hasSize(1);
    return outcome.result().objects("engines").getFirst().texts("suites");
  }
}
