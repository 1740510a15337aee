package dev.umpire.run.confirm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.Findings;
import dev.umpire.judge.Judge;
import dev.umpire.judge.Rules;
import dev.umpire.judge.RunPlan;
import dev.umpire.judge.Verdict;
import dev.umpire.judge.Waivers;
import dev.umpire.judge.accepted.Accepted;
import dev.umpire.judge.journal.Journal;
import dev.umpire.judge.journal.LaneRecorder;
import dev.umpire.judge.journal.Round;
import dev.umpire.model.Capacity;
import dev.umpire.model.Clock;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import dev.umpire.model.Job;
import dev.umpire.model.Part;
import dev.umpire.model.Picked;
import dev.umpire.model.PlainOrder;
import dev.umpire.model.Progress;
import dev.umpire.model.Status;
import dev.umpire.model.TestSpec;
import dev.umpire.run.execution.Runner;
import dev.umpire.schedule.Stretches;
import dev.umpire.schedule.Unit;
import dev.umpire.schedule.Work;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A game whose engines are scripted, for the judge and all that runs over a {@link Runner}. Its
 * suites are given as words: a name, and after a colon what is planted in it.
 */
public final class ScriptedGame implements Runner {
  public static final Rules RULES = Rules.of(new Accepted(Map.of(), "/game"), Waivers.NONE);

  public final PlainOrder order;
  public final List<Round.Purpose> rounds = new ArrayList<>();

  private final Map<String, String> planted = new HashMap<>();
  private final Map<String, Double> seconds = new HashMap<>();
  private final Map<String, Integer> timesRun = new HashMap<>();
  private final int engines;
  private final Random random;
  private Rules rules = RULES;
  private int lanes;
  private int jobs;

  public ScriptedGame(String suites, int engines, long seed) {
    this.engines = engines;
    random = new Random(seed);
    List<Picked> all = new ArrayList<>();
    for (String word : suites.split(" +")) {
      String name = word.split(":")[0];
      planted.put(name, word.substring(Math.min(word.length(), name.length() + 1)));
      seconds.put(name, seed == 0 ? 1 : 0.2 + random.nextDouble());
      all.add(Work.whole(Work.suite(name, "test_one", "test_two")));
    }
    order = new PlainOrder(all, Set.of());
  }

  public static List<Job> chain(
      PlainOrder order, List<Picked> load, List<Picked> suites, boolean ordinaryClock) {
    return IntStream.range(0, suites.size())
        .mapToObj(
            i ->
                Job.of(
                        ordinaryClock
                            ? suites.get(i).with(TestSpec::onOrdinaryClock)
                            : suites.get(i),
                        order)
                    .loading(i == 0 ? load : List.of()))
        .toList();
  }

  /** As {@code umpire test} runs them. */
  public Verdict test(String... failedTogether) {
    var journal = new Journal();
    journal.add(run(Request.ofDealt(Round.Purpose.FIRST, jobs(order.suites()), false)));
    var retrier = new Retrier(plan(), journal, rules, this, this::jobs);
    var _ = retrier.retry();
    new Confirmer(plan(), journal, rules, this, ScriptedGame::chain, Set.of(failedTogether))
        .confirm();
    var _ = retrier.retry();
    return verdict(journal);
  }

  public ScriptedGame judgedWith(int retries, Waivers.Waiver... waivers) {
    rules =
        new Rules(RULES.accepted(), new Waivers(List.of(waivers)), Map.of(), retries, false, true);
    return this;
  }

  private List<Job> jobs(List<Picked> suites) {
    return suites.stream().map(suite -> Job.of(suite, order)).toList();
  }

  /** As the framework's own command line does. */
  public Verdict plainRun() {
    var journal = new Journal();
    journal.add(
        run(
            Request.ofChains(
                Round.Purpose.PLAIN,
                0,
                List.of(chain(order, order.suites(), order.suites(), true)))));
    return verdict(journal);
  }

  @Override
  public Round run(Request request) {
    rounds.add(request.purpose());
    List<Unit> units = new ArrayList<>();
    for (Job job : request.dealt()) {
      boolean split = planted.get(job.test().id()).equals("split") && engines > 1;
      for (List<Part> parts :
          split ? job.parts().stream().map(List::of).toList() : List.of(job.parts())) {
        units.add(
            new Unit(
                List.of(job.withParts(parts).numbered(++jobs)),
                new Unit.Kind("", "", true, false),
                false,
                1,
                true,
                false,
                false,
                Set.of()));
      }
    }
    var stretches = new Stretches(order, units);
    List<Engine> all = new ArrayList<>();
    request.chains().forEach(chain -> all.add(new Engine(chain, null)));
    for (int n = 0; n < engines && stretches.hasRoom(); n++) {
      all.add(new Engine(List.of(), stretches));
      all.getLast().pull();
    }
    for (double now = 0; all.stream().anyMatch(engine -> engine.open); now += 0.05) {
      assertThat(now).as("the round ends").isLessThan(1000);
      for (Engine engine : all) {
        engine.tick(now, all, request);
      }
    }
    Set<String> colliding =
        planted.keySet().stream()
            .filter(id -> planted.get(id).startsWith("beside="))
            .collect(Collectors.toSet());
    return new Round(
        request.purpose(),
        request.replayed(),
        all.stream().map(engine -> engine.recorder.log()).toList(),
        Set.of(),
        colliding);
  }

