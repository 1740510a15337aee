package dev.umpire.schedule;

import dev.umpire.model.CaseResult;
import dev.umpire.model.Finding;
import dev.umpire.model.Part;
import dev.umpire.model.TestResult;
import dev.umpire.model.TestSpec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Brings the times up to date with a run. */
public final class TimesMerge {
  private TimesMerge() {}

  /**
   * What ran has its new time and what did not keeps its old one.
   *
   * @param discovered the tests that the run looked for and found
   * @param shares how many shares each test that was split ran in; each ran its hooks
   * @param exists whether a test that was not discovered is still in the project
   */
  public static Times merge(
      Times old,
      List<TestResult> results,
      List<TestSpec> discovered,
      Map<String, Integer> shares,
      Predicate<String> exists) {
    Map<String, TestSpec> specs = new HashMap<>();
    discovered.forEach(test -> specs.put(test.id(), test));
    Map<String, Times.Entry> entries = new HashMap<>();
    old.entries()
        .forEach(
            (id, entry) -> {
              TestSpec spec = specs.get(id);
              if (spec != null || exists.test(id)) {
                entries.put(id, spec == null ? entry : pruned(entry, spec));
              }
            });
    for (TestResult result : results) {
      TestSpec spec = specs.get(result.id());
      if (spec != null && result.lane() > 0 && result.status().ran()) {
        Times.Entry before = entries.getOrDefault(result.id(), Times.Entry.EMPTY);
        entries.put(
            result.id(),
            spec.cases().isEmpty()
                ? wholeTest(before, result)
                : pruned(updated(before, result, shares.getOrDefault(result.id(), 1)), spec));
      }
    }
    return new Times(entries);
  }

  private static Times.Entry wholeTest(Times.Entry before, TestResult result) {
    double seconds = wasCutOff(result.findings()) ? before.seconds() : result.seconds();
    return new Times.Entry(rounded(seconds), Map.of(), Map.of());
  }

  private static Times.Entry updated(Times.Entry before, TestResult result, int shares) {
    Map<String, Double> cases = new HashMap<>(before.cases());
    Map<String, List<Double>> rows = new HashMap<>(before.rows());
    Set<String> cutOff = new HashSet<>();
    result.findings().stream()
        .filter(finding -> wasCutOff(List.of(finding)))
        .forEach(finding -> cutOff.add(finding.caseId()));
    boolean sawEveryRow =
        result.whole()
            && cutOff.isEmpty()
            && result.cases().stream().allMatch(each -> each.status().ran());
    Set<String> seen = new HashSet<>();
    double inCases = 0;
    for (CaseResult each : result.cases()) {
      inCases += each.seconds();
      if (!each.status().ran() || cutOff.contains(each.id())) {
        continue;
      }
      if (each.row() == Part.NO_ROW) {
        cases.put(each.name(), rounded(each.seconds()));
        rows.remove(each.name());
      } else {
        if (seen.add(each.name())) {
          List<Double> kept = sawEveryRow ? List.of() : rows.getOrDefault(each.name(), List.of());
          rows.put(each.name(), new ArrayList<>(kept));
        }
        setRow(rows.getOrDefault(each.name(), List.of()), each);
      }
    }
    seen.forEach(name -> cases.put(name, rounded(sum(rows.getOrDefault(name, List.of())))));
    double hooks =
        cutOff.isEmpty() ? Math.max(0, result.seconds() - inCases) / shares : before.hooks();
    return new Times.Entry(rounded(hooks + sum(cases.values())), cases, rows);
  }

  /** Rows are kept by position, so those before it that were never timed borrow its time. */
  private static void setRow(List<Double> rows, CaseResult row) {
    while (rows.size() <= row.row()) {
      rows.add(rounded(row.seconds()));
    }
    rows.set(row.row(), rounded(row.seconds()));
  }

  private static Times.Entry pruned(Times.Entry entry, TestSpec spec) {
    Set<String> declared = new HashSet<>();
    spec.cases().forEach(each -> declared.add(each.name()));
    if (declared.containsAll(entry.cases().keySet())
        && declared.containsAll(entry.rows().keySet())) {
      return entry;
    }
    Map<String, Double> cases = new HashMap<>(entry.cases());
    Map<String, List<Double>> rows = new HashMap<>(entry.rows());
    cases.keySet().retainAll(declared);
    rows.keySet().retainAll(declared);
    return new Times.Entry(rounded(entry.hooks() + sum(cases.values())), cases, rows);
  }

  /** Limits grow with the last time, so a hang that was kept would get four times as long. */
  private static boolean wasCutOff(List<Finding> findings) {
    return findings.stream()
        .anyMatch(
            finding ->
                switch (finding.kind()) {
                  case SILENCE, TIMEOUT, FLOOD, CRASH, OUT_OF_MEMORY -> true;
                  default -> false;
                });
  }

  private static double sum(Collection<Double> values) {
    return values.stream().mapToDouble(Double::doubleValue).sum();
  }

  private static double rounded(double seconds) {
    return Math.round(seconds * 1000) / 1000.0;
  }
}
