package dev.umpire.report.html;

import dev.umpire.io.TextFiles;
import dev.umpire.model.Coverage;
import dev.umpire.model.FileCoverage;
import dev.umpire.report.coverage.CoverageJson;
import dev.umpire.report.coverage.CoverageTable;
import dev.umpire.report.coverage.CoveredLine;
import dev.umpire.report.digest.Sources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The measured files as the HTML report shows them, where a line names the cases that ran it. */
public final class SourcePages {
  private static final int MOST_CASES_NAMED = 30;

  /**
   * Past this the page would be slow to open, so the best covered files show only their figures.
   */
  private static final int MOST_LINES = 60_000;

  /**
   * A line of source.
   *
   * @param state {@code ran}, {@code partly} or {@code missed}; empty for one without code
   * @param ranBy the places in {@link #cases} of some that ran it
   */
  public record Line(String text, String state, String remark, String ranBy) {}

  /** A file has no lines if it has changed since the run, or the page has enough. */
  public record Page(FileCoverage file, List<Line> lines) {}

  private final Map<String, Integer> cases = new LinkedHashMap<>();
  private final List<Page> pages = new ArrayList<>();

  SourcePages(Coverage coverage, Sources sources) {
    int shown = 0;
    for (FileCoverage file : CoverageTable.worstFirst(coverage)) {
      String text = shown > MOST_LINES ? "" : textOf(file, sources);
      pages.add(
          new Page(
              file,
              CoverageJson.digestOf(text).equals(file.digest()) ? linesOf(file, text) : List.of()));
      shown += pages.getLast().lines().size();
    }
  }

  public List<Page> pages() {
    return pages;
  }

  public Set<String> cases() {
    return cases.keySet();
  }

  private List<Line> linesOf(FileCoverage file, String text) {
    List<Line> lines =
        new ArrayList<>(
            Stream.of(text.split("\n", -1)).map(line -> new Line(line, "", "", "")).toList());
    for (CoveredLine line : CoveredLine.in(file)) {
      FileCoverage.Share taken = line.taken();
      boolean partly = taken.ran() < taken.all();
      String ranBy =
          file.ranBy().entrySet().stream()
              .filter(owner -> owner.getValue().get(line.point()))
              .limit(MOST_CASES_NAMED)
              .map(owner -> cases.computeIfAbsent(owner.getKey(), _ -> cases.size()).toString())
              .collect(Collectors.joining(" "));
      String remark =
          line.count() == 0
              ? "Not run"
              : "Run by "
                  + line.count()
                  + (partly ? "; " + taken.ran() + " of " + taken.all() + " branches taken" : "");
      lines.set(
          line.number() - 1,
          new Line(
              lines.get(line.number() - 1).text(),
              line.count() == 0 ? "missed" : partly ? "partly" : "ran",
              remark,
              ranBy));
    }
    return lines;
  }

  private static String textOf(FileCoverage file, Sources sources) {
    try {
      Optional<Path> found = sources.find(file.path());
      return found.isPresent() ? TextFiles.read(found.get()) : "";
    } catch (IOException gone) {
      return "";
    }
  }
}
