package dev.umpire.run;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.history.AcceptedFile;
import dev.umpire.io.TextFiles;
import dev.umpire.judge.Judge;
import dev.umpire.judge.accepted.Accepted;
import dev.umpire.model.Event;
import dev.umpire.model.RunResult;
import dev.umpire.report.ReportFile;
import dev.umpire.report.Reporter;
import dev.umpire.run.coverage.CoverageDemands;
import dev.umpire.run.execution.Audience;
import dev.umpire.schedule.Times;
import dev.umpire.schedule.TimesFile;
import dev.umpire.shard.Merge;
import dev.umpire.shard.ShardResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Gives the shards of a run their one verdict. */
public final class Merging {
  private Merging() {}

  /** Judges what no shard can, keeps the new times, and tells the reporters. */
  public static RunResult run(Options options, List<String> files, List<Reporter> reporters) {
    var merge =
        new Merge(
            files.stream()
                .map(name -> ShardResult.read(name, options.workingFolder().resolve(name)))
                .toList());
    RunResult merged = merge.result(options.project());
    var accepted =
        new Accepted(
            AcceptedFile.read(options.project()).accepted().lines(),
            merge.shardsProject().orElse(merged.project()));
    RunResult result =
        new CoverageDemands(options).judge(Judge.ofTheWhole(merged, accepted, merge.guarded()));
    Optional<Path> named = options.path(Flag.TIMES);
    if (named.isPresent()) {
      // Reading it shows that it is a times file, which may be in gdharness's shape.
      Times old = Files.exists(named.get()) ? Times.read(named.get()) : Times.NONE;
      ReportFile.overwrite("times", named.get(), TimesFile.format(merge.times(old, merged)));
    }
    try {
      TimesFile.update(options.project(), old -> merge.times(old, merged));
    } catch (IOException e) {
      result =
          result.adding(
              List.of(), List.of("This run's times could not be kept: " + TextFiles.reason(e)));
    }

    try (var audience = new Audience(reporters)) {
      result.tests().forEach(test -> audience.tell(new Event.TestJudged(test)));
      audience.tell(new Event.RunFinished(result));
      if (audience.failure().isPresent()) {
        throw audience.failure().get();
      }
    }
    return result;
  }
}
