package dev.umpire.run;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.model.Event;
import dev.umpire.model.RunResult;
import dev.umpire.model.Words;
import dev.umpire.report.digest.Tally;
import dev.umpire.run.execution.Audience;
import dev.umpire.run.execution.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * {@code --repeat} and {@code --until-failure}: the same selection, shuffled and seeded anew each
 * time.
 */
public final class Rounds {
  private final Options options;
  private final Cancellation cancellation;

  public Rounds(Options options, Cancellation cancellation) {
    this.options = options;
    this.cancellation = cancellation;
  }

  public static boolean areAskedFor(Options options) {
    return options.has(Flag.REPEAT) || options.has(Flag.UNTIL_FAILURE) || options.has(Flag.SEED);
  }

  /**
   * The reporters hear of each round in a line, and then all of the last that failed, or else the
   * last.
   */
  public RunResult run(Audience audience) {
    long first =
        options
            .text(Flag.SEED)
            .map(Long::valueOf)
            .orElseGet(() -> java.util.concurrent.ThreadLocalRandom.current().nextLong(1_000_000));
    int most =
        options.count(Flag.REPEAT).orElse(options.has(Flag.UNTIL_FAILURE) ? Integer.MAX_VALUE : 1);
    List<Event> shown = List.of();
    List<String> failedSeeds = new ArrayList<>();
    RunResult kept;
    RunResult failure = null;
    int round = 0;
    do {
      String seed = Long.toString(first + round++);
      List<Event> events = new ArrayList<>();
      kept = round(seed, events);
      boolean failed = !kept.passed() && !kept.interrupted();
      audience.tell(
          new Event.Notice(
              "Round "
                  + round
                  + ", seed "
                  + seed
                  + ": "
                  + Tally.verdict(kept)
                  + " ("
                  + Words.seconds(kept.seconds())
                  + ")"));
      if (failed) {
        failedSeeds.add(seed);
        failure = kept;
      }
      shown = failed || failure == null ? events : shown;
    } while (round < most
        && !kept.interrupted()
        && (failure == null || !options.has(Flag.UNTIL_FAILURE)));

    String note =
        failedSeeds.isEmpty()
            ? "No failure in " + Words.count(round, "round") + ", from seed " + first + "."
            : failedSeeds.size()
                + " of "
                + Words.count(round, "round")
                + " failed. To run the one shown again: --seed "
                + failedSeeds.getLast();
    RunResult result = Objects.requireNonNullElse(failure, kept).adding(List.of(), List.of(note));
    shown.forEach(
        event ->
            audience.tell(
                event instanceof Event.RunFinished ? new Event.RunFinished(result) : event));
    return result;
  }

  private RunResult round(String seed, List<Event> events) {
    // One engine in a seeded order is what makes a round repeatable.
    Options once =
        options
            .with(Flag.SEED, seed)
            .with(Flag.FULL_TEST)
            .with(Flag.ORDER, options.text(Flag.ORDER).orElse(seed));
    // One that begins after a cancel ends at once as interrupted, and so do the rounds.
    return new Pipeline(once, List.of(events::add), cancellation).run();
  }
}
