package dev.umpire.run.execution;

import dev.umpire.judge.journal.Round;
import dev.umpire.model.Job;
import java.util.List;

/** Runs tests under given conditions. Confirming, bisecting and accepting need nothing else. */
public interface Runner {
  /**
   * What to run, and how.
   *
   * @param replayed the lane whose conditions a replay repeats; otherwise 0
   * @param dealt jobs for whichever workers come free; a long one may be split
   * @param chains each is run in order by a new worker of its own, side by side with the others
   * @param goesOnTo a test that is reached even if a failure is to stop the round; may be empty
   */
  record Request(
      Round.Purpose purpose,
      int replayed,
      List<Job> dealt,
      List<List<Job>> chains,
      boolean stopsAtFailure,
      String goesOnTo) {
    public static Request ofDealt(Round.Purpose purpose, List<Job> dealt, boolean stopsAtFailure) {
      return new Request(purpose, 0, dealt, List.of(), stopsAtFailure, "");
    }

    public static Request ofChains(Round.Purpose purpose, int replayed, List<List<Job>> chains) {
      return new Request(purpose, replayed, List.of(), chains, false, "");
    }
  }

  /** Blocks until every worker has ended. */
  Round run(Request request);

  boolean isCancelled();

  /** Shows a line to the user at once. */
  void notice(String text);
}
