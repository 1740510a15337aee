package dev.umpire.run.planning;

import dev.umpire.config.Flag;
import dev.umpire.model.Job;
import dev.umpire.model.Layer;
import dev.umpire.model.Picked;
import dev.umpire.model.PlainOrder;
import dev.umpire.model.SuiteNeed;
import dev.umpire.model.TestSpec;
import dev.umpire.run.Plan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the selected suites in their frameworks' orders, each with what it is known to need. */
public final class PlainOrders {
  private final Plan plan;
  private final List<PlainOrder> orders = new ArrayList<>();
  private final List<String> givenAWindow = new ArrayList<>();
  private final Set<String> needsWhole = new HashSet<>();
  private final Map<String, PlainOrder> bySuite = new HashMap<>();

  public PlainOrders(Plan plan, List<SuiteNeed> needs) {
    this.plan = plan;
    Optional<UnaryOperator<List<Picked>>> asked = Order.of(plan.options());
    // What history or a shard leaves out of a run is still part of the plain one.
    Map<List<Object>, List<Picked>> byEngine =
        plan.named().picked().stream()
            .filter(picked -> picked.test().layer().isSuite())
            .collect(
                Collectors.groupingBy(
                    picked -> plan.workerKey(picked.test().windowed().onOrdinaryClock()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    for (List<Picked> suites : byEngine.values()) {
      if (asked.isPresent() && suites.getFirst().test().layer() == Layer.SUITE) {
        suites.stream()
            .filter(
                picked ->
                    !picked.test().needs().window()
                        && suites.stream().anyMatch(any -> any.test().needs().window()))
            .forEach(picked -> givenAWindow.add(picked.id()));
        add(
            inOneEngine(asked.get().apply(suites)),
            needs.stream().filter(need -> need.kind() == SuiteNeed.Kind.ORDINARY_CLOCK).toList());
      } else if (plan.options().has(Flag.ISOLATE)) {
        suites.forEach(suite -> add(List.of(suite), needs));
      } else {
        List<Picked> ordered = plan.suites().inFrameworkOrder(suites);
        add(
            ordered,
            Stream.concat(needs.stream(), plan.suites().needsOf(ordered).stream()).toList());
      }
    }
  }

  public List<PlainOrder> all() {
    return orders;
  }

  /**
   * The suites that an order which was asked for puts in a windowed engine, though they need none.
   */
  public List<String> givenAWindow() {
    return givenAWindow;
  }

  public PlainOrder of(String test) {
    return bySuite.getOrDefault(test, PlainOrder.NONE);
  }

  /** The suites as one engine can run them: it has one display, and one clock. */
  public List<Picked> inOneEngine(List<Picked> suites) {
    boolean window = suites.stream().anyMatch(picked -> picked.test().needs().window());
    List<Picked> shown =
        window ? suites.stream().map(picked -> picked.with(TestSpec::windowed)).toList() : suites;
    return shown.stream().map(picked -> plan.workerKey(picked.test())).distinct().count() > 1
        ? shown.stream().map(picked -> picked.with(TestSpec::onOrdinaryClock)).toList()
        : shown;
  }

  /** The jobs that have one new engine load these suites of the order, and then run them. */
  public List<Job> chain(
      PlainOrder order, List<Picked> load, List<Picked> suites, boolean ordinaryClock) {
    List<Job> jobs = new ArrayList<>();
    for (Picked suite :
        inOneEngine(
            ordinaryClock
                ? suites.stream().map(picked -> picked.with(TestSpec::onOrdinaryClock)).toList()
                : suites)) {
      jobs.add(Job.of(suite, order).loading(jobs.isEmpty() ? load : List.of()));
    }
    return jobs;
  }

  /** The jobs for these tests, in their orders, with the earlier suites that they must follow. */
  public List<Job> jobs(List<Picked> tests) {
    Map<String, Picked> due = new HashMap<>();
    tests.forEach(picked -> due.put(picked.id(), picked));
    List<Job> jobs = new ArrayList<>();
    tests.stream()
        .filter(picked -> !bySuite.containsKey(picked.id()))
        .forEach(picked -> jobs.add(Job.of(picked, PlainOrder.NONE)));
    for (PlainOrder order : orders) {
      Deque<Job> own = new ArrayDeque<>();
      boolean followed = false;
      for (Picked suite : order.suites().reversed()) {
        Picked wanted = due.get(suite.id());
        if (wanted != null || followed) {
          own.addFirst(
              Job.of(suite, order)
                  .withParts(
                      wanted == null || followed || needsWhole.contains(suite.id())
                          ? suite.parts()
                          : wanted.parts()));
        }
        followed = (wanted != null || followed) && order.isJoined(suite.id());
      }
      jobs.addAll(own);
    }
    return jobs;
  }

  private void add(List<Picked> ordered, List<SuiteNeed> needs) {
    List<Picked> suites = new ArrayList<>(ordered);
    var places = new PlainOrder(ordered, Set.of());
    Set<String> joined = new HashSet<>();
    for (SuiteNeed need : needs) {
      int place = places.placeOf(need.suite());
      if (place >= 0) {
        int earlier = places.placeOf(need.earlier());
        switch (need.kind()) {
          case WHOLE -> suites.set(place, suites.get(place).with(TestSpec::together));
          case ALONE -> suites.set(place, suites.get(place).with(TestSpec::exclusive));
          case ORDINARY_CLOCK ->
              suites.set(place, suites.get(place).with(TestSpec::onOrdinaryClock));
          case FOLLOWS -> {
            for (int between = earlier + 1; earlier >= 0 && between <= place; between++) {
              joined.add(suites.get(between).id());
            }
          }
        }
        if (need.kind() == SuiteNeed.Kind.WHOLE) {
          needsWhole.add(need.suite());
        }
      }
    }
    int start = 0;
    for (int end = 1; end <= suites.size(); end++) {
      if (end == suites.size() || !joined.contains(suites.get(end).id())) {
        if (end - start > 1) {
          List<Picked> block = suites.subList(start, end);
          Collections.copy(
              block,
              inOneEngine(block).stream().map(picked -> picked.with(TestSpec::together)).toList());
        }
        start = end;
      }
    }
    var order = new PlainOrder(suites, joined);
    orders.add(order);
    suites.forEach(suite -> bySuite.put(suite.id(), order));
  }
}
