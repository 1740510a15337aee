package dev.umpire.judge.journal;

import dev.umpire.model.CaseResult;
import dev.umpire.model.Finding;
import dev.umpire.model.Job;
import dev.umpire.model.PlainOrder;
import dev.umpire.model.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Writes one worker's progress down as its attempts, and what it found outside them. */
public final class LaneRecorder {
  private record Running(Job job, double since, JobRecorder recorder) {}

  private final int lane;
  private final PlainOrder order;
  private final List<Attempt> attempts = new ArrayList<>();
  private final List<Finding> outside = new ArrayList<>();
  private MessageLog betweenJobs = new MessageLog();
  private @Nullable Running running;
  private boolean lost;
  private boolean closedByItself;

  public LaneRecorder(int lane, PlainOrder order) {
    this.lane = lane;
    this.order = order;
  }

  public void start(Job job, double now, BiConsumer<CaseResult, List<Finding>> caseEnded) {
    // Between its suites an engine runs no frame, and only loads more of them.
    takeOutside(Finding.START);
    running = new Running(job, now, new JobRecorder(job, caseEnded));
    lost = false;
  }

  /** Returns the attempt that this ends, if it ends one. */
  public Optional<Attempt> hear(Progress progress, double now) {
    if (running == null) {
      betweenJobs.hear(progress);
    } else if (progress instanceof Progress.JobFinished end) {
      lost = end.cutShort();
      return Optional.of(end(running, running.recorder().finish(end), now, true));
    } else {
      running.recorder().hear(progress);
    }
    return Optional.empty();
  }

  /** Returns the attempt that was cut off, if one was. */
  public Optional<Attempt> close(boolean byItself, double now) {
    closedByItself = byItself;
    takeOutside(attempts.isEmpty() ? Finding.START : Finding.EXIT);
    return Optional.ofNullable(running)
        .map(cutOff -> end(cutOff, cutOff.recorder().abandon(), now, false));
  }

  public Optional<Job> running() {
    return Optional.ofNullable(running).map(Running::job);
  }

  public LaneLog log() {
    return new LaneLog(lane, order, attempts, outside, closedByItself && !lost);
  }

  private Attempt end(Running ended, JobReport report, double now, boolean finished) {
    running = null;
    attempts.add(new Attempt(ended.job(), lane, ended.since(), now, report, finished));
    return attempts.getLast();
  }

  private void takeOutside(String place) {
    betweenJobs
        .judge(List.of(), true)
        .forEach(finding -> outside.add(finding.ownedBy(null, null, place)));
    betweenJobs = new MessageLog();
  }
}
