package dev.umpire.judge.accepted;

import dev.umpire.godot.output.Leaks;
import dev.umpire.model.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The errors, warnings, orphans and leaks that a project has reviewed and put up with. */
public final class Accepted {
  /** The count of a line whose message may come any number of times. */
  public static final int ANY = Integer.MAX_VALUE;

  /** Findings, parted into those that fail the run and those that do not. */
  public record Sorted(List<Finding> against, List<Finding> excused) {}

  private static final AcceptedLine UNNAMEABLE_LEAK =
      AcceptedLine.of(
          Finding.of(Finding.Kind.LEAK, Leaks.UNNAMEABLE).ownedBy(null, null, Finding.EXIT), "");

  private final Map<AcceptedLine, Integer> lines;
  private final String project;
  private final Map<String, Pattern> maskedTexts = new TreeMap<>();

  public Accepted(Map<AcceptedLine, Integer> lines, String project) {
    this.lines = lines;
    this.project = project;
    lines.keySet().stream()
        .map(AcceptedLine::text)
        .filter(Masks::isPattern)
        .forEach(text -> maskedTexts.computeIfAbsent(text, Masks::pattern));
  }

  public Map<AcceptedLine, Integer> lines() {
    return lines;
  }

  /** Only a verbose engine names what leaked, which tells a new leak from an accepted one. */
  public boolean needsLeaksNamed() {
    return !lines.containsKey(UNNAMEABLE_LEAK)
        && lines.keySet().stream().anyMatch(line -> line.kind() == AcceptedLine.Kind.LEAK);
  }

  /** All the findings of a place must be sorted at once, since they share its counts. */
  public Sorted sort(List<Finding> findings) {
    if (lines.isEmpty() || findings.isEmpty()) {
      return new Sorted(findings, List.of());
    }
    var sorted = new Sorted(new ArrayList<>(), new ArrayList<>());
    Map<AcceptedLine, Integer> used = new HashMap<>();
    for (Finding finding : findings) {
      boolean covered =
          lineFor(finding)
              .filter(
                  line ->
                      line.equals(UNNAMEABLE_LEAK)
                          || used.merge(line, finding.source().count(), Integer::sum)
                              <= countOf(line))
              .isPresent();
      (covered ? sorted.excused() : sorted.against()).add(finding);
    }
    return sorted;
  }

  /** The line that covers the finding, whatever its count. Of several, the one that allows most. */
  Optional<AcceptedLine> lineFor(Finding finding) {
    if (!finding.acceptable()) {
      return Optional.empty();
    }
    if (Leaks.isOfObjects(finding) && lines.containsKey(UNNAMEABLE_LEAK)) {
      return Optional.of(UNNAMEABLE_LEAK);
    }
    AcceptedLine own = narrowest(finding);
    List<String> texts = new ArrayList<>(List.of(own.text()));
    maskedTexts.forEach(
        (text, pattern) -> {
          if (pattern.matcher(own.text()).matches()) {
            texts.add(text);
          }
        });
    Stream<AcceptedLine> current =
        Stream.of(
                own.place(),
                Objects.requireNonNullElse(finding.test(), own.place()),
                AcceptedLine.ANYWHERE)
            .flatMap(
                place ->
                    Stream.of(own.at(place), own.at(place).from(AcceptedLine.originOf(finding))))
            .flatMap(line -> texts.stream().map(line::saying));
    return Stream.concat(current, formatOneLines(finding, own.text()))
        .filter(lines::containsKey)
        .max(Comparator.comparingInt(this::countOf));
  }

  /** The line of format 1 that covered the finding, when a message was known by its first line. */
  Optional<AcceptedLine> lapsedLineFor(Finding finding) {
    String firstLine = narrowest(finding).text().lines().findFirst().orElse("");
    return formatOneLines(finding, firstLine).filter(lines::containsKey).findFirst();
  }

  AcceptedLine narrowest(Finding finding) {
    return AcceptedLine.of(finding, project);
  }

  int countOf(AcceptedLine line) {
    return lines.getOrDefault(line, 0);
  }

  private Stream<AcceptedLine> formatOneLines(Finding finding, String text) {
    // That format had no kind for script errors.
    AcceptedLine.Kind kind =
        finding.source().scriptError() ? AcceptedLine.Kind.ERROR : AcceptedLine.kindOf(finding);
    Stream<AcceptedLine> byFile =
        Stream.of(AcceptedLine.fileOf(finding), AcceptedLine.originOf(finding))
            .map(file -> new AcceptedLine(file, kind, "", text))
            .filter(line -> finding.test() == null || countOf(line) == ANY);
    return Stream.concat(
        byFile, Stream.of(new AcceptedLine(AcceptedLine.placeOf(finding), kind, "", text)));
  }
}
