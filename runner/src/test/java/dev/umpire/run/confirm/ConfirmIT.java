package dev.umpire.run.confirm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.process.Trees;
import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Speed never changes a verdict. */
class ConfirmIT {
  private static final String SLOW = "OS.delay_msec(400)\n\t";

  @TempDir Path folder;

  private static String suite(String body) {
    return "extends UmpireTest\nfunc test_x():\n\t" + body + "\n";
  }

  /** The first engine takes a and b, and the second y and z. */
  private Game twoEngines(String first, String last) {
    return Game.withUmpire(folder)
        .variable("UMPIRE_JAVA_OPTIONS", "-XX:ActiveProcessorCount=2")
        .write("tests/a_test.gd", suite(first))
        .write("tests/b_test.gd", suite("OS.delay_msec(3000)"))
        .write("tests/y_test.gd", suite(SLOW))
        .write("tests/z_test.gd", suite(last));
  }

  @Test
  void aSuiteThatNeedsAnEarlierOnePassesAndAcceptCommitsThat() {
    Game game =
        twoEngines("Engine.set_meta(\"saved\", true)", "assert_true(Engine.has_meta(\"saved\"))");
    assertThat(game.test().assertExit(0).output())
        .contains("did not hold", "shares an engine with the suites from res://tests/a_test.gd");
    assertThat(game.test().assertExit(0).output()).doesNotContain("Replaying");
    assertThat(game.umpire("accept").assertExit(0).output()).contains("The run is green");
    assertThat(game.read("umpire.accepted"))
        .contains("res://tests/z_test.gd | needs | follows res://tests/a_test.gd | ");
    Trees.delete(game.root().resolve(".umpire"));
    assertThat(game.test().assertExit(0).output()).doesNotContain("Replaying");
    game.test("--isolate").assertExit(1).assertFindingsStartWith("assertion z_test.gd:test_x");
  }

  @Test
  void aFailureThatAnEarlierSuiteCausesIsFinalAndStaysOwed() {
    Game game =
        twoEngines("Engine.set_meta(\"dirty\", true)", "assert_false(Engine.has_meta(\"dirty\"))");
    assertThat(game.test("--engines", "1", "--result", "ci.json").assertExit(1).output())
        .doesNotContain("Confirming");
    game.test("--failed").assertExit(1).assertFindingsStartWith("assertion z_test.gd:test_x");
    game.test().assertExit(1);
    Trees.delete(game.root().resolve(".umpire"));
    game.write("tests/b_test.gd", suite("pass"));
    assertThat(game.umpire("bisect", "ci.json").assertExit(0).output())
        .endsWith("It fails after:\n  res://tests/a_test.gd\n");
  }

  @Test
  void aFailureInAnotherEngineNeedsNoNewOne() {
    Outcome outcome = twoEngines("pass", "fail(\"always\")").test().assertExit(1);
    assertThat(outcome.result().objects("engines")).hasSize(2);
    assertThat(outcome.result().objects("engines").getFirst().texts("suites")).hasSize(4);
  }

  @Test
  void aFailureWithNoSteadyCauseIsFlakyAndRed() {
    String mark = folder.resolve("failed-once").toString();
    twoEngines(
            "pass",
            "assert_true(DirAccess.dir_exists_absolute(\"%1$s\"))\n\tDirAccess.make_dir_absolute(\"%1$s\")"
                .formatted(mark))
        .test()
        .assertExit(1)
        .assertFindingsStartWith("assertion z_test.gd:test_x\nflaky -: It is flaky");
  }

  @Test
  void aStrayTimerFiresThoughItsEngineStopsEarly() {
    Game game =
        twoEngines("pass", SLOW)
            .write(
                "game.gd",
                "extends Node\nfunc later():\n\tawait get_tree().create_timer(1.0).timeout\n\tpush_error(\"too late\")\n")
            .settings("[autoload]\nGame=\"*res://game.gd\"\n")
            .write("tests/b_test.gd", suite("OS.delay_msec(1500)\n\tGame.later()"))
            .write("tests/y_test.gd", suite(SLOW + "await get_tree().create_timer(2.0).timeout"));
    assertThat(game.test().assertExit(1).findings())
        .anyMatch(finding -> finding.endsWith("too late"));
  }

  @Test
  void suitesThatShareAFileInTheProjectShareAnEngine() {
    Game game =
        twoEngines(
            "OS.delay_msec(1500)\n\tFileAccess.open(\"res://export.txt\", FileAccess.WRITE).store_string(\"7\")",
            "assert_eq(FileAccess.get_file_as_string(\"res://export.txt\"), \"7\")");
    assertThat(game.test().assertExit(0).output()).doesNotContain("Confirming", "FAIL");
  }
}
