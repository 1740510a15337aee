package dev.umpire.judge.accepted;

import static java.util.Objects.requireNonNull;

import dev.umpire.godot.output.KnownMessages;
import dev.umpire.godot.output.Leaks;
import dev.umpire.model.Finding;
import dev.umpire.model.RunResult;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Works out the accepted lines that cover some runs of the same code. Each is as narrow as the runs
 * allow: only what differed between them is left open.
 */
public final class NewLines {
  /** One message in one run. */
  private record Sighting(int run, Finding finding, AcceptedLine line) {
    /** Its test, or else the start or the exit. */
    String test() {
      return Objects.requireNonNullElse(finding.test(), line.place());
    }
  }

  private final Accepted old;
  private final List<RunResult> runs;
  private final int forwards;
  private final List<Set<String>> ranWhole = new ArrayList<>();

  private NewLines(Accepted old, List<RunResult> runs, List<RunResult> backwards) {
    this.old = old;
    this.runs = Stream.concat(runs.stream(), backwards.stream()).toList();
    forwards = runs.size();
    for (RunResult run : this.runs) {
      Set<String> tests =
          new HashSet<>(run.interrupted() ? Set.of() : Set.of(Finding.START, Finding.EXIT));
      run.tests().stream()
          .filter(test -> test.status().ran() && test.whole())
          .filter(
              test ->
                  ranWhole.size() < forwards
                      || test.findings().stream().allMatch(Finding::acceptable))
          .forEach(test -> tests.add(test.id()));
      ranWhole.add(tests);
    }
  }

  /**
   * All the lines that the file should have.
   *
   * @param backwards runs in the opposite order, which only show the messages that are printed once
   *     in a process. What they alone print is not taken
   * @param wanted which of the new messages to take
   */
  public static Map<AcceptedLine, Integer> of(
      Accepted old, List<RunResult> runs, List<RunResult> backwards, Predicate<Finding> wanted) {
    return new NewLines(old, runs, backwards).lines(wanted);
  }

  /** A message that a suite prints by itself stays where it is. */
  public static boolean mightMove(Finding finding) {
    return (finding.kind() == Finding.Kind.UNDECLARED_ERROR
            || finding.kind() == Finding.Kind.UNDECLARED_WARNING)
        && finding.test() != null
        && finding.test().startsWith("res://")
        && !AcceptedLine.originOf(finding).equals(finding.test())
        && !KnownMessages.isPrintedAtLoad(finding.detail());
  }

  private Map<AcceptedLine, Integer> lines(Predicate<Finding> wanted) {
    Map<AcceptedLine, Integer> lines = new HashMap<>(old.lines());
    List<RunResult> usual = runs.subList(0, forwards);
    StaleLines.absent(old, usual).forEach(lines::remove);
    usual.forEach(run -> StaleLines.lapsed(old, run).forEach(lines::remove));
    Set<Finding> uncovered = new HashSet<>();
    usual.forEach(run -> uncovered.addAll(old.sort(StaleLines.seenIn(run)).against()));
    for (List<Sighting> message : byMessage(sightings())) {
      boolean isNew =
          message.stream()
              .filter(each -> each.run() < forwards && wanted.test(each.finding()))
              .anyMatch(each -> uncovered.contains(each.finding()));
      if (isNew) {
        message.stream()
            .filter(each -> each.run() < forwards && wanted.test(each.finding()))
            .flatMap(each -> old.lineFor(each.finding()).stream())
            .filter(line -> old.countOf(line) != Accepted.ANY)
            .forEach(lines::remove);
        Set<String> tests =
            message.stream()
                .filter(each -> each.run() < forwards && wanted.test(each.finding()))
                .map(Sighting::test)
                .collect(Collectors.toSet());
        cover(message, tests, lines);
      }
    }
    return lines;
  }

  private List<Sighting> sightings() {
    List<Sighting> all = new ArrayList<>();
    for (int run = 0; run < runs.size(); run++) {
      List<Finding> seen = StaleLines.seenIn(runs.get(run));
      if (seen.stream().anyMatch(Leaks::isUnnamed)) {
        // It says too little to be taken, and nothing of how the exit varies.
        ranWhole.get(run).remove(Finding.EXIT);
      }
      for (Finding finding : seen) {
        if (!Leaks.isUnnamed(finding)) {
          all.add(new Sighting(run, finding, old.narrowest(finding)));
        }
      }
    }
    return all;
  }

  /** Groups the sightings of each message, whose text is masked where it was seen to vary. */
  private Collection<List<Sighting>> byMessage(List<Sighting> all) {
    Map<List<Object>, List<Sighting>> messages = new LinkedHashMap<>();
    for (List<Sighting> alike :
        grouped(all, each -> List.of(each.line().kind(), AcceptedLine.originOf(each.finding())))
            .values()) {
      Map<String, String> masked = masks(alike);
      for (Sighting each : alike) {
        String text = masked.getOrDefault(each.line().text(), each.line().text());
        messages
            .computeIfAbsent(
                List.of(each.line().kind(), AcceptedLine.originOf(each.finding()), text),
                _ -> new ArrayList<>())
            .add(new Sighting(each.run(), each.finding(), each.line().saying(text)));
      }
    }
    return messages.values();
  }

