package dev.umpire.model;

import java.util.List;
import java.util.Map;

/**
 * What a driver tells of its lane, in order. Whatever falls between a job's start and its finish is
 * that job's, and whatever falls after a case's start is that case's.
 */
public sealed interface Progress {
  record JobStarted(int job) implements Progress {}

  /**
   * A case or a row began. An empty name stands for the test itself.
   *
   * @param row {@link Part#NO_ROW} for a case without rows
   */
  record CaseStarted(String name, int row) implements Progress {}

  /** How many rows a case has in all, whichever of them this job runs. */
  record RowsFound(String name, int count) implements Progress {}

  /**
   * The case that began last has ended. It fails if the judge holds any finding against it.
   *
   * @param status passed, failed or skipped
   * @param note why it was skipped; may be empty
   */
  record CaseFinished(Status status, double seconds, String note) implements Progress {}

  /** An engine printed an error or a warning. */
  record Printed(EngineMessage message) implements Progress {}

  /** The framework says that the case dealt with one message of this text. */
  record Handled(String text) implements Progress {}

  record Found(Finding finding) implements Progress {}

  /** Lines for a reader to see with the test. The whole output is in the lane's log. */
  record Output(String text) implements Progress {}

  /** A remark that fails nothing. */
  record Noted(String text) implements Progress {}

  /** A screenshot, a log or a report, by its absolute path. */
  record Attached(String title, String path) implements Progress {}

  /** A stretch on the test's own timeline, in seconds from the job's start. */
  record Span(String track, String title, double start, double seconds, boolean failed)
      implements Progress {}

  /**
   * What the locked clock did for the job.
   *
   * @param waited whether a case waited on it
   * @param realTimeCause the line that made frames keep real time; may be empty
   */
  record ClockUsed(double skippedSeconds, boolean waited, String realTimeCause)
      implements Progress {}

  /**
   * From here on, the case or hook in hand may go otherwise than on the ordinary clock.
   *
   * @param overran whether its frames took longer than they lasted, so that not even a pass stands
   */
  record Waited(boolean overran) implements Progress {}

  /**
   * Under coverage, what ran since this was last said.
   *
   * @param points each file's points that ran, by index
   * @param unswapped the scripts that the engine could not put probes in
   */
  record Covered(Map<String, List<Integer>> points, List<String> unswapped) implements Progress {}

  /** The game registers this entry, and names these tests or cases as covering it. */
  record Registered(String guard, String entry, List<String> coveredBy) implements Progress {}

  /**
   * The job that began last has ended.
   *
   * @param cutShort whether its process was lost, so that the cases not yet begun need a new one
   */
  record JobFinished(double seconds, boolean cutShort) implements Progress {}
}
