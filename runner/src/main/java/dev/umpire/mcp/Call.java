package dev.umpire.mcp;

import dev.umpire.config.Flag;
import dev.umpire.config.Glob;
import dev.umpire.config.Options;
import dev.umpire.config.ProjectFolder;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.io.JsonObject;
import dev.umpire.mcp.Tool.Argument;
import dev.umpire.model.Coverage;
import dev.umpire.model.FileCoverage;
import dev.umpire.model.RunResult;
import dev.umpire.model.UmpireException;
import dev.umpire.report.Reporter;
import dev.umpire.report.Reporters;
import dev.umpire.report.coverage.CoverageTable;
import dev.umpire.run.Pipeline;
import dev.umpire.run.Plan;
import dev.umpire.run.Profiling;
import dev.umpire.run.coverage.ChangedLines;
import dev.umpire.run.execution.Cancellation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** One call of a tool. It can be cancelled from any thread, also before its turn has come. */
final class Call implements AutoCloseable {
  private final JsonObject arguments;
  private final Options defaults;
  private final ProgressNotes progress;
  private final SlotWait slotWait = new SlotWait();
  private final Cancellation cancellation = new Cancellation();
  private boolean timedOut;

  Call(JsonObject arguments, Options defaults, ProgressNotes progress) {
    this.arguments = arguments;
    this.defaults = defaults;
    this.progress = progress;
  }

  Map<String, Object> answer(Tool tool) {
    if (isCancelled()) {
      return Map.of();
    }
    Options options = options();
    return switch (tool) {
      case PROJECT_TEST -> test(options);
      case RERUN_FAILURES -> test(options.with(Flag.FAILED));
      case LIST_TESTS -> Answers.listing(Plan.of(options));
      case UNCOVERED_LINES -> uncovered(options.with(Flag.COVERAGE).with(Flag.CHANGED_ONLY));
      case PROFILE_TESTS -> profile(options);
    };
  }

  void cancel() {
    cancellation.cancel();
  }

  boolean isCancelled() {
    return cancellation.isCancelled();
  }

  @Override
  public void close() {
    progress.close();
  }

  private Map<String, Object> test(Options options) {
    startTimer();
    return verdict(new Pipeline(options, reporters(options), cancellation).run());
  }

  private Map<String, Object> uncovered(Options options) {
    String since = arguments.text(Argument.SINCE.key);
    Function<String, IntPredicate> wanted =
        since.isEmpty() ? _ -> _ -> true : new ChangedLines(options.project(), since)::in;
    String file = ResPaths.fromTheTop(arguments.text(Argument.FILE.key));
    Predicate<String> named = new Glob(file.isEmpty() ? "**" : file).holding();
    startTimer();
    RunResult run = new Pipeline(options, reporters(options), cancellation).run();
    List<FileCoverage> files =
        CoverageTable.worstFirst(run.coverage()).stream()
            .filter(each -> named.test(ResPaths.fromTheTop(each.path())))
            .toList();
    if (files.isEmpty() && !file.isEmpty()) {
      throw new UmpireException(
          "file names " + file + ", which holds no measured script.",
          "Name one of the game's own scripts.");
    }
    Map<String, Object> answer = verdict(run);
    answer.putAll(Answers.uncovered(new Coverage(files, run.coverage().unmeasured()), wanted));
    return answer;
  }

  private Map<String, Object> profile(Options options) {
    startTimer();
    Profiling.Profile profile = new Profiling(options, reporters(options), cancellation).run();
    Map<String, Object> answer = verdict(profile.run());
    answer.putAll(Answers.costs(profile));
    return answer;
  }

  private List<Reporter> reporters(Options options) {
    return List.of(progress::on, slotWait::on, Reporters.result(options, progress::on));
  }

  private synchronized Map<String, Object> verdict(RunResult run) {
    Map<String, Object> answer = Answers.verdict(run);
    slotWait.answer().ifPresent(wait -> answer.put("engine_slot_wait", wait));
    if (timedOut && run.interrupted()) {
      answer.put("timedOut", true);
    }
    return answer;
  }

  private void startTimer() {
    if (arguments.has(Argument.TIMEOUT_MS.key)) {
      long millis = (long) arguments.number(Argument.TIMEOUT_MS.key, 0);
      CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS).execute(this::timeOut);
    }
  }

  private synchronized void timeOut() {
    timedOut = true;
    cancel();
  }

  private Options options() {
    Path project = project();
    List<String> selection = new ArrayList<>(arguments.texts(Argument.TESTS.key));
    if (!arguments.text(Argument.PATH.key).isEmpty()) {
      selection.addFirst(arguments.text(Argument.PATH.key));
    }
    Options options = new Options(project, project, selection, defaults.flags(), List.of());
    List<String> ignored = arguments.texts(Argument.IGNORE.key);
    if (!ignored.isEmpty()) {
      options = options.with(Flag.EXCLUDE_TESTS, ignored.toArray(String[]::new));
    }
    if (arguments.flag(Argument.FAIL_FAST.key, false)) {
      options = options.with(Flag.FAIL_FAST);
    }
    return arguments.flag(Argument.CHANGED_ONLY.key, false)
        ? options.with(Flag.CHANGED_ONLY)
        : options;
  }

  private Path project() {
    String named = arguments.text(Argument.PROJECT_PATH.key);
    // A misspelt folder must not fall back on the project around the server.
    if (!named.isEmpty() && !Files.exists(defaults.workingFolder().resolve(named))) {
      throw new UmpireException(
          "projectPath names " + named + ", which does not exist.",
          "Name the folder that holds project.godot or umpire.toml.");
    }
    return ProjectFolder.find(
            named.isEmpty()
                ? defaults.project()
                : defaults.workingFolder().resolve(named).normalize(),
            List.of())
        .project();
  }
}
