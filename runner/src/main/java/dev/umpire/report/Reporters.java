package dev.umpire.report;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.history.State;
import dev.umpire.model.Event;
import dev.umpire.model.RunResult;
import dev.umpire.report.ci.GitHub;
import dev.umpire.report.ci.JunitXml;
import dev.umpire.report.console.Console;
import dev.umpire.report.console.Style;
import dev.umpire.report.coverage.Cobertura;
import dev.umpire.report.coverage.Lcov;
import dev.umpire.report.html.HtmlReport;
import dev.umpire.report.json.EventLines;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The reporters that a command line asks for. */
public final class Reporters {
  private Reporters() {}

  public static List<Reporter> forOptions(Options options, PrintStream out) {
    boolean events = options.has(Flag.EVENTS);
    Reporter shown = events ? event -> out.println(EventLines.of(event)) : console(options, out);
    boolean onGitHub = "true".equals(System.getenv("GITHUB_ACTIONS"));
    List<Reporter> reporters = new ArrayList<>();
    // The files come first, so that they are there for whoever acts on the verdict.
    reporters.add(result(options, shown));
    reporters.addAll(files(options));
    reporters.add(shown);
    if (onGitHub && !events) {
      Path workspace =
          Path.of(
              System.getenv().getOrDefault("GITHUB_WORKSPACE", options.workingFolder().toString()));
      reporters.add(
          atEnd(run -> new GitHub(run, options).annotations(workspace).forEach(out::println)));
    }
    String summary = System.getenv().getOrDefault("GITHUB_STEP_SUMMARY", "");
    if (onGitHub && !summary.isEmpty()) {
      reporters.add(
          atEnd(
              run ->
                  ReportFile.append(
                      "job summary", Path.of(summary), new GitHub(run, options).summary())));
    }
    return reporters;
  }

  /** Writes the result to the state folder and to {@code --result}. A warning goes to the other. */
  public static Reporter result(Options options, Reporter warned) {
    options
        .path(Flag.RESULT)
        .ifPresent(
            file -> {
              ReportFile.requireReplaceable("result", file);
              if (options.has(Flag.SHARD)) {
                ReportFile.withdraw("result", file);
              }
            });
    return atEnd(
        run ->
            ResultFile.write(
                run,
                State.of(options.project()),
                options.path(Flag.RESULT),
                warning -> warned.on(new Event.Notice(warning))));
  }

  /** Those that flags such as {@code --junit} name. */
  public static List<Reporter> files(Options options) {
    return Stream.of(
            file(options, Flag.JUNIT, "JUnit report", run -> JunitXml.of(run, options)),
            file(options, Flag.HTML, "HTML report", run -> HtmlReport.of(run, options)),
            file(options, Flag.LCOV, "LCOV report", run -> Lcov.of(run.coverage())),
            file(options, Flag.COBERTURA, "Cobertura report", Cobertura::of))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<Reporter> file(
      Options options, Flag flag, String what, Function<RunResult, String> text) {
    Optional<Path> named = options.path(flag);
    named.ifPresent(file -> ReportFile.requireReplaceable(what, file));
    return named.map(file -> atEnd(run -> ReportFile.write(what, file, text.apply(run))));
  }

  private static Reporter console(Options options, PrintStream out) {
    var console = new Console(options, Style.detect(), out);
    return new Reporter() {
      @Override
      public void on(Event event) {
        console.on(event);
      }

      @Override
      public void close() {
        console.close();
      }
    };
  }

  private static Reporter atEnd(Consumer<RunResult> report) {
    return event -> {
      if (event instanceof Event.RunFinished(RunResult run)) {
        report.accept(run);
      }
    };
  }
}
