package dev.umpire.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The suites that a framework's own command line would run in one engine, in its order. That run,
 * with every suite loaded first, the ordinary clock and nothing beside it, is the plain run: the
 * reference for every faster way to run them.
 */
public final class PlainOrder {
  /** For a test that has its processes to itself. */
  public static final PlainOrder NONE = new PlainOrder(List.of(), Set.of());

  private final List<Picked> suites;
  private final Set<String> joined;
  private final boolean goesOn;
  private final Map<String, Integer> places = new HashMap<>();

  /** A joined suite must share an engine with the one before it. */
  public PlainOrder(List<Picked> suites, Set<String> joined) {
    this(suites, joined, false);
  }

  /** For a remote worker, which knows only its batch and whether more suites follow that. */
  public PlainOrder(List<Picked> suites, Set<String> joined, boolean goesOn) {
    this.goesOn = goesOn;
    this.suites = suites;
    this.joined = joined;
    suites.forEach(suite -> places.put(suite.test().id(), places.size()));
  }

  public List<Picked> suites() {
    return suites;
  }

  public boolean isJoined(String suite) {
    return joined.contains(suite);
  }

  /** From 0; -1 for a suite that is not among them. */
  public int placeOf(String suite) {
    return places.getOrDefault(suite, -1);
  }

  /** Whether the job is all that the plain run runs of its suite. */
  public boolean isWhole(Job job) {
    int place = placeOf(job.test().id());
    return place >= 0 && suites.get(place).parts().equals(job.parts());
  }

  /** Whether the plain run would go on after this suite. */
  public boolean goesOnAfter(String suite) {
    return goesOn || (placeOf(suite) >= 0 && placeOf(suite) < suites.size() - 1);
  }
}
