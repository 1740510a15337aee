package dev.umpire.cli;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.model.RunResult;
import dev.umpire.model.Words;
import dev.umpire.process.Interrupts;
import dev.umpire.report.ResultFile;
import dev.umpire.run.bisect.Bisect;
import dev.umpire.run.bisect.FailureCause;
import dev.umpire.run.execution.Cancellation;
import dev.umpire.run.planning.LastResult;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;

/** {@code umpire bisect}. */
final class BisectCommand implements Subcommand {
  private static final String FROM = "from";

  @Override
  public String name() {
    return "bisect";
  }

  @Override
  public String arguments() {
    return "[PROJECT] [CASE] [RESULT.json] [OPTIONS]";
  }

  @Override
  public String summary() {
    return "Find why a case fails in some runs and passes in others.";
  }

  @Override
  public org.apache.commons.cli.Options options() {
    return Arguments.forRerun(Flag.ENGINES, Flag.SLOTS, Flag.SLOT_COUNT)
        .addOption(
            org.apache.commons.cli.Option.builder()
                .longOpt(FROM)
                .hasArg()
                .argName("FILE")
                .desc("Explain a failure in this --result file, in place of the last run.")
                .get());
  }

  @Override
  public int run(Arguments arguments, PrintStream out) {
    List<String> words = arguments.line().getArgList();
    Optional<String> file =
        Optional.ofNullable(arguments.line().getOptionValue(FROM))
            .or(() -> words.stream().filter(word -> word.endsWith(".json")).findFirst());
    file.ifPresent(words::remove);
    Options options = arguments.runOptions();
    Optional<RunResult> recorded =
        file.map(name -> ResultFile.read(options.workingFolder().resolve(name)))
            .or(() -> LastResult.find(options.project()));
    var cancellation = new Cancellation();
    FailureCause cause;
    try (var _ = Interrupts.onInterrupt(cancellation::cancel)) {
      cause = Bisect.find(options, recorded, out::println, cancellation);
    }
    out.println("\n" + sentence(cause));
    return cause.kind() == FailureCause.Kind.ITSELF || cause.kind() == FailureCause.Kind.NEVER_FAILS
        ? 1
        : 0;
  }

  private static String sentence(FailureCause cause) {
    String suites = ":\n  " + String.join("\n  ", cause.suites());
    return switch (cause.kind()) {
      case ITSELF -> "It fails with only its own suite, so no other is the cause.";
      case SUFFERS_FROM_EARLIER -> "It fails after" + suites;
      case NEEDS_EARLIER -> "It needs an earlier suite. It fails alone, and passes after" + suites;
      case NEIGHBOUR ->
          "It collides with a neighbour. It passes alone, and fails while another engine runs"
              + suites;
      case SPLIT ->
          "It fails when its suite is split, as it needs the cases before it. To keep them together: const UMPIRE_TOGETHER = true";
      case CLOCK ->
          "The clock is the cause: it fails when time is skipped. To keep real time: const UMPIRE_CLOCK = \"real\"";
      case CHANCE ->
          "It fails by chance: under the same conditions it sometimes passes. To catch a seed: umpire test --until-failure";
      case NEVER_FAILS ->
          "It passes alone, and after and beside the other "
              + Words.count(cause.suites().size(), "suite")
              + ". To hunt for a rare flake: umpire test --until-failure";
    };
  }
}
