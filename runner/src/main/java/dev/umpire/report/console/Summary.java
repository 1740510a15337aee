package dev.umpire.report.console;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.model.Finding;
import dev.umpire.model.LaneResult;
import dev.umpire.model.Layer;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import dev.umpire.model.Words;
import dev.umpire.report.coverage.CoverageTable;
import dev.umpire.report.digest.Commands;
import dev.umpire.report.digest.Group;
import dev.umpire.report.digest.Sources;
import dev.umpire.report.digest.Tally;
import dev.umpire.report.digest.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The end of a run: where its time went, how its tests stand, and the verdict. */
record Summary(Screen screen, Style style, Options options) {
  private static final int SLOWEST = 5;
  private static final int MOST_NAMED = 3;
  private static final int MOST_ENGINES = 4;

  void print(RunResult run) {
    screen.blank();
    slowest(run);
    Set<String> steps =
        run.tests().stream()
            .filter(test -> test.layer() == Layer.BUILD)
            .map(TestResult::id)
            .collect(Collectors.toSet());
    engines(
        run.lanes().stream()
            .filter(lane -> lane.engine() && !steps.containsAll(lane.tests()))
            .toList());
    clock(run);
    groups(run);
    rows("Coverage", CoverageTable.rows(run.coverage()));
    rows("Note", run.notes().stream().flatMap(note -> Text.block(note).lines()).toList());
    if (!run.logs().isEmpty()) {
      rows(
          "Logs",
          List.of(Text.line(Sources.shortest(Path.of(run.logs()), options.workingFolder()))));
    }
    screen.blank();
    String verdict = Tally.verdict(run);
    screen.line(
        style.bold(run.passed() ? style.green(verdict) : style.red(verdict))
            + "  "
            + Tally.sentence(run));
    accept(run);
  }

  private void slowest(RunResult run) {
    List<TestResult> tests = Tally.slowest(run);
    Optional<Double> limit = options.amount(Flag.SHOW_TESTS_SLOWER_THAN);
    if (tests.size() > 1) {
      rows("Slowest", tests.stream().limit(SLOWEST).map(Summary::timed).toList());
    }
    if (limit.isPresent()) {
      List<String> slow =
          tests.stream().filter(test -> test.seconds() > limit.get()).map(Summary::timed).toList();
      rows(
          "Slow",
          Stream.concat(
                  Stream.of(
                      Words.count(slow.size(), "test")
                          + " took longer than "
                          + Words.seconds(limit.get())),
                  slow.stream())
              .toList());
    }
  }

  private static String timed(TestResult test) {
    return String.format(
        Locale.ROOT, "%-7s %s", Words.seconds(test.seconds()), Text.name(test.id()));
  }

  /** Many short-lived engines, as under --isolate, are told by the place that they took in turn. */
  private void engines(List<LaneResult> lanes) {
    if (lanes.size() < 2) {
      return;
    }
    boolean bySeat = lanes.size() > MOST_ENGINES;
    Map<Integer, List<LaneResult>> groups =
        lanes.stream()
            .collect(
                Collectors.groupingBy(
                    lane -> bySeat ? lane.seat() : lane.index(),
                    TreeMap::new,
                    Collectors.toList()));
    List<String> rows = new ArrayList<>();
    groups.forEach(
        (number, group) -> {
          double dealt = group.stream().mapToDouble(LaneResult::dealt).sum();
          long windowed = group.stream().filter(LaneResult::windowed).count();
          rows.add(
              (bySeat
                      ? "lane " + number + ", " + Words.count(group.size(), "engine")
                      : "engine " + number)
                  + ": "
                  + Words.count(group.stream().mapToInt(lane -> lane.tests().size()).sum(), "test")
                  + " in "
                  + Words.seconds(group.stream().mapToDouble(LaneResult::seconds).sum())
                  + (windowed == 0
                      ? ""
                      : bySeat
                          ? ", " + Words.count(windowed, "engine") + " with a window"
                          : ", with a window")
                  + (dealt > 0 ? style.dim(" (dealt " + Words.seconds(dealt) + ")") : ""));
        });
    rows("Engines", rows);
  }

