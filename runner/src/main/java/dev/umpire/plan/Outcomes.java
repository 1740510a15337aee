package dev.umpire.plan;

import dev.umpire.history.Fingerprint;
import dev.umpire.history.LastRun;
import dev.umpire.judge.Proof;
import dev.umpire.model.Finding;
import dev.umpire.model.TestResult;
import org.jspecify.annotations.Nullable;

/** Turns what a run proved of a test into what later runs go by. */
public record Outcomes(long now) {
  /**
   * What a test ran with.
   *
   * @param inputs absent if they are not known, or did not hold still
   * @param caveat why they are absent
   */
  public record RanWith(@Nullable Fingerprint inputs, String caveat) {}

  /** What to keep of a test that ran, in place of what was kept. */
  public @Nullable LastRun after(
      @Nullable LastRun last, TestResult test, Proof proof, RanWith ranWith) {
    if (proof.kind() == Proof.Kind.FAILED) {
      return failure(last, test, ranWith);
    }
    if (!test.whole()) {
      // The rest of it is as it was, but a parked test deserves another try.
      return last == null
          ? null
          : new LastRun(
              last.at(), last.inputs(), last.caveat(), last.firstFailed(), last.failures(), 0);
    }
    if (proof.kind() != Proof.Kind.PASSED) {
      return pass(null, proof.why());
    }
    return test.evidence().registered().isEmpty()
        ? pass(ranWith.inputs(), ranWith.caveat())
        : pass(null, "it lists what a coverage guard checks");
  }

  private LastRun pass(@Nullable Fingerprint inputs, String caveat) {
    return new LastRun(now, inputs, caveat, 0, 0, 0);
  }

  private LastRun failure(@Nullable LastRun last, TestResult test, RanWith ranWith) {
    boolean steady = test.findings().stream().noneMatch(it -> it.kind() == Finding.Kind.FLAKY);
    int counts = steady && test.whole() ? 1 : 0;
    if (last == null || last.passed()) {
      return new LastRun(now, ranWith.inputs(), ranWith.caveat(), now, 1, counts);
    }
    boolean same = steady && ranWith.inputs() != null && ranWith.inputs().equals(last.inputs());
    return new LastRun(
        now,
        ranWith.inputs(),
        ranWith.caveat(),
        last.firstFailed(),
        last.failures() + 1,
        (same ? last.unchangedFailures() : 0) + counts);
  }
}