  /** Joins texts that took each other's place from run to run. */
  private Map<String, String> masks(List<Sighting> alike) {
    Map<String, Set<Integer>> unsteady = new LinkedHashMap<>();
    grouped(alike, each -> each.line().text())
        .forEach(
            (text, sightings) -> {
              Set<Integer> in = sightings.stream().map(Sighting::run).collect(Collectors.toSet());
              boolean isMessage = sightings.getFirst().line().kind() != AcceptedLine.Kind.LEAK;
              if (isMessage
                  && !in.containsAll(
                      runsOf(sightings.getFirst().test()).stream()
                          .filter(run -> run < forwards)
                          .toList())) {
                unsteady.put(text, in);
              }
            });
    Map<String, String> masked = new HashMap<>();
    while (!unsteady.isEmpty()) {
      String mask = unsteady.keySet().iterator().next();
      Set<Set<Integer>> occasions = new HashSet<>();
      List<String> texts = new ArrayList<>();
      for (String text : List.copyOf(unsteady.keySet())) {
        Optional<String> wider = Masks.covering(mask, text);
        if (wider.isPresent() || texts.isEmpty()) {
          mask = wider.orElse(mask);
          texts.add(text);
          occasions.add(unsteady.remove(text));
        }
      }
      for (String text : occasions.size() > 1 ? texts : List.<String>of()) {
        masked.put(text, mask);
      }
    }
    return masked;
  }

  private void cover(List<Sighting> message, Set<String> tests, Map<AcceptedLine, Integer> lines) {
    Map<String, List<Sighting>> byTest = grouped(message, Sighting::test);
    AcceptedLine first = message.getFirst().line();
    boolean isLeak = first.kind() == AcceptedLine.Kind.LEAK;
    boolean atLoad = KnownMessages.isPrintedAtLoad(message.getFirst().finding().detail());
    boolean moves =
        byTest.size() > 1
            && byTest.entrySet().stream()
                .anyMatch(test -> isSometimesAbsent(test.getKey(), test.getValue()));
    if (!isLeak && !tests.equals(Set.of("import")) && (atLoad || moves)) {
      List<String> sources = message.stream().map(each -> each.line().source()).distinct().toList();
      String origin = AcceptedLine.originOf(message.getFirst().finding());
      // The engine raises it for whichever script happens to call.
      boolean anyCaller = !origin.startsWith("res://") && (atLoad || sources.size() > 1);
      (anyCaller ? List.of(origin) : sources)
          .forEach(source -> lines.put(first.at(AcceptedLine.ANYWHERE).from(source), Accepted.ANY));
      return;
    }
    for (String test : tests) {
      List<Sighting> here =
          requireNonNull(byTest.get(test)).stream().filter(each -> each.run() < forwards).toList();
      Map<Integer, Map<AcceptedLine, Integer>> counts = new HashMap<>();
      runsOf(test).stream()
          .filter(run -> run < forwards)
          .forEach(run -> counts.put(run, new HashMap<>()));
      here.forEach(
          each ->
              counts
                  .computeIfAbsent(each.run(), _ -> new HashMap<>())
                  .merge(each.line(), each.finding().source().count(), Integer::sum));
      if (isLeak
          || runsOf(test).stream().filter(counts::containsKey).map(counts::get).distinct().count()
              <= 1) {
        counts
            .values()
            .forEach(run -> run.forEach((line, count) -> lines.merge(line, count, Math::max)));
      } else {
        boolean onePlace = here.stream().map(each -> each.line().place()).distinct().count() == 1;
        boolean always =
            runsOf(test).stream()
                .filter(counts::containsKey)
                .noneMatch(run -> counts.getOrDefault(run, Map.of()).isEmpty());
        here.forEach(
            each ->
                lines.put(onePlace && always ? each.line() : each.line().at(test), Accepted.ANY));
      }
    }
  }

  private boolean isSometimesAbsent(String test, List<Sighting> sightings) {
    Set<Integer> in = sightings.stream().map(Sighting::run).collect(Collectors.toSet());
    return !in.containsAll(runsOf(test));
  }

  /** The runs that gave the test its full chance to print. */
  private List<Integer> runsOf(String test) {
    return IntStream.range(0, runs.size())
        .filter(run -> ranWhole.get(run).contains(test))
        .boxed()
        .toList();
  }

  private static <K> Map<K, List<Sighting>> grouped(
      List<Sighting> sightings, Function<Sighting, K> key) {
    return sightings.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }
}
