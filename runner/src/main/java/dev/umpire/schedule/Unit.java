package dev.umpire.schedule;

import dev.umpire.model.Job;
import dev.umpire.model.Layer;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * What is dealt as one: a job, or a chain of jobs for a worker of their own.
 *
 * @param seconds what it is expected to take
 * @param timed whether that comes from history and not from a guess
 * @param idle whether history shows that it mostly waits
 */
public record Unit(
    List<Job> jobs,
    Kind kind,
    boolean chain,
    double seconds,
    boolean timed,
    boolean idle,
    boolean exclusive,
    Set<String> locks) {

  /** Chains, then the cheaper layer, then the longer unit. Jobs' numbers settle ties. */
  public static final Comparator<Unit> ORDER =
      Comparator.comparing((Unit unit) -> !unit.chain())
          .thenComparing(Unit::layer)
          .thenComparingDouble(unit -> unit.chain() ? 0 : -unit.seconds())
          .thenComparingInt(unit -> unit.first().number());

  /** Units of one kind can share a worker. */
  public record Kind(String driver, String key, boolean engine, boolean window) {}

  public Job first() {
    return jobs.getFirst();
  }

  Unit changing(UnaryOperator<Job> change) {
    return new Unit(
        List.of(change.apply(first())), kind, chain, seconds, timed, idle, exclusive, locks);
  }

  public Layer layer() {
    return first().test().layer();
  }
}