  private void clock(RunResult run) {
    List<String> rows = new ArrayList<>();
    double skipped = Tally.skippedSeconds(run);
    if (skipped >= 0.05) {
      rows.add("skipped " + Words.seconds(skipped) + " of waiting");
    }
    Map<String, List<String>> byCause = new LinkedHashMap<>();
    for (TestResult test : Tally.slowest(run)) {
      String cause = test.evidence().realTimeCause();
      if (!cause.isEmpty()) {
        byCause.computeIfAbsent(cause, _ -> new ArrayList<>()).add(test.id());
      }
    }
    rows.addAll(
        few(
            byCause.entrySet().stream()
                .map(
                    entry ->
                        names(entry.getValue(), 1)
                            + " kept real time: "
                            + style.dim(Text.line(entry.getKey())))
                .toList()));
    rows("Clock", rows);
  }

  private void groups(RunResult run) {
    if (run.tests().isEmpty()) {
      return;
    }
    List<String> counts = new ArrayList<>();
    for (Group group : Group.values()) {
      int count = group.in(run).size();
      String text = count + " " + group.label();
      counts.add(count == 0 ? style.dim(text) : text);
    }
    rows("Tests", List.of(String.join(style.dim(", "), counts)));
    List<String> newFailures = Group.NEW_FAILED.in(run);
    if (!newFailures.isEmpty() && newFailures.size() < Group.FAILED.in(run).size()) {
      rows("New", List.of(style.red(names(newFailures, MOST_NAMED))));
    }
    if (!Group.REPAIRED.in(run).isEmpty()) {
      rows("Repaired", List.of(style.green(names(Group.REPAIRED.in(run), MOST_NAMED))));
    }
    rows(
        "Parked",
        run.tests().stream()
            .filter(test -> test.status() == Status.UNREPAIRED)
            .map(test -> Text.name(test.id()) + "  " + style.dim(Text.line(test.reason().detail())))
            .toList());
    List<String> notRun =
        run.tests().stream()
            .filter(test -> test.status() == Status.NOT_RUN)
            .map(TestResult::id)
            .toList();
    if (!notRun.isEmpty()) {
      rows("Not run", List.of(names(notRun, MOST_NAMED)));
    }
  }

  private void accept(RunResult run) {
    List<Finding> findings = run.allFindings();
    long acceptable = findings.stream().filter(Finding::acceptable).count();
    // What follows from a script that does not compile is mended with it.
    boolean broken = findings.stream().anyMatch(finding -> finding.kind() == Finding.Kind.LOAD);
    if (acceptable > 0 && !run.interrupted() && !broken) {
      screen.line(
          "To accept "
              + (acceptable == 1
                  ? "this engine message or leak"
                  : "these " + acceptable + " engine messages and leaks")
              + " and fail only on new ones: "
              + style.bold(
                  Commands.of(options)
                      .umpire(
                          "accept",
                          Commands.of(options.without(Flag.ORDER).without(Flag.ISOLATE))
                              .conditions())));
    }
  }

  private List<String> few(List<String> rows) {
    return rows.size() <= MOST_NAMED + 1
        ? rows
        : Stream.concat(
                rows.stream().limit(MOST_NAMED),
                Stream.of(
                    style.dim(
                        "… and "
                            + (rows.size() - MOST_NAMED)
                            + " more, in "
                            + Commands.of(options).umpire("report", List.of()))))
            .toList();
  }

  private static String names(List<String> ids, int most) {
    return ids.stream().limit(most).map(Text::name).collect(Collectors.joining(", "))
        + (ids.size() > most ? " and " + (ids.size() - most) + " more" : "");
  }

  private void rows(String label, List<String> rows) {
    String lead = style.bold(label) + " ".repeat(10 - label.length());
    for (String row : rows) {
      screen.line(lead + row);
      lead = " ".repeat(10);
    }
  }
}
