package dev.umpire.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.history.Fingerprint;
import dev.umpire.history.Input;
import dev.umpire.history.InputTable;
import dev.umpire.history.LastRun;
import dev.umpire.judge.Proof;
import dev.umpire.model.Finding;
import dev.umpire.model.Reason;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutcomesTest {
  private static final Fingerprint INPUTS =
      new InputTable().fingerprint(List.of(Input.of(Input.Kind.CODE, "a.gd", "a")));
  private static final TestResult PASS =
      Results.test("a", Status.PASSED, Reason.FULL, true, 1, List.of());

  @Test
  void onlyAProvenPassIsKept() {
    var earlier = new LastRun(0, INPUTS, "", 0, 0, 0);
    assertThat(after(null, PASS, Proof.PASSED).inputs()).isEqualTo(INPUTS);
    assertThat(after(earlier, PASS, Proof.SKIPPED).inputs()).isNull();
    assertThat(after(earlier, PASS, Proof.unproven("its engine was lost")))
        .isEqualTo(new LastRun(1, null, "its engine was lost", 0, 0, 0));
  }

  @Test
  void partOfATestCanFailItButNeverPassIt() {
    TestResult partPassed = Results.test("a", Status.PASSED, Reason.FULL, false, 1, List.of());
    assertThat(after(null, partPassed, Proof.PASSED)).isNull();
    assertThat(after(new LastRun(0, INPUTS, "", 0, 2, 2), partPassed, Proof.PASSED))
        .isEqualTo(new LastRun(0, INPUTS, "", 0, 2, 0));
    TestResult partFailed = Results.test("a", Status.FAILED, Reason.FULL, false, 1, List.of());
    assertThat(after(new LastRun(0, INPUTS, "", 0, 0, 0), partFailed, Proof.FAILED).passed())
        .isFalse();
  }

  @Test
  void aFlakyTestIsNeverParked() {
    TestResult flaky =
        Results.test(
            "b", Status.FAILED, Reason.FULL, true, 1, List.of(Finding.of(Finding.Kind.FLAKY, "")));
    assertThat(after(new LastRun(0, INPUTS, "", 0, 1, 1), flaky, Proof.FAILED).unchangedFailures())
        .isZero();
  }

  private static LastRun after(LastRun last, TestResult test, Proof proof) {
    return new Outcomes(1).after(last, test, proof, new Outcomes.RanWith(INPUTS, ""));
  }
}
