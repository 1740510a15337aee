package dev.umpire.run.bisect;

import static java.util.Objects.requireNonNull;

import dev.umpire.config.Options;
import dev.umpire.judge.Findings;
import dev.umpire.model.Finding;
import dev.umpire.model.Picked;
import dev.umpire.model.PlainOrder;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import dev.umpire.model.UmpireException;
import dev.umpire.model.Words;
import dev.umpire.run.Plan;
import dev.umpire.run.execution.Cancellation;
import dev.umpire.run.execution.Experiment;
import dev.umpire.run.planning.LastResult;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds why a case of a project fails in some runs. */
public final class Bisect {
  private Bisect() {}

  /**
   * The options select the one suite, or some cases of it.
   *
   * @param recorded a run that may have seen it fail, here or on another machine. With no
   *     selection, its first failure is the one to explain
   */
  public static FailureCause find(
      Options asked,
      Optional<RunResult> recorded,
      Consumer<String> notices,
      Cancellation cancellation) {
    Options options =
        asked.selection().isEmpty() ? asked.selecting(firstFailure(recorded, notices)) : asked;
    List<Picked> selected = Plan.of(options).tests();
    if (selected.size() != 1 || !selected.getFirst().test().layer().isSuite()) {
      throw new UmpireException(
          "bisect needs one suite or case, but that selects "
              + Words.count(selected.size(), "test")
              + ".",
          "Name it as umpire test prints it, such as tests/a_test.gd:test_x.");
    }
    Picked target = selected.getFirst();
    try (var experiment =
        Experiment.on(
            everySuite(options, target.id(), recorded), List.of(), notices, cancellation)) {
      PlainOrder order = experiment.orders().of(target.id());
      return new CauseSearch(
              experiment.runner(),
              experiment.rules(),
              experiment.orders()::chain,
              order,
              target,
              sighting(target.id(), order, recorded))
          .find();
    }
  }

  private static List<String> firstFailure(Optional<RunResult> recorded, Consumer<String> notices) {
    String id =
        recorded.stream()
            .flatMap(run -> run.tests().stream())
            .filter(test -> test.layer().isSuite())
            .sorted(Comparator.comparingDouble(TestResult::startedAfter))
            .flatMap(test -> test.findings().stream())
            .min(Comparator.comparing(Finding::acceptable))
            .map(
                finding ->
                    Objects.requireNonNullElse(finding.caseId(), requireNonNull(finding.test())))
            .orElseThrow(
                () ->
                    new UmpireException(
                        "No suite failed in that run, and no case is named.",
                        "Name one: umpire bisect tests/a_test.gd:test_x"));
    notices.accept("The first failure is " + id);
    return List.of(id);
  }

  private static CauseSearch.Sighting sighting(
      String id, PlainOrder order, Optional<RunResult> recorded) {
    List<TestResult> tests = recorded.map(RunResult::tests).orElse(List.of());
    TestResult own =
        tests.stream()
            .filter(test -> test.id().equals(id) && test.status() == Status.FAILED)
            .findFirst()
            .orElse(null);
    if (own == null) {
      return new CauseSearch.Sighting(List.of(), List.of(), false);
    }
    Function<Stream<String>, List<Picked>> suites =
        ids ->
            ids.distinct()
                .filter(each -> order.placeOf(each) >= 0 && !each.equals(id))
                .map(each -> order.suites().get(order.placeOf(each)))
                .toList();
    Stream<String> beside =
        tests.stream()
            .filter(
                test ->
                    test.lane() != own.lane()
                        && test.startedAfter() < own.startedAfter() + own.seconds()
                        && own.startedAfter() < test.startedAfter() + test.seconds())
            .map(TestResult::id);
    return new CauseSearch.Sighting(
        suites.apply(own.evidence().ranAfter().stream()),
        suites.apply(beside),
        !Findings.anySerious(own.findings()));
  }

  private static Plan everySuite(Options options, String id, Optional<RunResult> recorded) {
    Plan plan = Plan.of(options.selecting(List.of()));
    if (plan.tests().stream().anyMatch(picked -> picked.id().equals(id))) {
      return plan;
    }
    // It lies outside the folders that are searched, so its neighbours are those that it ran with.
    return Plan.of(
        recorded
            .filter(run -> run.tests().stream().anyMatch(result -> result.id().equals(id)))
            .map(
                run ->
                    LastResult.selecting(
                        options,
                        run.tests().stream().filter(result -> result.layer().isSuite()).toList()))
            .orElseGet(
                () -> options.selecting(List.of(id.substring(0, id.lastIndexOf('/') + 1), id))));
  }
}
