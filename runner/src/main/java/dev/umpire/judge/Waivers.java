package dev.umpire.judge;

import dev.umpire.judge.accepted.AcceptedLine;
import dev.umpire.model.CaseResult;
import dev.umpire.model.Finding;
import dev.umpire.model.Part;
import dev.umpire.model.Picked;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** The known failures and quarantined tests of {@code umpire.toml}. */
public record Waivers(List<Waiver> all) {
  public static final Waivers NONE = new Waivers(List.of());

  /**
   * One test, case or row whose failure fails nothing.
   *
   * @param mustFail true for a known failure, and false for a quarantined one
   */
  public record Waiver(String id, String reason, boolean mustFail) {
    boolean covers(String owner) {
      return owner.equals(id) || owner.startsWith(id + ":");
    }

    String label() {
      return (mustFail ? "known failure: " : "quarantined: ") + reason;
    }
  }

  public boolean cover(String caseId) {
    return all.stream().anyMatch(waiver -> waiver.covers(caseId));
  }

  /** A case that failed under a waiver counts as skipped, since nothing is proved of it. */
  TestResult apply(Picked picked, TestResult judged) {
    TestResult result = judged;
    for (Waiver waiver : all) {
      if (waiver.id().equals(judged.id()) || waiver.id().startsWith(judged.id() + ":")) {
        result = waived(waiver, picked, judged, result);
      }
    }
    return result;
  }

  private static TestResult waived(
      Waiver waiver, Picked picked, TestResult judged, TestResult soFar) {
    Predicate<Finding> covered =
        found -> waiver.covers(Objects.requireNonNullElse(found.caseId(), judged.id()));
    List<Finding> failures = judged.findings().stream().filter(covered).toList();
    boolean outsideCases = failures.stream().anyMatch(found -> found.caseId() == null);
    List<CaseResult> cases = new ArrayList<>();
    for (CaseResult each : soFar.cases()) {
      if (!waiver.covers(each.id())) {
        cases.add(each);
      } else if (each.status() == Status.FAILED || outsideCases) {
        cases.add(each.with(Status.SKIPPED).saying(waiver.label()));
      } else {
        cases.add(waiver.mustFail() || !each.note().isEmpty() ? each : each.saying(waiver.label()));
      }
    }
    List<Finding> left = new ArrayList<>(soFar.findings());
    left.removeAll(failures);
    if (waiver.mustFail() && failures.isEmpty() && ranAndPassed(waiver, picked, judged)) {
      CaseResult first =
          cases.stream().filter(each -> waiver.covers(each.id())).findFirst().orElseThrow();
      cases.set(cases.indexOf(first), first.with(Status.FAILED));
      left.add(
          Finding.of(
                  Finding.Kind.UNEXPECTED_PASS,
                  "It passes, but is listed as a known failure: " + waiver.reason())
              .withDetail("Take " + waiver.id() + " out of [[known_failure]] in umpire.toml.")
              .at(judged.file(), judged.line())
              .ownedBy(judged.id(), first.id(), null));
    }
    TestResult result = soFar.judgedAgain(cases, left);
    for (Finding found : Findings.firstOfEachPlace(failures)) {
      result =
          result.noting(
              "%s (%s): %s failed: %s"
                  .formatted(
                      waiver.mustFail() ? "Known failure" : "Quarantined",
                      waiver.reason(),
                      AcceptedLine.placeOf(found),
                      Findings.inBrief(found)));
    }
    return result;
  }

  /** A case or a row that was not selected may be the one that fails. */
  private static boolean ranAndPassed(Waiver waiver, Picked picked, TestResult judged) {
    List<CaseResult> own =
        judged.cases().stream().filter(each -> waiver.covers(each.id())).toList();
    boolean allOfIt =
        picked.whole()
            || own.stream().anyMatch(each -> each.id().equals(waiver.id()))
            || picked.parts().stream()
                .anyMatch(
                    part ->
                        part.equals(Part.whole(part.name()))
                            && picked.test().caseId(part.name(), Part.NO_ROW).equals(waiver.id()));
    return allOfIt
        && !own.isEmpty()
        && own.stream().allMatch(each -> each.status() == Status.PASSED);
  }
}
