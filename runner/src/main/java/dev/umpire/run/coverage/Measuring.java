package dev.umpire.run.coverage;

import dev.umpire.driver.Workspace;
import dev.umpire.godot.project.Lazy;
import dev.umpire.io.Json;
import dev.umpire.io.TextFiles;
import dev.umpire.model.Coverage;
import dev.umpire.model.Finding;
import dev.umpire.model.Reason;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import dev.umpire.model.TestSpec;
import dev.umpire.report.coverage.CoverageJson;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One run's coverage: what its tests ran, and what the unchanged ones ran last time. */
public final class Measuring {
  private static final String KEPT = "coverage.json";
  private static final int FORMAT = 1;

  /**
   * What earlier runs measured.
   *
   * @param files all that was measured then, since a test says nothing of a file that was not
   * @param tests those that have all their share in it
   */
  public record Kept(List<String> files, List<String> tests, String coverage) {}

  private final Workspace workspace;
  private final Lazy<Kept> kept;

  public Measuring(Workspace workspace) {
    this.workspace = workspace;
    kept =
        new Lazy<>(
            () ->
                workspace
                    .state()
                    .read(KEPT, FORMAT, Kept.class)
                    .filter(each -> Set.copyOf(each.files()).containsAll(measuredFiles()))
                    .orElse(new Kept(List.of(), List.of(), "{}")));
  }

  /** A test is left out as unchanged only if its share is known. */
  public Reason reasonFor(TestSpec test, Reason reason) {
    return reason.why() == Reason.Why.UNCHANGED
            && test.needs().engine()
            && workspace.probes().isPresent()
            && !kept.get().tests().contains(test.id())
        ? new Reason(Reason.Why.NO_HISTORY, "its coverage is not known")
        : reason;
  }

  /** The measured scripts that did not compile, which may be the probes' doing. */
  public List<String> suspects(RunResult result) {
    Set<String> measured = measuredFiles();
    List<Finding> errors =
        result.allFindings().stream()
            .filter(
                found ->
                    found.kind() == Finding.Kind.LOAD
                        || found.source().refusal().contains("compile"))
            .toList();
    List<String> at =
        errors.stream()
            .map(found -> String.valueOf(found.file()).replaceFirst("::.*", ""))
            .filter(measured::contains)
            .distinct()
            .toList();
    return !at.isEmpty()
        ? at
        : measured.stream()
            .filter(path -> errors.stream().anyMatch(found -> found.message().contains(path)))
            .toList();
  }

  /** The scripts that ran without their probes are reported as unmeasured. */
  public RunResult addTo(RunResult result, CoverageLog log, List<String> withoutProbes) {
    if (workspace.probes().isEmpty()) {
      return result;
    }
    Coverage now = log.of(workspace.probes().get(), workspace.godotProject().orElseThrow());
    Coverage earlier = CoverageJson.read(Json.object(kept.get().coverage()));
    Set<String> unchanged = idsOf(result, test -> test.status() == Status.UNCHANGED);
    Set<String> whole = idsOf(result, test -> test.status().ran() && test.whole());
    Set<String> stillKnown = new HashSet<>(kept.get().tests());
    stillKnown.removeAll(idsOf(result, test -> test.status().ran()));
    RunResult measured =
        result.withCoverage(
            now.plus(earlier.only(ownedBy(unchanged)))
                .plus(new Coverage(List.of(), withoutProbes)));
    try {
      workspace
          .state()
          .write(
              KEPT,
              FORMAT,
              new Kept(
                  List.copyOf(measuredFiles()),
                  Stream.concat(whole.stream(), stillKnown.stream()).toList(),
                  Json.line(CoverageJson.write(now.plus(earlier.only(ownedBy(stillKnown)))))));
      return measured;
    } catch (IOException e) {
      return measured.adding(
          List.of(), List.of("The coverage could not be kept: " + TextFiles.reason(e)));
    }
  }

  private Set<String> measuredFiles() {
    return workspace.probes().map(probes -> probes.points().keySet()).orElse(Set.of());
  }

  private static Set<String> idsOf(RunResult result, Predicate<TestResult> which) {
    return result.tests().stream().filter(which).map(TestResult::id).collect(Collectors.toSet());
  }

  /** A case's id is its test's, a colon and more. */
  private static Predicate<String> ownedBy(Set<String> tests) {
    return owner ->
        IntStream.rangeClosed(1, owner.length())
            .filter(end -> end == owner.length() || owner.charAt(end) == ':')
            .anyMatch(end -> tests.contains(owner.substring(0, end)));
  }
}
