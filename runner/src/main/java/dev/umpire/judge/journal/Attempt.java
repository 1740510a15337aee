package dev.umpire.judge.journal;

import dev.umpire.model.Job;

/**
 * One go at a job.
 *
 * @param started in seconds from the run's start, as is the end
 * @param finished false when the run was stopped first
 */
public record Attempt(
    Job job, int lane, double started, double ended, JobReport report, boolean finished) {
  public String id() {
    return job.test().id();
  }

  public boolean overlaps(Attempt other) {
    return lane != other.lane && started < other.ended && other.started < ended;
  }
}
