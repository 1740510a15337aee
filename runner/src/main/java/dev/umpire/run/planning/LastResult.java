package dev.umpire.run.planning;

import dev.umpire.config.Options;
import dev.umpire.history.State;
import dev.umpire.model.Layer;
import dev.umpire.model.RunResult;
import dev.umpire.model.TestResult;
import dev.umpire.model.UmpireException;
import dev.umpire.report.ResultFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;

/** The result that the project's last run left. */
public final class LastResult {
  private LastResult() {}

  public static Optional<RunResult> find(Path project) {
    // Worktrees share their state.
    return ResultFile.last(State.of(project))
        .filter(result -> result.project().equals(project.toString()));
  }

  public static RunResult require(Path project) {
    return find(project)
        .orElseThrow(
            () -> new UmpireException("This project has no last run.", "Run umpire test first."));
  }

  /** Selects those of these tests that the project still has, whatever folder they are in. */
  public static Options selecting(Options options, Collection<TestResult> tests) {
    return options.selecting(
        tests.stream()
            .filter(test -> test.layer() != Layer.BUILD)
            .map(TestResult::id)
            .filter(
                id ->
                    !id.startsWith("res://")
                        || Files.exists(options.project().resolve(id.substring("res://".length()))))
            .toList());
  }
}
