package dev.umpire.run.coverage;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.model.Coverage;
import dev.umpire.model.FileCoverage;
import dev.umpire.model.Finding;
import dev.umpire.model.RunResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** What {@code --min-coverage} and {@code --coverage-since} make of a run's coverage. */
public final class CoverageDemands {
  private final Options options;
  private final Optional<ChangedLines> changed;

  /** A revision that git does not know is refused before anything runs. */
  public CoverageDemands(Options options) {
    this.options = options;
    changed =
        options.text(Flag.COVERAGE_SINCE).map(since -> new ChangedLines(options.project(), since));
  }

  /** One shard has only its share, so it is the merge that is held to them. */
  public RunResult judge(RunResult result) {
    if (result.shard() != null || result.interrupted()) {
      return result;
    }
    Coverage coverage = result.coverage();
    FileCoverage.Share lines = coverage.share(FileCoverage.Kind.LINE);
    String least = options.text(Flag.MIN_COVERAGE).orElse("0");
    List<Finding> findings = new ArrayList<>();
    if (Double.parseDouble(least) > (lines.all() == 0 ? 0 : lines.percent())) {
      findings.add(
          Finding.of(
              Finding.Kind.COVERAGE,
              (lines.all() == 0 ? "No line was measured" : lines + " of the lines ran")
                  + ", and --min-coverage asks for "
                  + least
                  + "%"));
    }
    return result.adding(findings, changed.map(since -> note(coverage, since)).stream().toList());
  }

  private String note(Coverage coverage, ChangedLines since) {
    String revision = options.text(Flag.COVERAGE_SINCE).orElseThrow();
    StringJoiner note =
        new StringJoiner(
            "\n  ", "No test ran these lines, which changed since " + revision + ":\n  ", "");
    for (FileCoverage file : coverage.files()) {
      String lines = file.linesNotRun(since.in(file.path()));
      if (!lines.isEmpty()) {
        note.add(ResPaths.fromTheTop(file.path()) + ": " + lines);
      }
    }
    return note.setEmptyValue("Every measured line that changed since " + revision + " was run.")
        .toString();
  }
}
