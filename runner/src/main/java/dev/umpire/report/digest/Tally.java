package dev.umpire.report.digest;

import dev.umpire.model.CaseResult;
import dev.umpire.model.Finding;
import dev.umpire.model.Layer;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import dev.umpire.model.Words;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A run's numbers in words, the same in every report. */
public final class Tally {
  private Tally() {}

  /** PASSED, FAILED or INTERRUPTED. */
  public static String verdict(RunResult run) {
    return run.interrupted() ? "INTERRUPTED" : run.passed() ? "PASSED" : "FAILED";
  }

  /** "12 cases: 11 passed, 1 failed; 1 problem outside any case (2.5 s)". */
  public static String sentence(RunResult run) {
    long outside = run.allFindings().stream().filter(finding -> finding.caseId() == null).count();
    long accepted =
        run.accepted().size()
            + run.tests().stream().mapToLong(test -> test.accepted().size()).sum();
    return cases(run.allCases())
        + (outside == 0 ? "" : "; " + Words.count(outside, "problem") + " outside any case")
        + (accepted == 0 ? "" : "; " + Words.count(accepted, "finding") + " accepted")
        + " ("
        + Words.seconds(run.seconds())
        + ")";
  }

  /** "3 cases passed", or "3 cases: 2 passed, 1 skipped". */
  public static String cases(List<CaseResult> cases) {
    Map<Status, Long> counts = byStatus(cases);
    String all = Words.count(cases.size(), "case");
    long flaky = cases.stream().filter(CaseResult::isFlaky).count();
    String tally =
        switch (counts.size()) {
          case 0 -> "no cases";
          case 1 -> all + " " + spoken(cases.getFirst().status());
          default ->
              all
                  + ": "
                  + counts.entrySet().stream()
                      .map(entry -> entry.getValue() + " " + spoken(entry.getKey()))
                      .collect(Collectors.joining(", "));
        };
    return flaky == 0 ? tally : tally + "; " + flaky + " flaky";
  }

  public static Map<Status, Long> byStatus(List<CaseResult> cases) {
    Map<Status, Long> counts = new EnumMap<>(Status.class);
    cases.forEach(result -> counts.merge(result.status(), 1L, Long::sum));
    return counts;
  }

  /** "2 undeclared errors, 1 leak". */
  public static String kinds(List<Finding> findings) {
    Map<Finding.Kind, Long> counts = new EnumMap<>(Finding.Kind.class);
    findings.forEach(finding -> counts.merge(finding.kind(), 1L, Long::sum));
    return counts.entrySet().stream()
        .map(entry -> Words.count(entry.getValue(), spoken(entry.getKey())))
        .collect(Collectors.joining(", "));
  }

  /** {@code NOT_RUN} is "not run". */
  public static String spoken(Enum<?> value) {
    return Words.of(value).replace('-', ' ');
  }

  /** The tests that ran, without build steps, slowest first. */
  public static List<TestResult> slowest(RunResult run) {
    return run.tests().stream()
        .filter(
            test ->
                test.layer() != Layer.BUILD
                    && (test.status() == Status.PASSED || test.status() == Status.FAILED))
        .sorted(Comparator.comparingDouble(TestResult::seconds).reversed())
        .toList();
  }

  public static double skippedSeconds(RunResult run) {
    return run.tests().stream().mapToDouble(test -> test.evidence().skippedSeconds()).sum();
  }
}
