package dev.umpire.judge;

import dev.umpire.judge.journal.Attempt;
import dev.umpire.judge.journal.LaneLog;
import dev.umpire.judge.journal.Round;
import dev.umpire.model.Finding;
import dev.umpire.model.Picked;
import dev.umpire.model.SuiteNeed;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that went wrong in an engine, with the conditions that it went wrong under.
 *
 * @param attempt absent when it came at the engine's start or exit
 */
public record Failure(
    Round round, LaneLog lane, @Nullable Attempt attempt, List<Finding> findings) {
  /** The suite's id, or where it landed. */
  public String subject() {
    return attempt != null ? attempt.id() : "the engine's " + findings.getFirst().hook();
  }

  /** What its engine had run up to it. */
  public List<Attempt> leadUp() {
    if (attempt == null) {
      return isAtStart() ? lane.attempts().stream().limit(1).toList() : lane.attempts();
    }
    return lane.attempts().stream()
        .filter(earlier -> earlier.started() <= attempt.started())
        .toList();
  }

  /** What each other worker had run up to the end of the last thing that it ran meanwhile. */
  public List<List<Attempt>> neighbours() {
    List<Attempt> during = attempt != null ? List.of(attempt) : leadUp();
    return round.lanes().stream()
        .filter(other -> other.lane() != lane.lane())
        .map(
            other ->
                other.attempts().reversed().stream()
                    .dropWhile(
                        theirs -> attempt != null && during.stream().noneMatch(theirs::overlaps))
                    .toList()
                    .reversed())
        .filter(attempts -> !attempts.isEmpty())
        .toList();
  }

  /** Whether something that ran beside it could have caused it. */
  public boolean mayBeANeighbours() {
    if (attempt != null) {
      return round.exposed().contains(attempt.id()) && !neighbours().isEmpty();
    }
    // Two engines may contend for a port as they start, and then one of them gets it.
    return isAtStart()
        && round.lanes().stream()
            .anyMatch(other -> other.order().equals(lane.order()) && !isAmong(other.outside()));
  }

  /** Whether it is a test's, and more than {@code umpire accept} would take. */
  public boolean isSerious() {
    return attempt != null && Findings.anySerious(findings);
  }

  /** It came on the locked clock, in the first engine. */
  public boolean onlyTheClockIsInDoubt() {
    return attempt != null && mayBeTheClocks() && (isInPlainOrder() || attempt.job().repeated());
  }

  boolean mayBeTheClocks() {
    return attempt != null && findings.stream().allMatch(attempt.report()::mayBeTheClocks);
  }

  /** Whether its engine had loaded and run just what the plain run has by then. */
  public boolean isInPlainOrder() {
    if (round.purpose() == Round.Purpose.PLAIN) {
      return true;
    }
    if (attempt != null) {
      return leadUp().size() <= lane.plainAttempts();
    }
    return isAtStart()
        ? lane.loadedAll() || lane.attempts().isEmpty()
        : lane.plainAttempts() == lane.order().suites().size();
  }

  /**
   * A suite that is written wrongly is so in any engine. Whether one loads can depend on others.
   */
  boolean isCertain() {
    return attempt != null
        && findings.stream()
            .anyMatch(
                found ->
                    found.kind() == Finding.Kind.INVALID_TEST
                        || (found.kind() == Finding.Kind.LOAD && lane.loadedAll()));
  }

  boolean isAmong(List<Finding> others) {
    return findings.stream()
        .anyMatch(own -> others.stream().anyMatch(other -> Findings.areAlike(own, other)));
  }

  boolean isAtStart() {
    return attempt == null && Finding.START.equals(findings.getFirst().hook());
  }

  /** What would have spared it, given that it comes back under its first conditions. */
  Optional<SuiteNeed> need(boolean onlyBesideOthers) {
    List<Picked> suites = lane.order().suites();
    String first = suites.getFirst().id();
    if (attempt == null) {
      return Optional.of(new SuiteNeed(suites.getLast().id(), SuiteNeed.Kind.FOLLOWS, first))
          .filter(_ -> suites.size() > 1);
    }
    if (onlyBesideOthers) {
      return Optional.of(SuiteNeed.of(attempt.id(), SuiteNeed.Kind.ALONE));
    }
    if (!lane.order().isWhole(attempt.job())) {
      return Optional.of(SuiteNeed.of(attempt.id(), SuiteNeed.Kind.WHOLE));
    }
    return Optional.of(
        onlyTheClockIsInDoubt()
            ? SuiteNeed.of(attempt.id(), SuiteNeed.Kind.ORDINARY_CLOCK)
            : new SuiteNeed(attempt.id(), SuiteNeed.Kind.FOLLOWS, first));
  }
}
