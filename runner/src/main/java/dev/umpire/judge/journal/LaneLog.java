package dev.umpire.judge.journal;

import dev.umpire.model.Finding;
import dev.umpire.model.PlainOrder;
import java.util.List;

/**
 * All that one worker did: for suites, one engine.
 *
 * @param order the plain run whose suites it was opened for
 * @param outside what it found at its start and at its exit
 * @param exitSeen whether it ended in good order, so that it had its chance to leak
 */
public record LaneLog(
    int lane, PlainOrder order, List<Attempt> attempts, List<Finding> outside, boolean exitSeen) {
  /** Whether it loaded every suite before it ran any, as the plain run does. */
  public boolean loadedAll() {
    return order.suites().size() == 1
        || (!attempts.isEmpty()
            && attempts.getFirst().job().loadFirst().size() >= order.suites().size());
  }

  /** How many of its attempts, from the first, are just those that the plain run makes. */
  public int plainAttempts() {
    int count = 0;
    while (loadedAll()
        && count < attempts.size()
        && order.placeOf(attempts.get(count).id()) == count
        && order.isWhole(attempts.get(count).job())) {
      count++;
    }
    return count;
  }
}
