package dev.umpire.run.confirm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.Proof;
import dev.umpire.judge.Verdict;
import dev.umpire.model.Finding;
import dev.umpire.model.RunResult;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Two engines take a b and c d. The first is the plain run, but for its clock and its neighbour.
 */
class ConfirmerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a b c d                      | green |                  |                        | FIRST
          a:broken b c d               | red   | assertion a      |                        | FIRST
          a b c:broken d               | red   | assertion c      |                        | FIRST
          a b:suffers=a c d            | red   | assertion b      |                        | FIRST
          a b c:needs=a d              | green |                  | c follows              | FIRST REPLAY REPLAY REPLAY
          a:broken b c:needs=a d       | red   | assertion a      |                        | FIRST
          a b c:needs=a d:suffers=a    | red   | assertion d      |                        | FIRST
          a b c:once d                 | red   | assertion c, flaky c |                    | FIRST REPLAY
          a b c:every-other d          | red   | assertion c, flaky c |                    | FIRST REPLAY REPLAY
          a:once b c d                 | red   | assertion a      |                        | FIRST
          a:clock b c d                | green |                  | a ordinary-clock       | FIRST PLAIN REPLAY REPLAY REPLAY
          a b c:clock d                | green |                  | c ordinary-clock       | FIRST PLAIN REPLAY REPLAY REPLAY
          a:waits-broken b c d         | red   | assertion a      |                        | FIRST PLAIN
          a b c d e:waits-broken f g h i j | red | assertion e  |                        | FIRST ALONE
          a b c d e:clock f g h i j    | green |                  | e ordinary-clock       | FIRST ALONE PLAIN REPLAY REPLAY REPLAY
          a:clock b:broken c d         | red   | assertion a, assertion b |                | FIRST
          a:slow b c d                 | red   | assertion a      | a ordinary-clock       | FIRST FIRST PLAIN
          a:slow-but-fine b c d        | green |                  | a ordinary-clock       | FIRST FIRST
          a b:split c                  | green |                  | b whole                | FIRST PLAIN REPLAY REPLAY REPLAY
          a:beside=c b c d             | green |                  | a alone                | FIRST PLAIN REPLAY REPLAY_BESIDE REPLAY_BESIDE REPLAY_BESIDE
          a b:late-error c d           | red   | undeclared-error c, undeclared-error - | | FIRST PLAIN
          a b c d:late-error           | green |                  |                        | FIRST
          a b c:leak d                 | red   | leak -           |                        | FIRST PLAIN
          a:leak-until=d b c d         | green |                  | d follows              | FIRST PLAIN REPLAY REPLAY REPLAY
          a:boot-error b c:clock d     | red   | undeclared-error - |                      | FIRST PLAIN
          a:boot-error b c d           | red   | undeclared-error - |                      | FIRST
          a:boot-error-once b c d      | red   | undeclared-error -, flaky - | d follows   | FIRST PLAIN REPLAY REPLAY_BESIDE
          """)
  void eachCauseGetsThePlainRunsVerdict(
      String suites, String colour, String findings, String needs, String rounds) {
    var game = new ScriptedGame(suites, 2, 0);
    Verdict verdict = game.test();
    assertThat(verdict.result().allFindings())
        .extracting(
            finding -> finding.kind() + " " + Objects.requireNonNullElse(finding.test(), "-"))
        .containsExactly(findings == null ? new String[0] : findings.split(", "));
    assertThat(verdict.result().passed()).isEqualTo(colour.equals("green"));
    assertThat(verdict.needs())
        .extracting(need -> need.suite() + " " + need.kind())
        .containsExactly(needs == null ? new String[0] : needs.split(", "));
    assertThat(game.rounds).extracting(Enum::name).containsExactly(rounds.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a b c d                | PASSED PASSED PASSED PASSED         |
          a:skips b:broken c d   | SKIPPED FAILED PASSED PASSED        |
          a:broken b c:needs=a d | FAILED PASSED UNPROVEN PASSED       | c
          a:broken b c:slow d    | FAILED PASSED UNPROVEN PASSED       | c
          a:leak b c d           | UNPROVEN UNPROVEN UNPROVEN UNPROVEN | a b c d
          """)
  void whatIsNotProvedStaysOwed(String suites, String proofs, String owed) {
    Verdict verdict = new ScriptedGame(suites, 2, 0).test();
    assertThat(Stream.of("a", "b", "c", "d").map(id -> verdict.proofs().get(id).kind().name()))
        .containsExactly(proofs.split(" "));
    assertThat(verdict.owed())
        .containsExactlyInAnyOrder(owed == null ? new String[0] : owed.split(" "));
  }

  @Test
  void aFailureThatWasNotCheckedSaysSo() {
    assertThat(
            new ScriptedGame("a:clock b:broken c d", 2, 0)
                .test()
                .result()
                .tests()
                .getFirst()
                .evidence()
                .notes())
        .singleElement()
        .asString()
        .contains("not checked");
  }

  @Test
  void suitesThatFailedTogetherStayTogetherUntilTheyPass() {
    String suites = "a b c:suffers=a d";
    assertThat(new ScriptedGame(suites, 1, 0).test().failedTogether()).containsExactly("c");
    assertThat(new ScriptedGame(suites, 2, 0).test("c").result().passed()).isFalse();
    assertThat(new ScriptedGame("a b c d", 2, 0).test("c").result().passed()).isTrue();
  }

  @Test
  void anyDealOfAnyGameAgreesWithThePlainRun() {
    for (long seed = 1; seed <= 400; seed++) {
      var random = new Random(seed);
      int count = 2 + random.nextInt(14);
      String suites =
          IntStream.range(0, count)
              .mapToObj(n -> "s" + n + ":" + plant(n, count, random))
              .collect(Collectors.joining(" "));
      int engines = 1 + random.nextInt(4);
      Verdict dealt = new ScriptedGame(suites, engines, seed).test();
      RunResult plain =
          new ScriptedGame(suites.replace(":chance", ":"), 1, seed).plainRun().result();
      String story = "seed " + seed + ", " + engines + " engines: " + suites;
      assertThat(dealt.proofs()).as(story).hasSize(count);
      if (plain.passed() && !suites.contains("chance")) {
        assertThat(dealt.result().allFindings()).as(story).isEmpty();
        assertThat(dealt.result().passed()).as(story).isTrue();
      }
      // A suite that only another engine's suite could have spoilt is the one pass that a deal may
      // add.
      if (dealt.result().passed()) {
        assertThat(plain.allFindings())
            .as(story)
            .allMatch(
                finding ->
                    engines > 1
                        && finding.test() != null
                        && suites.contains(finding.test() + ":suffers"));
      }
      // In a red run too, only chance or the clock fails a case that the plain run passes.
      if (!suites.matches(".*:(chance|clock|slow|split).*")) {
        assertThat(failedAssertions(dealt.result())).as(story).isSubsetOf(failedAssertions(plain));
      }
      if (!dealt.result().passed()) {
        assertThat(dealt.proofs().values())
            .as(story)
            .anyMatch(
                proof -> proof.kind() == Proof.Kind.FAILED || proof.kind() == Proof.Kind.UNPROVEN);
      }
    }
  }

  private static List<String> failedAssertions(RunResult result) {
    return result.allFindings().stream()
        .filter(found -> found.kind() == Finding.Kind.ASSERTION)
        .map(Finding::caseId)
        .toList();
  }

  private static String plant(int place, int count, Random random) {
    String earlier = "s" + random.nextInt(Math.max(1, place));
    return switch (random.nextInt(40)) {
      case 0, 1, 2, 3 -> place > 0 ? "needs=" + earlier : "";
      case 4 -> "suffers=s" + random.nextInt(count);
      case 5 -> "leak";
      case 6 -> "leak-until=s" + random.nextInt(count);
      case 7 -> "late-error";
      case 8 -> "chance";
      case 9 -> "clock";
      case 10 -> "slow";
      case 11 -> "slow-but-fine";
      case 12 -> "split";
      case 13 -> "broken";
      default -> "";
    };
  }
}