  @Override
  public boolean isCancelled() {
    return false;
  }

  @Override
  public void notice(String text) {}

  private RunPlan plan() {
    return new RunPlan(
        "/game",
        order.suites(),
        Map.of(),
        List.of(order),
        List.of(),
        List.of(),
        List.of(),
        true,
        false,
        null);
  }

  private Verdict verdict(Journal journal) {
    return Judge.verdict(
        plan(),
        journal,
        rules,
        new Judge.Ending(0, 0, false, new Capacity(1, 1, 1, "", ""), Map.of()));
  }

  private static Progress error(String text) {
    return new Progress.Printed(
        new EngineMessage(
            EngineMessage.Severity.ERROR,
            text,
            "res://game.gd",
            1,
            "core/a.cpp",
            "at: f (core/a.cpp:1)"));
  }

  private final class Engine {
    final int lane = ++lanes;
    final LaneRecorder recorder = new LaneRecorder(lane, order);
    final Deque<Job> queue;
    final Stretches stretches;
    final List<String> ran = new ArrayList<>();
    final Set<String> met = new HashSet<>();
    boolean open = true;
    boolean failed;
    boolean timerIsSet;
    Job running;
    double since;

    Engine(List<Job> chain, Stretches stretches) {
      queue = new ArrayDeque<>(chain);
      this.stretches = stretches;
      if (planted.containsValue("boot-error")
          || (planted.containsValue("boot-error-once") && lane == 2)) {
        recorder.hear(error("at the start"), 0);
      }
    }

    boolean pull() {
      Stretches.Turn turn = stretches.next(lane, engines == 1, true, _ -> true);
      turn.units().forEach(unit -> queue.add(unit.first()));
      return turn.waits();
    }

    void tick(double now, List<Engine> all, Request request) {
      if (running != null && now >= since + seconds.get(running.test().id())) {
        failed |= finish(now);
        if (failed
            && request.stopsAtFailure()
            && (request.goesOnTo().isEmpty() || ran.contains(request.goesOnTo()))) {
          open = false;
          recorder.close(false, now);
        }
      }
      if (open && running == null && !(queue.isEmpty() && stretches != null && pull())) {
        if (queue.isEmpty()) {
          exit(now);
        } else {
          running = queue.remove();
          since = now;
          met.clear();
          recorder.start(running, now, (_, _) -> {});
        }
      }
      all.stream()
          .filter(other -> other.running != null)
          .forEach(other -> met.add(other.running.test().id()));
    }

    boolean finish(double now) {
      Job job = running;
      running = null;
      String id = job.test().id();
      String what = planted.get(id);
      boolean locked = job.clock() != Clock.REAL;
      if (timerIsSet) {
        recorder.hear(error("late"), now);
      }
      for (Part part : job.parts()) {
        recorder.hear(new Progress.CaseStarted(part.name(), Part.NO_ROW), now);
        if (locked && List.of("clock", "slow", "slow-but-fine", "waits-broken").contains(what)) {
          recorder.hear(new Progress.Waited(what.startsWith("slow")), now);
        }
        boolean fails = part.name().equals("test_two") && fails(job, what, locked);
        recorder.hear(
            new Progress.CaseFinished(
                fails ? Status.FAILED : what.equals("skips") ? Status.SKIPPED : Status.PASSED,
                0,
                ""),
            now);
      }
      timerIsSet = what.equals("late-error");
      ran.add(id);
      List<Finding> against =
          rules.against(
              recorder.hear(new Progress.JobFinished(now - since, false), now).orElseThrow());
      if (stretches != null) {
        stretches.finished(job, now - since);
        if (!against.isEmpty()) {
          stretches.failed(lane, job, Findings.anySerious(against));
        }
      }
      return !against.isEmpty();
    }

    boolean fails(Job job, String what, boolean locked) {
      String other = what.substring(what.indexOf('=') + 1);
      int times = timesRun.merge(job.test().id(), 1, Integer::sum);
      return switch (what.split("=")[0]) {
        case "broken", "waits-broken" -> true;
        case "needs" -> !ran.contains(other);
        case "suffers" -> ran.contains(other);
        case "beside" -> met.contains(other);
        case "split" -> job.parts().size() < 2;
        case "clock" -> locked;
        case "slow" -> !locked;
        case "once" -> times == 1;
        case "every-other" -> times % 2 == 1;
        case "chance" -> random.nextInt(4) == 0;
        default -> false;
      };
    }

    void exit(double now) {
      if (timerIsSet && order.goesOnAfter(ran.getLast())) {
        recorder.hear(error("late"), now);
      }
      boolean leaks =
          ran.stream()
              .map(planted::get)
              .anyMatch(
                  what ->
                      what.equals("leak")
                          || (what.startsWith("leak-until=")
                              && !ran.contains(what.substring("leak-until=".length()))));
      if (leaks) {
        recorder.hear(new Progress.Found(Finding.of(Finding.Kind.LEAK, "An object")), now);
      }
      open = false;
      recorder.close(true, now);
      if (stretches != null) {
        stretches.closed(lane);
      }
    }
  }
}
