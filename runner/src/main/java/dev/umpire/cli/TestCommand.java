package dev.umpire.cli;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.io.Installation;
import dev.umpire.model.RunResult;
import dev.umpire.model.UmpireException;
import dev.umpire.process.Interrupts;
import dev.umpire.report.Reporter;
import dev.umpire.report.Reporters;
import dev.umpire.run.Pipeline;
import dev.umpire.run.Rounds;
import dev.umpire.run.execution.Audience;
import dev.umpire.run.execution.Cancellation;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;

/** {@code umpire test}. */
final class TestCommand implements Subcommand {
  @Override
  public String name() {
    return "test";
  }

  @Override
  public String arguments() {
    return "[PROJECT] [SELECTION...] [OPTIONS] [-- ARGUMENTS]";
  }

  @Override
  public String summary() {
    return "Run the project's tests.";
  }

  @Override
  public org.apache.commons.cli.Options options() {
    return Arguments.optionsFor(Flag.values());
  }

  @Override
  public int run(Arguments arguments, PrintStream out) {
    if (arguments.line().hasOption(Flag.RUNNER.longName())) {
      out.println(Installation.engineScript("listed.gd"));
      return 0;
    }
    Options options = arguments.runOptions();
    List<Reporter> reporters = Reporters.forOptions(options, out);
    var cancellation = new Cancellation();
    try (var _ = Interrupts.onInterrupt(cancellation::cancel)) {
      if (Rounds.areAskedFor(options)) {
        try (var audience = new Audience(reporters)) {
          return exitCode(new Rounds(options, cancellation).run(audience), audience.failure());
        }
      }
      var pipeline = new Pipeline(options, reporters, cancellation);
      return exitCode(pipeline.run(), pipeline.reportFailure());
    }
  }

  /** A report that could not be written is an error, but does not hide a red verdict. */
  static int exitCode(RunResult result, Optional<UmpireException> failure) {
    int exit = result.exitCode();
    if (failure.isPresent() && exit == 0) {
      throw failure.get();
    }
    failure.ifPresent(cause -> System.err.println(Main.describe(cause)));
    return exit;
  }
}
