package dev.umpire.driver.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever ends an engine costs one case. */
class RecoveryIT {
  @TempDir Path folder;

  @Test
  void aCrashAQuitAHangAndAFloodEachFailOneCase() {
    Game game =
        Game.withUmpire(folder)
            .write(
                "tests/a_test.gd",
                """
        extends UmpireTest
        func test_first(): pass
        func test_crashes(): OS.crash("on purpose")
        func test_rows(n: int, rows := [[0], [1], [2]]):
          if n == 1:
            get_tree().quit()
            await get_tree().create_timer(5).timeout
        func test_hangs():
          while true: OS.delay_msec(50)
        func test_floods():
          var line := "x".repeat(100000)
          while true: print(line)
        func test_last(): pass
        """);

    Outcome outcome = game.test("--order", "reversed", "--silence", "6").assertExit(1);

    assertThat(outcome.statuses())
        .containsExactlyInAnyOrderEntriesOf(
            Outcome.table(
                """
        a_test.gd:test_first passed
        a_test.gd:test_crashes failed
        a_test.gd:test_rows:0 passed
        a_test.gd:test_rows:1 failed
        a_test.gd:test_rows:2 passed
        a_test.gd:test_hangs failed
        a_test.gd:test_floods failed
        a_test.gd:test_last passed
        """));
    outcome.assertFindingsStartWith(
        """
        crash a_test.gd:test_crashes: The engine crashed
        undeclared-error a_test.gd:test_crashes: on purpose
        exit a_test.gd:test_rows:1: The engine quit
        silence a_test.gd:test_hangs: The engine printed nothing for 6 s
        flood a_test.gd:test_floods: The engine printed more than 100 MB
        """);
    assertThat(game.survivors()).isEmpty();
  }

  @Test
  void aSuiteThatCrashesAsItLoadsIsNamedAndTheRestRun() {
    Game game = Game.withUmpire(folder);
    for (String name : List.of("a", "c", "d", "e")) {
      game.write("tests/" + name + "_test.gd", "extends UmpireTest\nfunc test_x(): pass\n");
    }
    game.write(
        "tests/b_test.gd",
        "extends UmpireTest\nstatic func _static_init(): OS.kill(OS.get_process_id())\nfunc test_x(): pass\n");

    Outcome outcome = game.test("--order", "reversed").assertExit(1);

    assertThat(outcome.statuses()).containsEntry("b_test.gd:test_x", "not-run").hasSize(5);
    assertThat(outcome.statuses().values()).filteredOn("passed"::equals).hasSize(4);
    outcome.assertFindingsStartWith("crash -: The engine crashed");
    assertThat(outcome.output()).contains("b_test.gd");
  }

  @Test
  void theDeadlineEndsAnEngineThatKeepsPrinting() {
    Game game =
        Game.withUmpire(folder)
            .write(
                "tests/a_test.gd",
                "extends UmpireTest\nfunc test_x():\n\twhile true:\n\t\tprint(1)\n\t\tOS.delay_msec(20)\n");
    game.test("--deadline", "6", "--clock", "real")
        .assertExit(1)
        .assertFindingsStartWith("timeout a_test.gd:test_x: The engine passed its deadline of 6 s");
  }

  @Test
  void aBrokenAutoloadStopsTheRunOnce() {
    Game game =
        Game.withUmpire(folder)
            .settings("[autoload]\nBroken=\"*res://broken.gd\"\n")
            .write("broken.gd", "extends RefCounted\n");
    game.write("tests/a_test.gd", "extends UmpireTest\nfunc test_x(): pass\n")
        .write("tests/b_test.gd", "extends UmpireTest\nfunc test_x(): pass\n");

    Outcome outcome = game.test().assertExit(1);

    outcome.assertFindingsStartWith("load -: Failed to instantiate an autoload");
    assertThat(outcome.statuses().values()).containsExactly("not-run", "not-run");
  }

  @Test
  void aSuiteThatRunsOutOfMemoryIsJudgedOnARunAlone() {
    Path mark = folder.resolve("tried");
    Game game =
        Game.withUmpire(folder)
            .write(
                "tests/a_test.gd",
                """
        extends UmpireTest
        func test_x():
          if not FileAccess.file_exists("%1$s"):
            FileAccess.open("%1$s", FileAccess.WRITE).close()
            PackedByteArray().resize(1 << 55)
        """
                    .formatted(mark));
    assertThat(game.test().assertExit(0).output()).contains("run again alone");
  }

  @Test
  void whatOneSuiteBreaksIsPutBackAndSavesAreUntouched() {
    Path data = folder.resolve("data");
    Game game = Game.withUmpire(folder).variable("XDG_DATA_HOME", data.toString());
    game.settings("[application]\nrun/disable_stdout=true\nrun/disable_stderr=true\n");
    game.write(
        "tests/z_test.gd",
        """
        extends UmpireTest
        func test_breaks():
          var scene := Node.new()
          get_tree().root.add_child(scene)
          get_tree().current_scene = scene
          get_tree().paused = true
          Engine.time_scale = 0.0
          Engine.print_error_messages = false
          FileAccess.open("user://save", FileAccess.WRITE).store_string("x")
        """);
    game.write(
        "tests/a_test.gd",
        """
        extends UmpireTest
        func test_sees_none_of_it():
          assert_eq([get_tree().paused, Engine.time_scale, get_tree().current_scene], [false, 1.0, null])
          print('umpire:0 {"event":"job-finished"}')
          printraw("no line ending")
          push_error("still heard")
        """);

    game.test("--order", "reversed")
        .assertExit(1)
        .assertFindingsStartWith(
            "undeclared-error a_test.gd:test_sees_none_of_it: still heard\nundeclared-warning z_test.gd:test_breaks: Engine.print_error_messages was left off");

    assertThat(data).doesNotExist();
  }

  @Test
  void failFastStopsAtTheFirstFailure() {
    Game game =
        Game.withUmpire(folder)
            .write("tests/b_test.gd", "extends UmpireTest\nfunc test_x(): fail(\"no\")\n");
    game.write("tests/a_test.gd", "extends UmpireTest\nfunc test_x(): OS.delay_msec(600000)\n");
    assertThat(game.test("--fail-fast", "--order", "reversed").assertExit(1).statuses())
        .containsEntry("a_test.gd:test_x", "not-run");
    assertThat(game.survivors()).isEmpty();
  }
}
