package dev.umpire.cli;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.model.UmpireException;
import dev.umpire.model.Words;
import dev.umpire.process.Interrupts;
import dev.umpire.report.Reporters;
import dev.umpire.run.Profiling;
import dev.umpire.run.execution.Cancellation;
import dev.umpire.run.profile.FunctionTime;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.cli.Option;

/** {@code umpire profile}. */
final class ProfileCommand implements Subcommand {
  private static final String TOP = "top";
  private static final String OUT = "out";
  private static final String FRAMEWORKS = "with-frameworks";
  private static final String DEFAULT_ROWS = "25";

  @Override
  public String name() {
    return "profile";
  }

  @Override
  public String arguments() {
    return "[PROJECT] [SELECTION...] [OPTIONS]";
  }

  @Override
  public String summary() {
    return "Run suites, and show what each script function cost.";
  }

  @Override
  public org.apache.commons.cli.Options options() {
    return Arguments.optionsFor(
            Flag.TESTS,
            Flag.LAYER,
            Flag.MODULE,
            Flag.EXCLUDE_TESTS,
            Flag.ENGINES,
            Flag.CORES,
            Flag.SLOTS,
            Flag.SLOT_COUNT,
            Flag.CLOCK,
            Flag.SILENCE,
            Flag.DEADLINE,
            Flag.GODOT,
            Flag.GODOT_VERSION,
            Flag.IMPORT,
            Flag.RESULT)
        .addOption(valued(TOP, "N", "Show this many functions (" + DEFAULT_ROWS + ")."))
        .addOption(valued(OUT, "FILE", "Write the file for speedscope here."))
        .addOption(
            null, FRAMEWORKS, false, "Count the test frameworks' and the worker's functions too.");
  }

  @Override
  public int run(Arguments arguments, PrintStream out) {
    Options options = arguments.runOptions();
    String rows = arguments.line().getOptionValue(TOP, DEFAULT_ROWS);
    if (!rows.matches("[1-9]\\d{0,8}")) {
      throw new UmpireException(
          "--top needs a whole number from 1, not '" + rows + "'.", "See umpire profile --help.");
    }
    boolean all = arguments.line().hasOption(FRAMEWORKS);
    Optional<Path> file =
        Optional.ofNullable(arguments.line().getOptionValue(OUT))
            .map(options.workingFolder()::resolve);
    var cancellation = new Cancellation();
    var profiling = new Profiling(options, Reporters.forOptions(options, out), cancellation);
    Profiling.Profile profile;
    try (var _ = Interrupts.onInterrupt(cancellation::cancel)) {
      profile = profiling.run(function -> all || function.isTheProjects(), file);
    }
    out.print(table(profile, Integer.parseInt(rows)));
    return TestCommand.exitCode(profile.run(), profile.failure());
  }

  private static String table(Profiling.Profile profile, int rows) {
    if (profile.functions().isEmpty()) {
      return "\nNothing was profiled. Only suites are, and only in engines that end in good order.\n";
    }
    List<FunctionTime> shown = profile.functions().stream().limit(rows).toList();
    int width = shown.stream().mapToInt(function -> function.name().length()).max().orElse(0);
    String row = "%10s %10s %10s  %-" + Math.max(width, "function".length()) + "s  %s\n";
    StringBuilder text =
        new StringBuilder(
            "\n" + row.formatted("self ms", "total ms", "calls", "function", "where"));
    for (FunctionTime function : shown) {
      text.append(
          row.formatted(
              millis(function.selfSeconds()),
              millis(function.totalSeconds()),
              function.calls(),
              function.name(),
              function.file() + ":" + function.line()));
    }
    String all = Words.count(profile.functions().size(), "function");
    profile
        .speedscope()
        .ifPresent(file -> text.append("\nFor speedscope, with " + all + ": " + file + "\n"));
    return text.toString();
  }

  private static String millis(double seconds) {
    return String.format(Locale.ROOT, "%.1f", seconds * 1000);
  }

  private static Option valued(String name, String value, String help) {
    return Option.builder().longOpt(name).hasArg().argName(value).desc(help).get();
  }
}
