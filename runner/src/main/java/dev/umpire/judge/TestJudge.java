package dev.umpire.judge;

import dev.umpire.judge.accepted.Accepted;
import dev.umpire.judge.journal.JobReport;
import dev.umpire.model.CaseResult;
import dev.umpire.model.Evidence;
import dev.umpire.model.Finding;
import dev.umpire.model.Finding.Kind;
import dev.umpire.model.Picked;
import dev.umpire.model.Reason;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import dev.umpire.model.TestSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Gives a test its verdict, from the reports of the jobs that it was dealt in. */
public final class TestJudge {
  private TestJudge() {}

  /** Where and when a test began. */
  public record Start(int lane, double after) {
    public static final Start NEVER = new Start(0, 0);
  }

  /**
   * Judges a test that was submitted.
   *
   * @param unfinished whether some of its jobs were stopped or never begun, for a cause that is
   *     reported elsewhere
   */
  public static TestResult judge(
      Picked picked,
      Reason reason,
      Start start,
      List<JobReport> jobs,
      boolean unfinished,
      Accepted acceptedFile) {
    TestSpec test = picked.test();
    Accepted.Sorted sorted =
        acceptedFile.sort(Findings.union(jobs.stream().map(JobReport::findings).toList()));
    List<Finding> findings = new ArrayList<>(sorted.against());
    Map<String, Integer> rowCounts = new HashMap<>();
    jobs.forEach(
        job -> job.rowCounts().forEach((name, count) -> rowCounts.merge(name, count, Math::max)));
    boolean explained =
        unfinished
            || findings.stream()
                .anyMatch(
                    finding ->
                        finding.caseId() == null
                            && !finding.acceptable()
                            && finding.kind() != Kind.DECLARED_NOT_PRINTED);
    Audit audit = Audit.of(picked, all(jobs, JobReport::cases), rowCounts, explained);
    findings.addAll(audit.findings());
    if (!jobs.isEmpty()) {
      findings.addAll(declaredForNoCase(test));
    }

    Set<String> blamed = new HashSet<>();
    findings.forEach(
        finding -> blamed.add(Objects.requireNonNullElse(finding.caseId(), test.id())));
    List<CaseResult> cases =
        audit.cases().stream()
            .map(
                each ->
                    blamed.contains(each.id())
                            && (each.status() != Status.NOT_RUN || each.name().isEmpty())
                        ? each.with(Status.FAILED)
                        : each)
            .toList();
    Status status = Status.of(cases, findings, unfinished);
    double seconds = jobs.stream().mapToDouble(JobReport::seconds).sum();
    boolean keepsOutput = status == Status.FAILED || !test.layer().isSuite();
    return new TestResult(
        test.id(),
        test.layer(),
        test.file(),
        test.line(),
        status,
        reason,
        picked.whole(),
        start.lane(),
        start.after(),
        seconds,
        cases,
        findings,
        sorted.excused(),
        joined(jobs.stream().map(JobReport::evidence).toList(), keepsOutput));
  }

  /** The result of a test that was never submitted. */
  public static TestResult leftOut(Picked picked, Reason reason, Status status, String why) {
    TestSpec test = picked.test();
    List<CaseResult> cases =
        Audit.of(picked, List.of(), Map.of(), true).cases().stream()
            .map(each -> new CaseResult(each.id(), each.name(), each.row(), status, 0, why))
            .toList();
    return new TestResult(
        test.id(),
        test.layer(),
        test.file(),
        test.line(),
        status,
        reason,
        picked.whole(),
        0,
        0,
        0,
        cases,
        List.of(),
        List.of(),
        Evidence.NONE);
  }

  private static List<Finding> declaredForNoCase(TestSpec test) {
    if (test.declared().isEmpty() || test.cases().isEmpty()) {
      return List.of();
    }
    Set<String> owners = new HashSet<>(List.of("before", "after"));
    test.cases().forEach(spec -> owners.add(spec.name()));
    return test.declared().stream()
        .filter(declared -> !owners.contains(declared.owner()))
        .map(
            declared ->
                Finding.of(Kind.DECLARED_NOT_PRINTED, declared.text())
                    .withDetail(
                        "It is declared for '"
                            + declared.owner()
                            + "', which is no case of this suite.")
                    .at(test.file(), test.line())
                    .ownedBy(test.id(), null, null))
        .toList();
  }

  private static Evidence joined(List<Evidence> shares, boolean keepsOutput) {
    return new Evidence(
        keepsOutput ? shares.stream().map(Evidence::output).collect(Collectors.joining()) : "",
        all(shares, Evidence::notes),
        all(shares, Evidence::attachments),
        all(shares, Evidence::spans),
        all(shares, Evidence::registered),
        shares.stream().mapToDouble(Evidence::skippedSeconds).sum(),
        shares.stream()
            .map(Evidence::realTimeCause)
            .filter(cause -> !cause.isEmpty())
            .findFirst()
            .orElse(""),
        List.of());
  }

  private static <S, T> List<T> all(List<S> sources, Function<S, List<T>> items) {
    return sources.stream().flatMap(source -> items.apply(source).stream()).toList();
  }
}
