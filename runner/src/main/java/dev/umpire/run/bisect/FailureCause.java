package dev.umpire.run.bisect;

import dev.umpire.model.Picked;
import java.util.List;

/**
 * Why a case fails in some runs and passes in others.
 *
 * @param suites the fewest other suites that it takes, where it takes any
 */
public record FailureCause(Kind kind, List<String> suites) {
  public enum Kind {
    /** It fails however it is run. */
    ITSELF,
    SUFFERS_FROM_EARLIER,
    NEEDS_EARLIER,
    NEIGHBOUR,
    SPLIT,
    CLOCK,
    CHANCE,
    NEVER_FAILS
  }

  static FailureCause of(Kind kind, List<Picked> suites) {
    return new FailureCause(kind, suites.stream().map(Picked::id).toList());
  }
}
