package dev.umpire.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.accepted.Accepted;
import dev.umpire.judge.accepted.AcceptedLine;
import dev.umpire.judge.journal.JobRecorder;
import dev.umpire.model.CaseSpec;
import dev.umpire.model.Clock;
import dev.umpire.model.Declared;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Job;
import dev.umpire.model.Layer;
import dev.umpire.model.Needs;
import dev.umpire.model.Part;
import dev.umpire.model.Picked;
import dev.umpire.model.Progress;
import dev.umpire.model.Reason;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import dev.umpire.model.TestSpec;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A suite has the cases a and b. A story is what its engine tells, a word for each event. */
class JudgeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a pass b pass         |        | passed passed   |
      a oops pass b pass    |        | failed passed   | undeclared-error a
      a pass oops b pass    |        | failed passed   | undeclared-error a
      oops a pass b pass    |        | passed passed   | undeclared-error before
      a pass b pass oops    |        | passed passed   | undeclared-error after
      a oops pass b pass    | a      | passed passed   |
      a oops oops pass b pass | a    | failed passed   | undeclared-error a
      a pass b oops pass    | a      | failed failed   | declared-not-printed a, undeclared-error b
      oops a pass b pass    | before | passed passed   |
      a skip b pass         | a      | skipped passed  |
      a oops handled pass b pass |   | passed passed   |
      a fail b pass         |        | failed passed   | assertion a
      a b pass              |        | failed passed   | missing-case a
      a pass                |        | passed not-run  | missing-case b
      a pass a pass b pass  |        | failed passed   | unplanned-case a
      a pass b pass c pass  |        | passed passed failed | unplanned-case c
      """)
  void givesEachLineToItsOwner(String story, String declaredFor, String statuses, String findings) {
    var test =
        new TestSpec(
            "s",
            "suite",
            Layer.SUITE,
            "s",
            1,
            Stream.of("a", "b").map(name -> new CaseSpec(name, "s", 2, false, List.of())).toList(),
            Set.of(),
            Needs.engine(List.of(), false),
            declaredFor == null
                ? List.of()
                : List.of(new Declared(declaredFor, EngineMessage.Severity.ERROR, "oops")),
            false);
    var judge = new JobRecorder(new Job(1, test, test.whole(), Clock.REAL), (_, _) -> {});

    Stream.of(story.split(" ")).map(JudgeTest::event).forEach(judge::hear);
    TestResult result =
        TestJudge.judge(
            new Picked(test, test.whole(), false),
            new Reason(Reason.Why.FULL, ""),
            TestJudge.Start.NEVER,
            List.of(judge.finish(new Progress.JobFinished(0, false))),
            false,
            new Accepted(Map.of(), "/game"));
    assertThat(result.cases())
        .extracting(each -> each.status().toString())
        .containsExactly(statuses.split(" "));
    assertThat(result.findings())
        .extracting(finding -> finding.kind() + " " + AcceptedLine.placeOf(finding).substring(2))
        .containsExactly(findings == null ? new String[0] : findings.split(", "));
    assertThat(result.status()).isEqualTo(findings == null ? Status.PASSED : Status.FAILED);
  }

  private static Progress event(String word) {
    return switch (word) {
      case "pass" -> new Progress.CaseFinished(Status.PASSED, 0, "");
      case "fail" -> new Progress.CaseFinished(Status.FAILED, 0, "");
      case "skip" -> new Progress.CaseFinished(Status.SKIPPED, 0, "");
      case "oops" ->
          new Progress.Printed(
              new EngineMessage(EngineMessage.Severity.ERROR, "oops", "", 0, "", ""));
      case "handled" -> new Progress.Handled("oops");
      default -> new Progress.CaseStarted(word, Part.NO_ROW);
    };
  }
}
