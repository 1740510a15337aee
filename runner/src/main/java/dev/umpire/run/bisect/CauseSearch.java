package dev.umpire.run.bisect;

import dev.umpire.judge.Rules;
import dev.umpire.judge.journal.Round;
import dev.umpire.model.Finding;
import dev.umpire.model.Job;
import dev.umpire.model.Part;
import dev.umpire.model.Picked;
import dev.umpire.model.PlainOrder;
import dev.umpire.model.Words;
import dev.umpire.run.bisect.FailureCause.Kind;
import dev.umpire.run.confirm.Confirmer;
import dev.umpire.run.execution.Runner;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs a case under one condition after another, until one decides whether it fails. */
public final class CauseSearch {
  /** How often both sides of a cause must go the same way, or else it is chance. */
  private static final int STEADY = 3;

  private static final int TRIES_FOR_CHANCE = 8;

  /**
   * What a run that saw the failure says of its conditions. The lists may be empty.
   *
   * @param onlyPrinted whether the failure was an engine's message, which otherwise counts as none
   */
  public record Sighting(List<Picked> ranAfter, List<Picked> ranBeside, boolean onlyPrinted) {}

  private final Runner runner;
  private final Rules rules;
  private final Confirmer.Chains chains;
  private final PlainOrder order;
  private final Picked target;
  private final Picked withEarlierCases;
  private final Sighting seen;

  /** The target is a suite of the order, or some of its cases. */
  public CauseSearch(
      Runner runner,
      Rules rules,
      Confirmer.Chains chains,
      PlainOrder order,
      Picked target,
      Sighting seen) {
    this.runner = runner;
    this.rules = rules;
    this.chains = chains;
    this.order = order;
    this.target = target;
    this.seen = seen;
    // Another suite's doing may reach the case only by way of those before it in its own.
    Stream<Part> earlier =
        target.test().whole().stream()
            .takeWhile(part -> !part.name().equals(target.parts().getFirst().name()));
    withEarlierCases =
        new Picked(target.test(), Stream.concat(earlier, target.parts().stream()).toList(), true);
  }

  public FailureCause find() {
    List<Picked> earlier = order.suites().subList(0, order.placeOf(target.id()));
    BooleanSupplier inRealTime =
        () -> fails("Alone, in real time", List.of(withEarlierCases), true, List.of());
    if (inRealTime.getAsBoolean()) {
      Predicate<List<Picked>> passesAfter = suites -> !failsAfter(suites, true);
      if (!earlier.isEmpty() && passesAfter.test(earlier)) {
        return ifSteady(
            inRealTime,
            () -> !passesAfter.test(earlier),
            () -> FailureCause.of(Kind.NEEDS_EARLIER, Bisection.smallest(earlier, passesAfter)));
      }
      return ifSteady(inRealTime, () -> false, () -> FailureCause.of(Kind.ITSELF, List.of()));
    }
    BooleanSupplier alone = () -> failsAfter(List.of(), false);
    if (alone.getAsBoolean()) {
      return ifSteady(alone, inRealTime, () -> FailureCause.of(Kind.CLOCK, List.of()));
    }
    List<Picked> others =
        order.suites().stream().filter(suite -> !suite.id().equals(target.id())).toList();
    for (List<Picked> before :
        Stream.of(seen.ranAfter(), earlier, others, others.reversed())
            .filter(some -> !some.isEmpty())
            .distinct()
            .toList()) {
      if (failsAfter(before, false)) {
        return ifSteady(
            () -> failsAfter(before, false),
            alone,
            () ->
                FailureCause.of(
                    Kind.SUFFERS_FROM_EARLIER,
                    Bisection.smallest(before, some -> failsAfter(some, false))));
      }
    }
    List<Part> parts = target.parts();
    var share =
        new Picked(
            target.test(),
            target.whole() ? parts.subList(parts.size() / 2, parts.size()) : parts,
            true);
    BooleanSupplier split =
        () -> fails("Without the cases before it", List.of(share), false, List.of());
    if (!share.parts().equals(withEarlierCases.parts()) && split.getAsBoolean()) {
      return ifSteady(split, alone, () -> FailureCause.of(Kind.SPLIT, List.of()));
    }
    List<Picked> neighbours = seen.ranBeside().isEmpty() ? others : seen.ranBeside();
    Predicate<List<Picked>> failsBeside =
        suites ->
            fails(
                "Beside " + Words.count(suites.size(), "suite"),
                List.of(withEarlierCases),
                false,
                suites);
    if (!neighbours.isEmpty() && failsBeside.test(neighbours)) {
      return ifSteady(
          () -> failsBeside.test(neighbours),
          alone,
          () -> FailureCause.of(Kind.NEIGHBOUR, Bisection.smallest(neighbours, failsBeside)));
    }
    boolean sometimes = IntStream.range(0, TRIES_FOR_CHANCE).anyMatch(_ -> alone.getAsBoolean());
    return FailureCause.of(
        sometimes ? Kind.CHANCE : Kind.NEVER_FAILS, sometimes ? List.of() : others);
  }

  /** Each side has gone its way once already. */
  private static FailureCause ifSteady(
      BooleanSupplier failing, BooleanSupplier passing, Supplier<FailureCause> cause) {
    boolean steady =
        IntStream.range(1, STEADY).allMatch(_ -> failing.getAsBoolean())
            && IntStream.range(1, STEADY).noneMatch(_ -> passing.getAsBoolean());
    return steady ? cause.get() : FailureCause.of(Kind.CHANCE, List.of());
  }

  private boolean failsAfter(List<Picked> before, boolean ordinaryClock) {
    return fails(
        before.isEmpty() ? "Alone" : "After " + Words.count(before.size(), "suite"),
        Stream.concat(before.stream(), Stream.of(withEarlierCases)).toList(),
        ordinaryClock,
        List.of());
  }

  private boolean fails(
      String how, List<Picked> suites, boolean ordinaryClock, List<Picked> beside) {
    List<List<Job>> engines =
        Stream.of(suites, beside)
            .filter(some -> !some.isEmpty())
            .map(some -> chains.of(order, some, some, ordinaryClock))
            .toList();
    Round round = runner.run(Runner.Request.ofChains(Round.Purpose.REPLAY, 0, engines));
    if (runner.isCancelled()) {
      throw new CancellationException();
    }
    boolean failed =
        round.attempts().stream()
            .filter(attempt -> attempt.id().equals(target.id()))
            .flatMap(attempt -> rules.against(attempt).stream())
            .anyMatch(found -> isTheTargets(found) && (seen.onlyPrinted() || !found.acceptable()));
    runner.notice(how + ": it " + (failed ? "fails" : "passes"));
    return failed;
  }

  private boolean isTheTargets(Finding finding) {
    String id = finding.caseId();
    return id == null
        || target.parts().stream()
            .anyMatch(
                part ->
                    (id + ":").startsWith(target.test().caseId(part.name(), Part.NO_ROW) + ":"));
  }
}
