package dev.umpire.history;

import dev.umpire.judge.Verdict;
import dev.umpire.model.Status;
import dev.umpire.model.SuiteNeed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What plain runs have shown of the suites on this machine.
 *
 * @param failures a digest of each suite's failure that the plain run has too, until it passes
 * @param together the suites that failed after others, and must pass after them too
 */
public record Confirmed(Map<String, String> failures, List<String> together, List<KeptNeed> needs) {
  private static final String FILE = "confirmed.json";
  private static final int FORMAT = 2;

  /** Format 1. Only its clocks carry over: the rest was judged alone, which is no reference. */
  public record FormatOne(
      Map<String, String> failures, Map<String, String> ownEngine, Map<String, String> realClock) {}

  /** Without the needs that have lapsed. */
  public static Confirmed read(State state, Path project) {
    Confirmed kept =
        state.read(FILE, FORMAT, Confirmed.class).orElseGet(() -> migrated(state, project));
    return new Confirmed(
        kept.failures,
        kept.together,
        kept.needs.stream().filter(need -> need.holdsIn(project)).toList());
  }

  /** Changes what is kept, while no other run does. */
  public static void update(State state, Path project, UnaryOperator<Confirmed> change)
      throws IOException {
    state.locked(() -> state.write(FILE, FORMAT, change.apply(read(state, project))));
  }

  /** Adds what a run has shown, and forgets the failures of the suites that passed in it. */
  public Confirmed after(Verdict verdict, Path project) {
    Predicate<String> passed =
        suite ->
            verdict.result().tests().stream()
                .anyMatch(
                    test ->
                        test.id().equals(suite)
                            && test.status() == Status.PASSED
                            && !verdict.owed().contains(suite));
    Map<String, String> all = new TreeMap<>(failures);
    all.keySet().removeIf(passed);
    all.putAll(verdict.finalFailures());
    return new Confirmed(
        all,
        Stream.concat(together.stream().filter(all::containsKey), verdict.failedTogether().stream())
            .distinct()
            .sorted()
            .toList(),
        Stream.concat(
                needs.stream(), verdict.needs().stream().map(need -> KeptNeed.of(need, project)))
            .distinct()
            .toList());
  }

  /** For when the accepted file has taken them over. */
  public Confirmed withoutNeeds() {
    return new Confirmed(failures, together, List.of());
  }

  private static Confirmed migrated(State state, Path project) {
    return new Confirmed(
        Map.of(),
        List.of(),
        state.read(FILE, 1, FormatOne.class).stream()
            .flatMap(old -> old.realClock().keySet().stream())
            .map(suite -> KeptNeed.of(SuiteNeed.of(suite, SuiteNeed.Kind.ORDINARY_CLOCK), project))
            .toList());
  }
}
