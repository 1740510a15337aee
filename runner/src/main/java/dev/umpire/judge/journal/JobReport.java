package dev.umpire.judge.journal;

import dev.umpire.model.CaseResult;
import dev.umpire.model.Evidence;
import dev.umpire.model.Finding;
import dev.umpire.model.Part;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What one job came to, before the accepted file has its say.
 *
 * @param cases in the order that they ran, each as its framework judged it
 * @param rowCounts how many rows each parameterised case has
 * @param rest the cases that a lost process never began, which are worth a new one
 * @param waited the cases and hooks that had not yet failed when they waited on the locked clock
 * @param overran whether frames took longer than they lasted while something waited
 */
public record JobReport(
    List<CaseResult> cases,
    List<Finding> findings,
    Map<String, Integer> rowCounts,
    List<Part> rest,
    double seconds,
    Set<String> waited,
    boolean overran,
    Evidence evidence) {
  /** With only these cases, and what belongs to no case. */
  public JobReport only(List<Part> parts) {
    Map<String, Part> byName = new HashMap<>();
    parts.forEach(part -> byName.put(part.name(), part));
    Map<Boolean, List<CaseResult>> wanted =
        cases.stream()
            .collect(
                Collectors.partitioningBy(
                    each ->
                        Optional.ofNullable(byName.get(each.name()))
                            .filter(part -> part.holds(each.row()))
                            .isPresent()));
    Set<String> others =
        wanted.getOrDefault(false, List.of()).stream()
            .map(CaseResult::id)
            .collect(Collectors.toSet());
    return new JobReport(
        wanted.getOrDefault(true, List.of()),
        findings.stream().filter(finding -> !others.contains(finding.caseId())).toList(),
        rowCounts,
        rest,
        seconds,
        waited,
        overran,
        evidence);
  }

  /** Whether skipped time could have caused it. */
  public boolean mayBeTheClocks(Finding finding) {
    return waited.contains(
        finding.caseId() != null ? finding.caseId() : String.valueOf(finding.hook()));
  }
}
