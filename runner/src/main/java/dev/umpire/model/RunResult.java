package dev.umpire.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on a run.
 *
 * @param started milliseconds since the epoch
 * @param whole whether every test of the project was selected, and none was cut off
 * @param tests build steps too
 * @param findings those that belong to no test
 * @param accepted those that belong to no test and that the accepted file excuses
 * @param notes remarks that fail nothing
 * @param logs the run's folder, where it was kept; may be empty
 */
public record RunResult(
    String project,
    long started,
    double seconds,
    boolean interrupted,
    boolean whole,
    List<TestResult> tests,
    List<Finding> findings,
    List<Finding> accepted,
    List<String> notes,
    Standings standings,
    List<LaneResult> lanes,
    Capacity capacity,
    @Nullable Shard shard,
    String logs,
    Coverage coverage) {
  public RunResult(
      String project,
      long started,
      double seconds,
      boolean interrupted,
      boolean whole,
      List<TestResult> tests,
      List<Finding> findings,
      List<Finding> accepted,
      List<String> notes,
      Standings standings,
      List<LaneResult> lanes,
      Capacity capacity,
      @Nullable Shard shard,
      String logs) {
    this(
        project,
        started,
        seconds,
        interrupted,
        whole,
        tests,
        findings,
        accepted,
        notes,
        standings,
        lanes,
        capacity,
        shard,
        logs,
        Coverage.NONE);
  }

  /**
   * Which share of a plan this run was.
   *
   * @param plan a digest that all shards of one plan agree on
   * @param cases the ids of the cases that fell to this shard, without rows
   */
  public record Shard(int index, int count, String plan, List<String> cases) {
    public Shard(int index, int count, String plan) {
      this(index, count, plan, List.of());
    }
  }

  /** How tests stand against earlier runs, by id. */
  public record Standings(List<String> newFailures, List<String> repaired, List<String> excluded) {
    public static final Standings NONE = new Standings(List.of(), List.of(), List.of());
  }

  public boolean passed() {
    return !interrupted
        && allFindings().isEmpty()
        && tests.stream()
            .noneMatch(test -> test.status() == Status.FAILED || test.status() == Status.NOT_RUN);
  }

  public int exitCode() {
    return interrupted ? 130 : passed() ? 0 : 1;
  }

  public List<Finding> allFindings() {
    return Stream.concat(
            tests.stream().flatMap(test -> test.findings().stream()), findings.stream())
        .toList();
  }

  public List<CaseResult> allCases() {
    return tests.stream().flatMap(test -> test.cases().stream()).toList();
  }

  /** With more findings and notes that belong to no test. */
  public RunResult adding(List<Finding> moreFindings, List<String> moreNotes) {
    return new RunResult(
        project,
        started,
        seconds,
        interrupted,
        whole,
        tests,
        Stream.concat(findings.stream(), moreFindings.stream()).toList(),
        accepted,
        Stream.concat(notes.stream(), moreNotes.stream()).toList(),
        standings,
        lanes,
        capacity,
        shard,
        logs,
        coverage);
  }

  public RunResult withCoverage(Coverage coverage) {
    return new RunResult(
        project,
        started,
        seconds,
        interrupted,
        whole,
        tests,
        findings,
        accepted,
        notes,
        standings,
        lanes,
        capacity,
        shard,
        logs,
        coverage);
  }

  public RunResult withTests(List<TestResult> tests) {
    return new RunResult(
        project,
        started,
        seconds,
        interrupted,
        whole,
        tests,
        findings,
        accepted,
        notes,
        standings,
        lanes,
        capacity,
        shard,
        logs,
        coverage);
  }

  public RunResult withStandings(Standings standings) {
    return new RunResult(
        project,
        started,
        seconds,
        interrupted,
        whole,
        tests,
        findings,
        accepted,
        notes,
        standings,
        lanes,
        capacity,
        shard,
        logs,
        coverage);
  }

  public RunResult withLanes(List<LaneResult> lanes, String logs) {
    return new RunResult(
        project,
        started,
        seconds,
        interrupted,
        whole,
        tests,
        findings,
        accepted,
        notes,
        standings,
        lanes,
        capacity,
        shard,
        logs,
        coverage);
  }
}
