package dev.umpire.run.accept;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.history.AcceptedFile;
import dev.umpire.history.Confirmed;
import dev.umpire.history.KeptNeed;
import dev.umpire.history.State;
import dev.umpire.judge.accepted.AcceptedLine;
import dev.umpire.model.Finding;
import dev.umpire.model.Layer;
import dev.umpire.model.Part;
import dev.umpire.model.Picked;
import dev.umpire.model.RunResult;
import dev.umpire.model.SuiteNeed;
import dev.umpire.model.TestResult;
import dev.umpire.model.UmpireException;
import dev.umpire.report.Reporter;
import dev.umpire.report.Reporters;
import dev.umpire.run.Pipeline;
import dev.umpire.run.Plan;
import dev.umpire.run.execution.Cancellation;
import dev.umpire.run.execution.Experiment;
import dev.umpire.run.planning.LastResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes what the tests print, and what the suites need, to the accepted file, and proves it. */
public final class AcceptRun {
  /**
   * What changed in the file.
   *
   * @param proof the last run, whose findings are what is left
   */
  public record Outcome(int lines, int added, int dropped, RunResult proof) {}

  private final Path project;
  private final Options rerun;
  private final AcceptedFile file;
  private final Consumer<String> notices;
  private final Cancellation cancellation;

  private AcceptRun(Options rerun, Consumer<String> notices, Cancellation cancellation) {
    project = rerun.project();
    this.rerun = rerun;
    file = AcceptedFile.read(project);
    this.notices = notices;
    this.cancellation = cancellation;
  }

  /**
   * Takes the new messages of the tests that the options select, or with no selection all.
   *
   * @param message part of the only text to take; may be empty
   */
  public static Outcome accept(
      Options options, String message, Consumer<String> notices, Cancellation cancellation) {
    RunResult last = LastResult.require(options.project());
    Predicate<Finding> wanted =
        selected(options).and(finding -> finding.message().contains(message));
    if (!message.isEmpty() && last.allFindings().stream().noneMatch(wanted)) {
      throw new UmpireException(
          "The last run had no message with '" + message + "' in it.",
          "Copy part of it from what umpire test printed.");
    }
    Options all = options.selecting(List.of()).with(Flag.FULL_TEST);
    Set<String> ran =
        last.tests().stream()
            .filter(test -> test.layer() != Layer.BUILD)
            .map(TestResult::id)
            .collect(Collectors.toSet());
    boolean whole =
        ran.isEmpty()
            || Plan.of(all).tests().stream()
                .map(Picked::id)
                .collect(Collectors.toSet())
                .equals(ran);
    return new AcceptRun(
            whole ? all : LastResult.selecting(all, last.tests()), notices, cancellation)
        .accept(last, wanted);
  }

  private static Predicate<Finding> selected(Options options) {
    if (options.selection().isEmpty()) {
      return _ -> true;
    }
    Set<String> ids = new HashSet<>();
    for (Picked picked : Plan.of(options).tests()) {
      if (picked.whole()) {
        ids.add(picked.id());
      }
      picked.parts().forEach(part -> ids.add(picked.test().caseId(part.name(), Part.NO_ROW)));
    }
    return finding ->
        ids.contains(finding.test())
            || (finding.caseId() != null
                && ids.contains(finding.caseId().replaceFirst(":\\d+$", "")));
  }

  private Outcome accept(RunResult last, Predicate<Finding> wanted) {
    Map<AcceptedLine, Integer> old = file.accepted().lines();
    AcceptLoop.Outcome outcome = AcceptLoop.run(file.accepted(), last, wanted, this::run);
    write(outcome.lines(), file.needs());
    List<KeptNeed> needs = needs();
    write(outcome.lines(), needs);
    RunResult proof = outcome.proof();
    if (!needs.equals(file.needs())) {
      forgetLocalNeeds();
      proof = run(rerun, "Running the tests with what their suites need.");
      needs =
          Stream.concat(needs.stream(), Confirmed.read(State.of(project), project).needs().stream())
              .distinct()
              .toList();
      write(outcome.lines(), needs);
    }
    long added =
        outcome.lines().entrySet().stream()
                .filter(line -> !line.getValue().equals(old.get(line.getKey())))
                .count()
            + needs.stream().filter(need -> !file.needs().contains(need)).count();
    long dropped = old.keySet().stream().filter(line -> !outcome.lines().containsKey(line)).count();
    return new Outcome(outcome.lines().size() + needs.size(), (int) added, (int) dropped, proof);
  }

  /** Those in the file, and those that runs on this machine have found. */
  private List<KeptNeed> needs() {
    List<KeptNeed> found =
        Confirmed.read(State.of(project), project).needs().stream()
            .filter(need -> !file.needs().contains(need))
            .toList();
    if (found.stream().noneMatch(kept -> kept.need().kind() == SuiteNeed.Kind.FOLLOWS)) {
      return Stream.concat(file.needs().stream(), found.stream()).toList();
    }
    notices.accept("Finding which earlier suites are needed.");
    List<SuiteNeed> clocks =
        Stream.concat(file.needs().stream(), found.stream())
            .map(KeptNeed::need)
            .filter(need -> need.kind() == SuiteNeed.Kind.ORDINARY_CLOCK)
            .toList();
    try (var experiment = Experiment.on(Plan.of(rerun), clocks, notices, cancellation)) {
      return Stream.concat(
              file.needs().stream(),
              found.stream()
                  .map(kept -> KeptNeed.of(ShortestLeadUp.of(kept.need(), experiment), project)))
          .distinct()
          .toList();
    }
  }

  private RunResult run(Map<AcceptedLine, Integer> lines, AcceptLoop.Way way, boolean verbose) {
    write(lines, file.needs());
    Options options = verbose ? rerun.with(Flag.VERBOSE) : rerun;
    return switch (way) {
      case ONE_ENGINE ->
          run(
              options.with(Flag.ENGINES, "1"),
              "Running the tests in one engine, to see what varies.");
      case BACKWARDS ->
          run(
              options.with(Flag.ORDER, "reversed"),
              "Running them backwards, to see which messages move.");
      case USUAL -> run(options, "Running them as usual, with the new lines.");
    };
  }

  private RunResult run(Options options, String notice) {
    notices.accept(notice);
    List<Reporter> reporters =
        options.has(Flag.ORDER) && !rerun.has(Flag.ORDER)
            ? List.of()
            : List.of(Reporters.result(options, Reporter.ofNotices(notices)));
    RunResult result = new Pipeline(options, reporters, cancellation).run();
    if (result.interrupted()) {
      throw new CancellationException();
    }
    return result;
  }

  private void write(Map<AcceptedLine, Integer> lines, List<KeptNeed> needs) {
    try {
      file.write(lines, needs);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void forgetLocalNeeds() {
    try {
      Confirmed.update(State.of(project), project, Confirmed::withoutNeeds);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
