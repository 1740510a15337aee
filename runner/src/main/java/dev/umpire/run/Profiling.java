package dev.umpire.run;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.history.State;
import dev.umpire.model.RunResult;
import dev.umpire.model.UmpireException;
import dev.umpire.report.ReportFile;
import dev.umpire.report.Reporter;
import dev.umpire.run.execution.Cancellation;
import dev.umpire.run.profile.FunctionTime;
import dev.umpire.run.profile.Profiler;
import dev.umpire.run.profile.Speedscope;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A run whose suites are timed function by function. */
public final class Profiling {
  private static final String FILE = "profile.speedscope.json";

  /**
   * What the run cost.
   *
   * @param functions the dearest first, by their own time
   * @param speedscope the file that was written; empty when no engine gave its totals
   * @param failure why that file or a report is missing, if one is
   */
  public record Profile(
      RunResult run,
      List<FunctionTime> functions,
      Optional<Path> speedscope,
      Optional<UmpireException> failure) {}

  private final Options options;
  private final Profiler profiler = new Profiler();
  private final Pipeline pipeline;

  public Profiling(Options options, List<Reporter> reporters, Cancellation cancellation) {
    this.options = options;
    pipeline = new Pipeline(options.with(Flag.FULL_TEST), reporters, cancellation);
  }

  /** The project's own functions, with the file in its state folder. */
  public Profile run() {
    return run(FunctionTime::isTheProjects, Optional.empty());
  }

  public Profile run(Predicate<FunctionTime> wanted, Optional<Path> file) {
    RunResult result =
        pipeline.run(Plan.forRun(options.with(Flag.FULL_TEST)).wrapping(profiler::around));
    List<FunctionTime> functions = profiler.functions().stream().filter(wanted).toList();
    if (functions.isEmpty()) {
      return new Profile(result, functions, Optional.empty(), pipeline.reportFailure());
    }
    Path speedscope = file.orElseGet(() -> State.of(options.project()).folder().resolve(FILE));
    try {
      ReportFile.write(
          "profile",
          speedscope,
          Speedscope.of(String.valueOf(options.project().getFileName()), functions));
      return new Profile(result, functions, Optional.of(speedscope), pipeline.reportFailure());
    } catch (UmpireException e) {
      return new Profile(result, functions, Optional.empty(), Optional.of(e));
    }
  }
}
