package dev.umpire.judge.journal;

import java.util.List;
import java.util.Set;

/**
 * What one call to run some tests came to.
 *
 * @param replayed the lane whose conditions a replay repeats; otherwise 0
 * @param unfinished the tests that have a job which never ran to its end
 * @param exposed the failed tests that something beside them could have disturbed
 */
public record Round(
    Purpose purpose,
    int replayed,
    List<LaneLog> lanes,
    Set<String> unfinished,
    Set<String> exposed) {
  public enum Purpose {
    /** Runs tests as fast as it can. A later such round replaces what an earlier says of a test. */
    FIRST,
    /** Runs failed tests again under {@code --retries}. A case that passes in it has passed. */
    RETRY,
    /** Runs a plain order in one engine, with nothing beside it. */
    PLAIN,
    /**
     * Runs one suite by itself, on the ordinary clock. It can confirm a failure, but overturns
     * none.
     */
    ALONE,
    /** Repeats what an engine ran, to see whether its failure comes back. */
    REPLAY,
    /** The same, with the engines that ran beside it. */
    REPLAY_BESIDE
  }

  public List<Attempt> attempts() {
    return lanes.stream().flatMap(lane -> lane.attempts().stream()).toList();
  }

  public boolean isReplay() {
    return purpose != Purpose.FIRST && purpose != Purpose.RETRY && purpose != Purpose.PLAIN;
  }
}
