package dev.umpire.report.coverage;

import dev.umpire.godot.project.ResPaths;
import dev.umpire.model.Coverage;
import dev.umpire.model.FileCoverage;
import dev.umpire.model.Words;
import dev.umpire.report.digest.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Coverage in a few lines of text: the whole, and the files with the most lines that did not run.
 */
public final class CoverageTable {
  private static final int MOST_FILES = 8;
  private static final int LONGEST_RANGES = 40;

  private CoverageTable() {}

  /** "81.2% of 1,200 lines, 70.0% of 400 branches, 90.0% of 150 functions". */
  public static String sentence(Coverage coverage) {
    return Stream.of(FileCoverage.Kind.values())
        .filter(kind -> kind == FileCoverage.Kind.LINE || coverage.share(kind).all() > 0)
        .map(
            kind -> {
              FileCoverage.Share share = coverage.share(kind);
              String noun =
                  Words.of(kind)
                      + (share.all() == 1 ? "" : kind == FileCoverage.Kind.BRANCH ? "es" : "s");
              return share + " of " + share.all() + " " + noun;
            })
        .collect(Collectors.joining(", "));
  }

  public static List<FileCoverage> worstFirst(Coverage coverage) {
    Map<String, Long> missed = new HashMap<>();
    for (FileCoverage file : coverage.files()) {
      FileCoverage.Share lines = file.share(FileCoverage.Kind.LINE);
      missed.put(file.path(), lines.all() - lines.ran());
    }
    return coverage.files().stream()
        .sorted(Comparator.comparingLong(file -> -missed.getOrDefault(file.path(), 0L)))
        .toList();
  }

  public static List<String> rows(Coverage coverage) {
    if (coverage.isEmpty()) {
      return List.of();
    }
    List<FileCoverage> partly =
        worstFirst(coverage).stream()
            .filter(file -> file.share(FileCoverage.Kind.LINE).percent() < 100)
            .toList();
    List<FileCoverage> shown = partly.stream().limit(MOST_FILES).toList();
    int width = shown.stream().mapToInt(file -> Text.name(file.path()).length()).max().orElse(1);
    List<String> rows = new ArrayList<>(List.of(sentence(coverage)));
    for (FileCoverage file : shown) {
      rows.add(
          ("%6s  %-" + width + "s  not run: %s")
              .formatted(
                  file.share(FileCoverage.Kind.LINE),
                  Text.name(file.path()),
                  Text.clip(file.linesNotRun(_ -> true), LONGEST_RANGES)));
    }
    if (partly.size() > shown.size()) {
      rows.add(
          "… and "
              + Words.count(partly.size() - shown.size(), "more file")
              + "; to see all: umpire report");
    }
    if (!coverage.unmeasured().isEmpty()) {
      rows.add(
          "Without coverage, for not compiling: "
              + Text.line(ResPaths.fewOf(coverage.unmeasured())));
    }
    return rows;
  }
}
