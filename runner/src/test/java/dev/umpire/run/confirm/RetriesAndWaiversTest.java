package dev.umpire.run.confirm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.Proof;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.Waivers;
import dev.umpire.model.CaseResult;
import dev.umpire.model.RunResult;
import dev.umpire.model.SuiteNeed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetriesAndWaiversTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a:once b c d        | 1 | true  | a:test_two | FIRST RETRY
          a b c:once d        | 3 | true  | c:test_two | FIRST RETRY
          a:broken b          | 2 | false |            | FIRST RETRY RETRY
          a:broken b:once     | 1 | false | b:test_two | FIRST RETRY
          a b c d             | 2 | true  |            | FIRST
          """)
  void aCaseThatPassesOnARetryPassesAndIsFlaky(
      String suites, int retries, boolean green, String flaky, String rounds) {
    var game = new ScriptedGame(suites, 1, 0).judgedWith(retries);
    RunResult result = game.test().result();
    assertThat(result.passed()).isEqualTo(green);
    assertThat(result.allCases().stream().filter(CaseResult::isFlaky).map(CaseResult::id))
        .containsExactly(flaky == null ? new String[0] : flaky.split(" "));
    assertThat(game.rounds).extracting(Enum::name).containsExactly(rounds.split(" "));
  }

  @Test
  void aSuiteThatNeedsAnotherIsNotCalledFlaky() {
    Verdict verdict = new ScriptedGame("a b c:needs=a d", 2, 0).judgedWith(2).test();
    assertThat(verdict.result().passed()).isTrue();
    assertThat(verdict.result().allCases()).noneMatch(CaseResult::isFlaky);
    assertThat(verdict.needs()).extracting(SuiteNeed::suite).containsExactly("c");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a:broken b      | a:test_two | true  |                   | passed skipped | SKIPPED
          a:broken b      | a          | true  |                   | passed skipped | SKIPPED
          a:broken b      | a:test_two | false |                   | passed skipped | SKIPPED
          a b             | a:test_two | false |                   | passed passed  | PASSED
          a b             | a:test_two | true  | unexpected-pass a | passed failed  | FAILED
          a b             | a          | true  | unexpected-pass a | failed passed  | FAILED
          a:broken b      | a:test_one | false | assertion a       | passed failed  | FAILED
          a:broken b      | a:test_t   | false | assertion a       | passed failed  | FAILED
          a:once b:broken | a          | false | assertion b       | passed skipped | SKIPPED
          """)
  void aWaiverCoversWhatItNames(
      String suites, String id, boolean mustFail, String finding, String cases, Proof.Kind proof) {
    Verdict verdict =
        new ScriptedGame(suites, 2, 0)
            .judgedWith(0, new Waivers.Waiver(id, "why", mustFail))
            .test();
    assertThat(verdict.result().allFindings())
        .extracting(found -> found.kind() + " " + found.test())
        .containsExactly(finding == null ? new String[0] : new String[] {finding});
    assertThat(verdict.result().passed()).isEqualTo(finding == null);
    assertThat(verdict.result().tests().getFirst().cases())
        .extracting(each -> each.status().toString())
        .containsExactly(cases.split(" "));
    assertThat(verdict.proofs().get("a").kind()).isEqualTo(proof);
  }

  @Test
  void aKnownFailureThatOnlyThePlainOrderShowsStaysGreen() {
    assertThat(
            new ScriptedGame("a b c:suffers=a d", 2, 0)
                .judgedWith(0, new Waivers.Waiver("c:test_two", "why", true))
                .test()
                .result()
                .passed())
        .isTrue();
  }
}
