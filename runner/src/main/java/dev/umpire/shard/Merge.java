package dev.umpire.shard;

import dev.umpire.judge.Findings;
import dev.umpire.judge.Guards;
import dev.umpire.model.Capacity;
import dev.umpire.model.CaseSpec;
import dev.umpire.model.Coverage;
import dev.umpire.model.Finding;
import dev.umpire.model.LaneResult;
import dev.umpire.model.Layer;
import dev.umpire.model.Needs;
import dev.umpire.model.RunResult;
import dev.umpire.model.TestResult;
import dev.umpire.model.TestSpec;
import dev.umpire.model.Words;
import dev.umpire.schedule.Times;
import dev.umpire.schedule.TimesMerge;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** The results of a plan's shards, as one run. */
public final class Merge {
  private final Roll roll;
  private final List<RunResult> runs;
  private final Map<String, List<TestResult>> pieces = new HashMap<>();
  private final List<LaneResult> lanes = new ArrayList<>();

  public Merge(List<ShardResult> results) {
    roll = Roll.of(results);
    runs = roll.shards().stream().map(ShardResult::run).toList();
    for (RunResult run : runs) {
      int before = lanes.stream().mapToInt(LaneResult::index).max().orElse(0);
      int seats = lanes.stream().mapToInt(LaneResult::seat).max().orElse(0);
      run.lanes().forEach(lane -> lanes.add(Copies.lane(lane, before, seats, path -> path)));
      for (TestResult test : run.tests()) {
        pieces
            .computeIfAbsent(test.id(), _ -> new ArrayList<>())
            .add(Copies.test(test, before, path -> path));
      }
    }
  }

  /** Shards run side by side, so it took as long as the slowest. Its guards are not yet judged. */
  public RunResult result(Path project) {
    List<Finding> findings = new ArrayList<>(roll.findings());
    findings.addAll(Findings.union(runs.stream().map(RunResult::findings).toList()));
    // A shard that was stopped fails the merge, but is not an interrupt of it.
    roll.shards().stream()
        .filter(shard -> shard.run().interrupted())
        .forEach(
            shard ->
                findings.add(
                    Finding.of(
                        Finding.Kind.SHARD, "The run of " + shard.name() + " was interrupted")));
    boolean whole =
        roll.findings().isEmpty()
            && runs.stream().allMatch(run -> run.whole() && !run.interrupted());
    return new RunResult(
        project.toString(),
        runs.stream().mapToLong(RunResult::started).min().orElse(System.currentTimeMillis()),
        runs.stream().mapToDouble(RunResult::seconds).max().orElse(0),
        false,
        whole,
        pieces.values().stream()
            .map(each -> Pieces.joined(each, whole))
            .sorted(Comparator.comparing(TestResult::layer).thenComparing(TestResult::id))
            .toList(),
        findings,
        Findings.union(runs.stream().map(RunResult::accepted).toList()),
        distinct(RunResult::notes).stream()
            .filter(note -> !note.equals(Guards.NOT_JUDGED))
            .toList(),
        new RunResult.Standings(
            distinct(run -> run.standings().newFailures()),
            distinct(run -> run.standings().repaired()),
            distinct(run -> run.standings().excluded())),
        lanes,
        new Capacity(
            sum(Capacity::engines),
            sum(Capacity::enginesAsked),
            sum(Capacity::slotsFree),
            "",
            Words.count(runs.size(), "shard")),
        null,
        "",
        runs.stream().map(RunResult::coverage).reduce(Coverage.NONE, Coverage::plus));
  }

  /** Whether the project declares a coverage guard. */
  public boolean guarded() {
    return distinct(RunResult::notes).contains(Guards.NOT_JUDGED);
  }

  /** The project's folder on a shard's machine, which its messages may hold. */
  public Optional<String> shardsProject() {
    return runs.stream().map(RunResult::project).findFirst();
  }

  /** What ran has its new time. A test that a whole plan no longer has is dropped. */
  public Times times(Times old, RunResult merged) {
    Map<String, Integer> shares = new HashMap<>();
    pieces.forEach((id, each) -> shares.put(id, each.size()));
    List<TestResult> tests =
        merged.tests().stream().filter(test -> test.layer() != Layer.BUILD).toList();
    return TimesMerge.merge(
        old,
        tests,
        tests.stream().map(test -> specOf(test, old)).toList(),
        shares,
        _ -> !merged.whole());
  }

  /** A merge reads no script, so a suite's cases are those that it is known to have. */
  private static TestSpec specOf(TestResult test, Times old) {
    Set<String> names = new TreeSet<>();
    if (test.layer().isSuite()) {
      test.cases().forEach(each -> names.add(each.name()));
      if (!test.whole() && old.entries().containsKey(test.id())) {
        names.addAll(old.entries().get(test.id()).cases().keySet());
      }
    }
    return new TestSpec(
        test.id(),
        "",
        test.layer(),
        test.file(),
        test.line(),
        names.stream().map(name -> new CaseSpec(name, test.file(), 0, false, List.of())).toList(),
        Set.of(),
        Needs.engine(List.of(), false),
        List.of(),
        false);
  }

  private List<String> distinct(Function<RunResult, List<String>> items) {
    return Pieces.all(runs, items).stream().distinct().toList();
  }

  private int sum(ToIntFunction<Capacity> amount) {
    return runs.stream().map(RunResult::capacity).mapToInt(amount).sum();
  }
}
