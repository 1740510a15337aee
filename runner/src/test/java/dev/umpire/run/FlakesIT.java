package dev.umpire.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlakesIT {
  @TempDir Path folder;

  @Test
  void aSeedRepeatsItsRoundAndTheCaseIsListedAsFlaky() {
    Game game =
        Game.withUmpire(folder)
            .write(
                "tests/dice_test.gd",
                "extends UmpireTest\nfunc test_roll(): assert_lt(randi() % 100, 50)\nfunc test_steady(): pass\n");

    String output = game.test("--repeat", "6", "--seed", "1").assertExit(1).output();

    List<MatchResult> rounds =
        Pattern.compile("Round \\d, seed (\\d+): (PASSED|FAILED)")
            .matcher(output)
            .results()
            .toList();
    assertThat(rounds).hasSize(6).extracting(round -> round.group(2)).contains("PASSED", "FAILED");
    String failing =
        rounds.stream()
            .filter(round -> round.group(2).equals("FAILED"))
            .toList()
            .getLast()
            .group(1);
    assertThat(output).contains("--seed " + failing);
    assertThat(game.test("--until-failure", "--seed", failing).assertExit(1).output())
        .contains("1 of 1 round failed");
    assertThat(game.umpire("flaky").output())
        .contains("dice_test.gd:test_roll")
        .doesNotContain("test_steady");
  }

  @Test
  void aCaseThatPassesOnARetryIsFlakyInEveryReport() {
    Path mark = folder.resolve("mark");
    Game game =
        Game.withUmpire(folder)
            .write(
                "tests/a_test.gd",
"""
extends UmpireTest
func test_steady(): pass
func test_first_time():
\tassert_true(FileAccess.file_exists("%1$s"))
\tFileAccess.open("%1$s", FileAccess.WRITE)
"""
                    .formatted(mark))
            .variable("GITHUB_ACTIONS", "true")
            .variable("GITHUB_STEP_SUMMARY", folder.resolve("summary.md").toString());

    Outcome outcome =
        game.test("--retries", "2", "--junit", "j.xml", "--html", "r.html").assertExit(0);

    assertThat(outcome.output())
        .contains(
            "2 cases passed; 1 flaky",
            "test_first_time passed only on a retry. Before that:",
            "::warning title=")
        .doesNotContain("FAIL");
    assertThat(outcome.result().toString()).contains("flaky: it passed only on a retry");
    assertThat(game.read("j.xml")).contains("<flakyFailure", "failures=\"0\"");
    assertThat(game.read("r.html")).contains("flaky: it passed only on a retry");
    assertThat(folder.resolve("summary.md")).content().contains("test_first_time</code> is flaky");
    assertThat(game.umpire("flaky").output())
        .contains("test_first_time")
        .doesNotContain("test_steady");
  }

  @Test
  void knownFailuresAndQuarantinedCasesFailNothingUntilAKnownOnePasses() {
    String suite =
"""
extends UmpireTest
func test_bug(): assert_eq(%d, 2)
func test_crash(): OS.kill(OS.get_process_id())
func test_good(): pass
""";
    String listed =
"""
[[known_failure]]
test = "tests/a_test.gd:test_bug"
reason = "Sums are wrong"

[[quarantine]]
test = ["res://tests/a_test.gd:test_crash"]
reason = "The driver crashes"
""";
    Game game =
        Game.withUmpire(folder)
            .write("tests/a_test.gd", suite.formatted(1))
            .write("umpire.toml", listed);

    Outcome outcome = game.test().assertExit(0);

    assertThat(outcome.statuses())
        .containsEntry("a_test.gd:test_bug", "skipped")
        .containsEntry("a_test.gd:test_crash", "skipped")
        .containsEntry("a_test.gd:test_good", "passed");
    assertThat(outcome.output())
        .contains("Known failure (Sums are wrong)", "Quarantined (The driver crashes)")
        .doesNotContain("FAIL");
    assertThat(game.write("tests/a_test.gd", suite.formatted(2)).test().assertExit(1).output())
        .contains("It passes, but is listed as a known failure: Sums are wrong");
    assertThat(
            game.write("umpire.toml", listed.replace("test_bug", "test_bugs"))
                .test()
                .assertExit(2)
                .output())
        .contains("umpire.toml:2", "The nearest is res://tests/a_test.gd:test_bug");
  }

  @Test
  void failedRerunsOnlyWhatFailed() {
    String suite = "extends UmpireTest\nfunc test_good(): pass\nfunc test_bad(): assert_true(%s)\n";
    Game game = Game.withUmpire(folder).write("tests/a_test.gd", suite.formatted(false));
    game.test().assertExit(1);

    game.write("tests/a_test.gd", suite.formatted(true));

    assertThat(game.test("--failed").assertExit(0).statuses())
        .containsOnlyKeys("a_test.gd:test_bad");
    assertThat(game.test("--failed").assertExit(0).output()).contains("Nothing failed last time");
    assertThat(game.umpire("flaky").assertExit(0).output()).doesNotContain("test_bad");
  }

  @Test
  void bisectNamesTheTwoSuitesThatItTakes() {
    Game game = Game.withUmpire(folder);
    for (String name : List.of("a", "b", "c", "d")) {
      game.write(
          "tests/" + name + "_test.gd",
          "extends UmpireTest\nfunc test_it(): Engine.set_meta(\"" + name + "\", 1)\n");
    }
    game.write("tests/c_test.gd", game.read("tests/c_test.gd") + "const UMPIRE_CLOCK = \"real\"\n");
    game.write(
        "tests/z_test.gd",
        "extends UmpireTest\nvar spoilt\nfunc test_first(): spoilt = Engine.has_meta(\"a\") and Engine.has_meta(\"c\")\nfunc test_it(): assert_false(spoilt == true)\n");

    assertThat(game.umpire("bisect", "tests/z_test.gd:test_it").assertExit(0).output())
        .contains("tests/a_test.gd", "tests/c_test.gd")
        .doesNotContain("b_test", "d_test");
  }
}
