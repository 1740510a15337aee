package dev.umpire.judge;

import dev.umpire.judge.accepted.AcceptedLine;
import dev.umpire.model.CaseResult;
import dev.umpire.model.Finding;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a retry makes of a failed test. */
final class Retries {
  private Retries() {}

  /** Each case that passed in either has passed, and says so. */
  static TestResult after(TestResult first, TestResult retry) {
    if (first.status() != Status.FAILED || !retry.status().ran()) {
      return first;
    }
    Map<String, CaseResult> again = new HashMap<>();
    retry.cases().forEach(each -> again.put(each.id(), each));
    boolean hooksPassed = retry.findings().stream().allMatch(found -> found.caseId() != null);
    Predicate<Finding> forgiven =
        found -> {
          if (found.caseId() == null) {
            return hooksPassed;
          }
          CaseResult later = again.get(found.caseId());
          return later == null ? retry.status() != Status.FAILED : later.status() == Status.PASSED;
        };
    List<Finding> gone = first.findings().stream().filter(forgiven).toList();
    Map<String, CaseResult> cases = new LinkedHashMap<>();
    for (CaseResult each : first.cases()) {
      CaseResult later = again.get(each.id());
      if (each.status() != Status.FAILED && each.status() != Status.NOT_RUN) {
        cases.put(each.id(), each);
      } else if (later != null && later.status() == Status.PASSED) {
        cases.put(each.id(), later.flaky());
      } else if (later != null || retry.status() == Status.FAILED) {
        cases.put(each.id(), each.status() == Status.NOT_RUN && later != null ? later : each);
      }
    }
    // A crash may have come before a command could name its cases, or a suite count its rows.
    retry.cases().forEach(each -> cases.putIfAbsent(each.id(), each));
    Set<String> known =
        first.cases().stream()
            .filter(each -> each.status() != Status.NOT_RUN)
            .map(CaseResult::id)
            .collect(Collectors.toSet());
    TestResult result =
        first.judgedAgain(
            List.copyOf(cases.values()),
            Stream.concat(
                    first.findings().stream().filter(forgiven.negate()),
                    retry.findings().stream()
                        .filter(found -> found.caseId() != null && !known.contains(found.caseId())))
                .toList());
    for (Finding found : Findings.firstOfEachPlace(gone)) {
      result =
          result.noting(
              "Flaky: %s passed only on a retry. Before that: %s"
                  .formatted(AcceptedLine.placeOf(found), Findings.inBrief(found)));
    }
    boolean saysFlaky = gone.isEmpty() || result.cases().stream().anyMatch(CaseResult::isFlaky);
    return saysFlaky
        ? result
        : result.judgedAgain(
            result.cases().stream()
                .map(each -> each.status() == Status.PASSED ? each.flaky() : each)
                .toList(),
            result.findings());
  }
}
