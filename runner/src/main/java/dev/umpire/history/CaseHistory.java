package dev.umpire.history;

import dev.umpire.model.CaseResult;
import dev.umpire.model.Finding;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The latest verdict of every case, and how often it changed while its inputs did not. */
public final class CaseHistory {
  private static final String FILE = "cases.json";
  private static final int FORMAT = 1;

  private final Map<String, Kept> tests = new TreeMap<>();

  /**
   * A case whose verdict changed while its inputs did not.
   *
   * @param lastChanged in milliseconds since the epoch
   */
  public record Flaky(String id, int changes, long lastChanged) {}

  /**
   * One test in the file. A case goes by what its id adds to the test's.
   *
   * @param inputs the checksum of the inputs that it last ran with; empty if they were not known
   * @param passed the cases that last passed with those inputs
   * @param failed the cases that last failed with those inputs
   * @param failing the cases that failed when they last ran, with any inputs
   */
  public record Kept(
      String id,
      long at,
      String inputs,
      List<String> passed,
      List<String> failed,
      List<String> failing,
      List<Flaky> flaky) {}

  private CaseHistory() {}

  public static CaseHistory read(State state) {
    var history = new CaseHistory();
    for (Kept kept : state.read(FILE, FORMAT, Kept[].class).orElse(new Kept[0])) {
      history.tests.put(kept.id(), kept);
    }
    return history;
  }

  /**
   * Adds these tests' results, each with its inputs' checksum, or an empty one if that is unknown.
   *
   * @param owed the tests that count as failing whole, since the run did not prove them
   */
  public static void add(
      State state,
      List<TestResult> results,
      Set<String> owed,
      Function<TestResult, String> inputs,
      long now)
      throws IOException {
    state.locked(
        () -> {
          Map<String, Kept> tests = read(state).tests;
          for (TestResult result : results) {
            var none = new Kept(result.id(), 0, "", List.of(), List.of(), List.of(), List.of());
            tests.put(
                result.id(),
                after(
                    tests.getOrDefault(result.id(), none),
                    result,
                    owed.contains(result.id()),
                    inputs.apply(result),
                    now));
          }
          tests.values().removeIf(kept -> now - kept.at() > History.KEPT_MILLIS);
          state.write(FILE, FORMAT, List.copyOf(tests.values()));
        });
  }

  /**
   * The ids of the cases that failed, or that a red run never reached. A test's own id stands for
   * all of it.
   */
  public Set<String> failed() {
    return tests.values().stream()
        .flatMap(kept -> kept.failing().stream().map(name -> kept.id() + name))
        .collect(Collectors.toSet());
  }

  /** The most unsteady first. */
  public List<Flaky> flaky() {
    return tests.values().stream()
        .flatMap(kept -> kept.flaky().stream())
        .sorted(Comparator.comparingInt(Flaky::changes).reversed().thenComparing(Flaky::id))
        .toList();
  }

  private static Kept after(Kept before, TestResult result, boolean owed, String inputs, long now) {
    boolean same = !inputs.isEmpty() && inputs.equals(before.inputs());
    Set<String> passed = new LinkedHashSet<>(same ? before.passed() : List.of());
    Set<String> failed = new LinkedHashSet<>(same ? before.failed() : List.of());
    boolean complete = result.whole() && result.status() != Status.NOT_RUN;
    Set<String> failing = new LinkedHashSet<>(complete ? List.of() : before.failing());
    Set<String> changed = new HashSet<>();
    for (CaseResult each : result.cases()) {
      String name = nameOf(each.id(), result);
      if (each.status() == Status.FAILED) {
        failing.add(name);
        failed.add(name);
        if (passed.remove(name) || isFlaky(result, each)) {
          changed.add(each.id());
        }
      } else if (each.status() == Status.PASSED) {
        failing.remove(name);
        passed.add(name);
        if (failed.remove(name) || each.isFlaky()) {
          changed.add(each.id());
        }
      } else if (each.status() == Status.NOT_RUN) {
        failing.add(name);
      }
    }
    if (owed && !result.whole()) {
      result.cases().forEach(each -> failing.add(nameOf(each.id(), result)));
    } else if (owed
        || (result.status() == Status.FAILED
            && (failing.isEmpty()
                || result.findings().stream().anyMatch(it -> it.caseId() == null)))) {
      failing.add("");
    }
    Map<String, Flaky> flaky = new TreeMap<>();
    before.flaky().stream()
        .filter(each -> now - each.lastChanged() <= History.KEPT_MILLIS)
        .forEach(each -> flaky.put(each.id(), each));
    changed.forEach(
        id ->
            flaky.merge(
                id, new Flaky(id, 1, now), (old, _) -> new Flaky(id, old.changes() + 1, now)));
    return new Kept(
        result.id(),
        now,
        inputs,
        List.copyOf(passed),
        List.copyOf(failed),
        List.copyOf(failing),
        List.copyOf(flaky.values()));
  }

  /** Whether it both failed and passed within this one run. */
  private static boolean isFlaky(TestResult result, CaseResult failure) {
    return result.findings().stream()
        .filter(finding -> finding.kind() == Finding.Kind.FLAKY)
        .anyMatch(finding -> finding.caseId() == null || finding.caseId().equals(failure.id()));
  }

  private static String nameOf(String caseId, TestResult test) {
    return caseId.startsWith(test.id()) ? caseId.substring(test.id().length()) : "";
  }
}
