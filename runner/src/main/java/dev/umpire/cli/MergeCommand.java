package dev.umpire.cli;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.config.ProjectFolder;
import dev.umpire.model.UmpireException;
import dev.umpire.report.Reporters;
import dev.umpire.run.Merging;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** {@code umpire merge}. */
final class MergeCommand implements Subcommand {
  private static final String PROJECT = "project";

  @Override
  public String name() {
    return "merge";
  }

  @Override
  public String arguments() {
    return "RESULT... [OPTIONS]";
  }

  @Override
  public String summary() {
    return "Give one verdict, one set of reports and new times for the shards of a run.";
  }

  @Override
  public org.apache.commons.cli.Options options() {
    return Arguments.optionsFor(
            Flag.TIMES,
            Flag.RESULT,
            Flag.JUNIT,
            Flag.HTML,
            Flag.LCOV,
            Flag.COBERTURA,
            Flag.MIN_COVERAGE,
            Flag.COVERAGE_SINCE,
            Flag.EVENTS,
            Flag.SHOW_TESTS_SLOWER_THAN)
        .addOption(
            org.apache.commons.cli.Option.builder()
                .longOpt(PROJECT)
                .hasArg()
                .argName("DIR")
                .desc("The project's folder, when it is not the working folder.")
                .get());
  }

  @Override
  public int run(Arguments arguments, PrintStream out) throws IOException {
    List<String> results =
        Stream.concat(arguments.line().getArgList().stream(), arguments.passThrough().stream())
            .toList();
    if (results.isEmpty()) {
      throw new UmpireException(
          "There is no result to merge.",
          "Name the file that each shard wrote with --result: umpire merge shard-*.json");
    }
    Path here = Path.of("").toAbsolutePath();
    var options =
        new Options(project(here, arguments), here, List.of(), arguments.flags(), List.of());
    return Merging.run(options, results, Reporters.forOptions(options, out)).exitCode();
  }

  /** A job that only merges need not have checked the project out. */
  private static Path project(Path here, Arguments arguments) throws IOException {
    if (!arguments.line().hasOption(PROJECT)) {
      return Stream.iterate(here, Objects::nonNull, Path::getParent)
          .filter(ProjectFolder::isProject)
          .findFirst()
          .orElse(here);
    }
    Path named = here.resolve(arguments.line().getOptionValue(PROJECT));
    if (!ProjectFolder.isProject(named)) {
      throw new UmpireException(
          "There is no project.godot or umpire.toml in " + named + ".", "Name your game's folder.");
    }
    return named.toRealPath();
  }
}
