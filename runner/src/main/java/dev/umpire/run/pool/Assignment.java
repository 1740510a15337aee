package dev.umpire.run.pool;

import dev.umpire.model.Job;
import dev.umpire.schedule.Unit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The jobs that one lane has been given, and how far it has come with them. */
final class Assignment {
  private final Deque<Job> unbegun = new ArrayDeque<>();
  private final Deque<Job> chain = new ArrayDeque<>();
  private final List<Job> begun = new ArrayList<>();
  private List<Unit> held = List.of();
  private @Nullable Job current;
  private boolean cutShort;

  /** Takes units over. A chain's jobs are handed on batch by batch. */
  void take(List<Unit> units) {
    held = units;
    units.forEach(unit -> (unit.chain() ? chain : unbegun).addAll(unit.jobs()));
  }

  /** Makes a batch of the chain's next jobs, as far as they suit the worker. */
  void advanceChain(int limit, Predicate<Job> suits) {
    while (!chain.isEmpty() && unbegun.size() < limit && suits.test(chain.getFirst())) {
      unbegun.add(chain.removeFirst());
    }
  }

  List<Job> batch() {
    return List.copyOf(unbegun);
  }

  void started(int number) {
    for (Job job : unbegun) {
      if (job.number() == number) {
        current = job;
        begun.add(job);
      }
    }
    unbegun.removeIf(job -> job.number() == number);
  }

  void finished(boolean processLost) {
    current = null;
    cutShort |= processLost;
    if (unbegun.isEmpty() && held.stream().noneMatch(Unit::chain)) {
      held = List.of();
    }
  }

  /** Puts what a lost process left of its job before the jobs that were to follow it. */
  void resumeWith(Job rest) {
    unbegun.addFirst(rest);
  }

  Optional<Job> current() {
    return Optional.ofNullable(current);
  }

  boolean batchIsDone() {
    return current == null && unbegun.isEmpty();
  }

  boolean wasCutShort() {
    return cutShort;
  }

  List<Unit> held() {
    return held;
  }

  List<Job> begun() {
    return begun;
  }

  /** What is left for another worker, in order. */
  List<Job> leftOver() {
    return Stream.concat(unbegun.stream(), chain.stream()).toList();
  }
}
