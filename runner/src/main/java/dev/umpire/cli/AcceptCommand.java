package dev.umpire.cli;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.history.AcceptedFile;
import dev.umpire.model.Finding;
import dev.umpire.model.RunResult;
import dev.umpire.model.Words;
import dev.umpire.process.Interrupts;
import dev.umpire.report.digest.Cause;
import dev.umpire.report.digest.Commands;
import dev.umpire.report.digest.Problems;
import dev.umpire.report.digest.Text;
import dev.umpire.run.accept.AcceptRun;
import dev.umpire.run.execution.Cancellation;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.Collectors;

/** {@code umpire accept}. */
final class AcceptCommand implements Subcommand {
  private static final String MESSAGE = "message";
  private static final int MOST_LISTED = 20;

  @Override
  public String name() {
    return "accept";
  }

  @Override
  public String arguments() {
    return "[PROJECT] [SELECTION...] [OPTIONS] [-- ARGUMENTS]";
  }

  @Override
  public String summary() {
    return "Put up with the errors, warnings, orphans and leaks of the last run.";
  }

  @Override
  public org.apache.commons.cli.Options options() {
    return Arguments.forRerun(Flag.ENGINES, Flag.SLOTS, Flag.SLOT_COUNT)
        .addOption(
            org.apache.commons.cli.Option.builder()
                .longOpt(MESSAGE)
                .hasArg()
                .argName("TEXT")
                .desc("Take only the messages that hold this text.")
                .get());
  }

  @Override
  public int run(Arguments arguments, PrintStream out) {
    Options options = arguments.runOptions();
    var cancellation = new Cancellation();
    AcceptRun.Outcome outcome;
    try (var _ = Interrupts.onInterrupt(cancellation::cancel)) {
      outcome =
          AcceptRun.accept(
              options, arguments.line().getOptionValue(MESSAGE, ""), out::println, cancellation);
    }
    if (outcome.lines() > 0) {
      out.println(
          "%s has %s: %d new or changed, %d dropped. Review it and commit it."
              .formatted(
                  AcceptedFile.NAME,
                  Words.count(outcome.lines(), "line"),
                  outcome.added(),
                  outcome.dropped()));
    } else {
      out.println(
          outcome.dropped() == 0
              ? "There is nothing to accept."
              : "Nothing in " + AcceptedFile.NAME + " occurs any more.");
    }
    printWhatIsLeft(outcome.proof(), options, out);
    return 0;
  }

  private static void printWhatIsLeft(RunResult run, Options options, PrintStream out) {
    if (run.passed()) {
      out.println("The run is green.");
      return;
    }
    List<Finding> refused =
        run.allFindings().stream().filter(finding -> !finding.acceptable()).toList();
    String kinds =
        refused.stream()
            .map(finding -> finding.kind().toString())
            .distinct()
            .sorted()
            .collect(Collectors.joining(", "));
    out.println(
        refused.isEmpty()
            ? "The run is still red:"
            : "The run is still red, for "
                + Words.count(refused.size(), "problem")
                + " that cannot be accepted ("
                + kinds
                + "):");
    List<Cause> causes = Cause.worstFirst(run.allFindings());
    for (Cause cause : causes.subList(0, Math.min(causes.size(), MOST_LISTED))) {
      Finding first = cause.first();
      String place =
          first.file() == null
              ? ""
              : " at " + Text.line(first.file()) + (first.line() > 0 ? ":" + first.line() : "");
      out.println("  " + cause.heldAgainst() + ": " + Text.line(Problems.headline(first)) + place);
      out.println("    " + advice(first, Commands.of(options).rerun(first, run)));
    }
    if (causes.size() > MOST_LISTED) {
      out.println(
          "  … and "
              + (causes.size() - MOST_LISTED)
              + " more; to see all: "
              + Commands.of(options).umpire("report", List.of()));
    }
    if (causes.isEmpty()) {
      Problems.of(run).forEach(problem -> out.println("  " + problem));
    }
  }

  private static String advice(Finding finding, String rerun) {
    if (finding.acceptable()) {
      return "Mend it, or take it with another umpire accept.";
    }
    String why =
        finding.source().refusal().isEmpty()
            ? "Mend it"
            : "Mend it, as " + finding.source().refusal();
    return why + (rerun.isEmpty() ? "." : ". To see it: " + rerun);
  }
}
