package dev.umpire.judge.accepted;

import dev.umpire.model.Finding;
import dev.umpire.model.Layer;
import dev.umpire.model.RunResult;
import dev.umpire.model.TestResult;
import dev.umpire.model.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the lines of the accepted file that do nothing any more. */
public final class StaleLines {
  private static final int MOST_SHOWN = 5;

  private StaleLines() {}

  /** What a run says of them. */
  public static List<String> notes(Accepted accepted, RunResult run) {
    // A shard leaves this to the merge.
    if (accepted.lines().isEmpty() || run.shard() != null) {
      return List.of();
    }
    Set<AcceptedLine> lapsed = lapsed(accepted, run);
    List<AcceptedLine> absent = new ArrayList<>(absent(accepted, List.of(run)));
    // What comes by chance is often absent.
    absent.removeIf(
        line ->
            lapsed.contains(line)
                || (!line.isFormatOne() && accepted.countOf(line) == Accepted.ANY));
    return Stream.concat(
            note(
                lapsed,
                "may no longer count, for an error that ends a test or for part of a message; umpire accept takes what it still can"),
            note(absent, "did not occur, which umpire accept will drop"))
        .toList();
  }

  /** Every finding that could be accepted, whether it already is or not. */
  static List<Finding> seenIn(RunResult run) {
    return Stream.of(
            run.allFindings().stream(),
            run.tests().stream().flatMap(test -> test.accepted().stream()),
            run.accepted().stream())
        .flatMap(findings -> findings)
        .filter(Finding::acceptable)
        .toList();
  }

  /** The lines whose place ran without them, and that no run used. */
  static List<AcceptedLine> absent(Accepted accepted, List<RunResult> runs) {
    Set<AcceptedLine> used = new HashSet<>();
    runs.forEach(
        run -> seenIn(run).forEach(finding -> accepted.lineFor(finding).ifPresent(used::add)));
    List<Predicate<String>> tried = runs.stream().map(StaleLines::tried).toList();
    return accepted.lines().keySet().stream()
        .filter(
            line -> !used.contains(line) && tried.stream().anyMatch(run -> run.test(line.place())))
        .toList();
  }

  static Set<AcceptedLine> lapsed(Accepted accepted, RunResult run) {
    return run.allFindings().stream()
        .filter(
            finding ->
                finding.kind() == Finding.Kind.UNDECLARED_ERROR
                    || finding.kind() == Finding.Kind.UNDECLARED_WARNING)
        .filter(finding -> accepted.lineFor(finding).isEmpty())
        .flatMap(finding -> accepted.lapsedLineFor(finding).stream())
        .collect(Collectors.toSet());
  }

  private static Stream<String> note(Collection<AcceptedLine> lines, String what) {
    String shown =
        lines.stream()
            .map(line -> "\n  " + line.place() + ": " + line.text().lines().findFirst().orElse(""))
            .sorted()
            .limit(MOST_SHOWN)
            .collect(Collectors.joining());
    return Stream.of(
            Words.count(lines.size(), "line")
                + " of umpire.accepted "
                + what
                + ":"
                + shown
                + (lines.size() > MOST_SHOWN ? "\n  …" : ""))
        .filter(_ -> !lines.isEmpty());
  }

  /** Whether the run gave a place its chance to print. */
  private static Predicate<String> tried(RunResult run) {
    Set<String> places = new HashSet<>();
    boolean everything =
        run.whole() && run.shard() == null && run.findings().stream().allMatch(Finding::acceptable);
    for (TestResult test : run.tests()) {
      Set<String> broken =
          test.findings().stream()
              .filter(finding -> !finding.acceptable())
              .map(AcceptedLine::placeOf)
              .collect(Collectors.toSet());
      test.cases().stream()
          .filter(each -> each.status().ran() && !broken.contains(each.id()))
          .forEach(each -> places.add(each.id()));
      if (test.status().ran() && test.whole() && broken.isEmpty()) {
        places.addAll(List.of(test.id(), test.id() + ":before", test.id() + ":after"));
      } else if (test.layer() != Layer.BUILD) {
        everything = false;
      }
    }
    boolean all = everything;
    // An import runs only when it is due, so its absence says nothing.
    return place -> places.contains(place) || (all && !place.equals("import"));
  }
}
