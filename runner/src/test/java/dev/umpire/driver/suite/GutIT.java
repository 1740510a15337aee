package dev.umpire.driver.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import dev.umpire.support.Template;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** GUT's own command line exits 0 on each fault here, or has no way to show it. */
class GutIT {
  @TempDir Path folder;

  @Test
  void eachFaultGetsItsRightVerdict() {
    Game game = Game.with(folder, Template.GUT);
    game.write(
        "tests/test_a.gd",
        """
        extends GutTest
        const Thing = preload("res://thing.gd")
        func test_passes(): assert_eq(1, 1)
        func test_fails(): assert_eq(1, 2)
        func test_pending(): pending("later")
        func test_risky(): pass
        func test_rows(n = use_parameters([1, 2, 1])): assert_eq(n, 1)
        func test_repeats(n = run_x_times(2)): assert_lt(n, 2)
        func test_handled():
          push_error("expected")
          assert_push_error("expected")
        func test_warning():
          push_warning("hmm")
          pass_test("")
        func test_double():
          var thing = double(Thing).new()
          stub(thing.value).to_return(7)
          assert_eq(thing.value(), 7)
        class TestInner:
          extends GutTest
          func test_inside(): assert_true(true)
        """);
    game.write("thing.gd", "extends RefCounted\nfunc value(): return 1\n");
    game.write("tests/test_broken.gd", "extends GutTest\nfunc test_x():\n\tvar a: int = \"\" +\n");
    game.write(
        "tests/test_hook.gd",
        """
        extends GutTest
        func before_each():
          var nothing = null
          nothing.explode()
        func test_x(): assert_true(true)
        func after_all(): assert_true(false, "in after_all")
        """);
    game.write(
        "tests/test_quits.gd",
        """
        extends GutTest
        func test_rows(n = use_parameters([1, 2, 3])):
          assert_ne(n, 2)
          if n == 2:
            get_tree().quit()
            await wait_seconds(5)
        func test_next(): assert_true(true)
        """);
    game.write(
        "tests/test_skipped.gd",
        "extends GutTest\nfunc should_skip_script(): return \"not here\"\nfunc test_x(): fail_test(\"ran\")\n");

    Outcome outcome = game.test("--order", "reversed").assertExit(1);

    assertThat(outcome.statuses())
        .containsExactlyInAnyOrderEntriesOf(
            Outcome.table(
                """
        test_a.gd:test_passes passed
        test_a.gd:test_fails failed
        test_a.gd:test_pending skipped
        test_a.gd:test_risky skipped
        test_a.gd:test_rows:0 passed
        test_a.gd:test_rows:1 failed
        test_a.gd:test_rows:2 passed
        test_a.gd:test_repeats:0 passed
        test_a.gd:test_repeats:1 passed
        test_a.gd:test_handled passed
        test_a.gd:test_warning failed
        test_a.gd:test_double passed
        test_a.gd:TestInner.test_inside passed
        test_broken.gd:test_x not-run
        test_hook.gd:test_x failed
        test_quits.gd:test_rows:0 passed
        test_quits.gd:test_rows:1 failed
        test_quits.gd:test_rows:2 passed
        test_quits.gd:test_next passed
        test_skipped.gd:test_x skipped
        """));
    outcome.assertFindingsStartWith(
        """
        assertion test_a.gd:test_fails: The values are not equal
        assertion test_a.gd:test_rows:1: The values are not equal
        undeclared-warning test_a.gd:test_warning: hmm
        load -: The suite does not compile: Parse Error
        undeclared-error test_hook.gd:test_x: Invalid call. Nonexistent function 'explode'
        assertion -: in after_all
        assertion test_quits.gd:test_rows:1: [2] expected to not equal [2]
        exit test_quits.gd:test_rows:1: The engine quit before the tests had finished
        """);
  }

  @Test
  void runsBesideGdUnitWithItsOwnConfigurationAndHooks() {
    Game game = Game.with(folder, Template.GUT, Template.GDUNIT_6_2);
    game.write(
        ".gutconfig.json",
        """
        {"dirs": ["res://checks"], "prefix": "check_", "pre_run_script": "res://pre.gd", "post_run_script": "res://post.gd"}
        """);
    game.write(
        "pre.gd",
        "extends GutHookScript\nfunc run(): Engine.set_meta(\"runs\", Engine.get_meta(\"runs\", 0) + 1)\n");
    game.write(
        "post.gd",
        "extends GutHookScript\nfunc run(): push_warning(\"post saw %d\" % gut.get_test_count())\n");
    for (String name : List.of("a", "b")) {
      game.write(
          "checks/check_" + name + ".gd",
          "extends GutTest\nfunc test_x(): assert_eq(Engine.get_meta(\"runs\"), 1)\n");
    }
    game.write(
        "tests/unit_test.gd",
        "extends GdUnitTestSuite\nfunc test_x():\n\tassert_int(1).is_equal(1)\n");

    Outcome outcome = game.test("--order", "1").assertExit(1);

    assertThat(outcome.statuses())
        .containsOnlyKeys(
            "res://checks/check_a.gd:test_x",
            "res://checks/check_b.gd:test_x",
            "unit_test.gd:test_x")
        .doesNotContainValue("failed");
    assertThat(outcome.findings())
        .allMatch(finding -> finding.matches("undeclared-warning -: post saw [12]"))
        .isNotEmpty();
  }

  @Test
  void aSuiteThatClicksThroughInputPressesAButtonHeadless() {
    Game.with(folder, Template.GUT)
        .write(
            "test/test_button.gd",
"""
extends GutTest
func test_click():
\tvar button = add_child_autofree(Button.new())
\tbutton.position = Vector2(100, 100)
\tbutton.size = Vector2(80, 40)
\twatch_signals(button)
\tvar sender = InputSender.new(Input)
\tsender.mouse_left_click_at(Vector2(120, 120))
\tawait wait_for_signal(button.pressed, 2)
\tassert_signal_emitted(button, "pressed")
""")
        .test()
        .assertExit(0);
  }

  @Test
  void framesInAWindowLastAsLongAsHeadlessOnes() {

    Game.with(folder, Template.GUT)
        .write(
            "test/test_frames.gd",
"""
extends GutTest
const UMPIRE_NEEDS_WINDOW := true
func test_pace():
\tawait get_tree().process_frame
\tvar began = Time.get_ticks_msec()
\tfor frame in 30: await get_tree().process_frame
\tassert_gt(Time.get_ticks_msec() - began, 190)
""")
        .test()
        .assertExit(0);
  }

  @Test
  void aMistypedFolderOrADamagedConfigurationIsRefused() {
    Game game =
        Game.with(folder, Template.GUT)
            .write("tests/test_a.gd", "extends GutTest\nfunc test_x(): pass_test(\"\")\n");
    game.write(".gutconfig.json", "{\"dirs\": [\"res://tsets\"]}");
    Outcome mistyped = game.test();
    assertThat(mistyped.exit()).isNotZero();
    assertThat(mistyped.output()).contains("res://tsets");
    game.write(".gutconfig.json", "{\n\"dirs\": [\n}");
    assertThat(game.test().assertExit(2).output()).contains(".gutconfig.json:3");
  }
}
