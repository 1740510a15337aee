package dev.umpire.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * The verdict on a test.
 *
 * @param whole whether every case of it was selected
 * @param lane the lane that began it, or 0 when it did not run
 * @param startedAfter seconds from the run's start
 * @param findings all that fails it, its cases' findings too
 * @param accepted findings that the accepted file excuses
 */
public record TestResult(
    String id,
    Layer layer,
    String file,
    int line,
    Status status,
    Reason reason,
    boolean whole,
    int lane,
    double startedAfter,
    double seconds,
    List<CaseResult> cases,
    List<Finding> findings,
    List<Finding> accepted,
    Evidence evidence) {
  public TestResult adding(Finding finding) {
    return with(
        Stream.concat(findings.stream(), Stream.of(finding)).toList(),
        evidence.notes(),
        evidence.ranAfter());
  }

  /** With other cases and findings, and the status that they give. */
  public TestResult judgedAgain(List<CaseResult> cases, List<Finding> findings) {
    Status changed = Status.of(cases, findings, status == Status.NOT_RUN);
    return new TestResult(
        id,
        layer,
        file,
        line,
        changed,
        reason,
        whole,
        lane,
        startedAfter,
        seconds,
        cases,
        findings,
        accepted,
        evidence);
  }

  public TestResult noting(String note) {
    return with(
        findings,
        Stream.concat(evidence.notes().stream(), Stream.of(note)).toList(),
        evidence.ranAfter());
  }

  /** With the tests that its engine had run before it. */
  public TestResult after(List<String> earlier) {
    return with(findings, evidence.notes(), earlier);
  }

  private TestResult with(List<Finding> findings, List<String> notes, List<String> ranAfter) {
    var changed =
        new Evidence(
            evidence.output(),
            notes,
            evidence.attachments(),
            evidence.spans(),
            evidence.registered(),
            evidence.skippedSeconds(),
            evidence.realTimeCause(),
            ranAfter);
    return new TestResult(
        id,
        layer,
        file,
        line,
        findings.isEmpty() || status == Status.UNREPAIRED ? status : Status.FAILED,
        reason,
        whole,
        lane,
        startedAfter,
        seconds,
        cases,
        findings,
        accepted,
        changed);
  }
}
