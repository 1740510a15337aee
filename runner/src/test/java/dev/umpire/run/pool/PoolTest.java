package dev.umpire.run.pool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Workspace;
import dev.umpire.io.TextFiles;
import dev.umpire.model.Job;
import dev.umpire.model.Needs;
import dev.umpire.model.Progress;
import dev.umpire.process.Child;
import dev.umpire.process.Exit;
import dev.umpire.process.Launch;
import dev.umpire.schedule.Work;
import dev.umpire.schedule.slots.SlotFolder;
import dev.umpire.schedule.slots.SlotTaker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@org.junit.jupiter.api.Timeout(120)
class PoolTest {
  @TempDir Path project;
  private final Script script = new Script();

  @Test
  void aWorkerStaysUpAndPullsTheLongestFirst() throws IOException {
    TextFiles.replace(
        project.resolve(".umpire/times.json"),
        "{\"a\": {\"seconds\": 1}, \"b\": {\"seconds\": 9}, \"c\": {\"seconds\": 5}, \"d\": {\"seconds\": 2}}");
    run(oneEngine(), script.suites("a", "b", "c", "d"));

    assertThat(script.story).containsExactly("1 b", "1 c", "1 d", "1 a");
  }

  @Test
  void jobsThatALostWorkerHadNotBegunGoToANewOne() {
    run(oneEngine(), script.suites("a", "crash", "b", "c"));

    assertThat(script.story).containsExactly("1 a", "1 crash", "2 b", "2 c");
  }

  @Test
  void aWorkerThatBeginsNothingGivesUpItsKeyAndNoOther() {
    run(oneEngine(), script.suites("broken/a", "broken/b", "broken/c", "broken/d", "fine/a"));

    assertThat(script.story).containsExactly("2 fine/a");
  }

  @Test
  void aChainKeepsItsOrderAcrossACrashAndAChangeOfFramework() {
    try (Pool pool = pool(options())) {
      List<Job> chain = script.suites("z", "crash", "y", "x", "w", "gut/v", "u");
      script.onProgress =
          progress -> {
            if (progress instanceof Progress.JobFinished finished && finished.cutShort()) {
              pool.resume(1, script.suites("crash").getFirst());
            }
          };
      size(pool, chain);
      pool.submitAlone(chain);
      pool.drain();
    }

    assertThat(script.story)
        .containsExactly("1 z", "1 crash", "2 crash", "2 y", "2 x", "2 w", "3 gut/v", "4 u");
  }

  @Test
  void testJobsLocksAndExclusiveHoldOnRandomWork() {
    var random = new Random(5);
    List<Job> jobs = new ArrayList<>();
    for (int n = 0; n < 80; n++) {
      String kind =
          List.of("plain", "plain", "plain", "db", "port", "alone").get(random.nextInt(6));
      Set<String> locks = kind.equals("db") || kind.equals("port") ? Set.of(kind) : Set.of();
      jobs.add(script.job(kind + n, Needs.process(List.of(), kind.equals("alone"), locks)));
    }
    run(options().with(Flag.TEST_JOBS, "4"), jobs);

    assertThat(script.story.stream().map(line -> line.split(" ")[1]))
        .hasSize(80)
        .doesNotHaveDuplicates();
    assertThat(script.together.stream().mapToInt(Set::size).max()).hasValue(4);
    assertThat(script.together)
        .allSatisfy(
            running -> {
              assertThat(running.stream().filter(id -> id.startsWith("db"))).hasSizeLessThan(2);
              assertThat(running.stream().filter(id -> id.startsWith("port"))).hasSizeLessThan(2);
              assertThat(
                      running.size() == 1
                          || running.stream().noneMatch(id -> id.startsWith("alone")))
                  .isTrue();
            });
  }

  @Test
  void aRunSaysWhoItWaitsForRunsCommandsMeanwhileAndUsesTheSlotWhenItComesFree() {
    Options options = options().with(Flag.SLOT_COUNT, "1");
    SlotFolder slots = SlotFolder.of(options);
    try (var export = new SlotTaker(slots, "the export", Map.of())) {
      assertThat(export.tryTake()).isPresent();
      script.onNotice =
          _ -> {
            script.story.add(slots.waiters().size() + " waiting");
            export.close();
          };
      run(
          options,
          List.of(
              script.job("suite", Work.SUITE),
              script.job("lint", Needs.process(List.of(), false, Set.of()))));
    }

    assertThat(script.story).containsExactly("1 lint", "1 waiting", "2 suite");
    assertThat(script.notices)
        .singleElement()
        .asString()
        .contains("Waiting for an engine slot", slots.folder() + " has 1 slot", "the export (pid ");
    assertThat(slots.holders()).isEmpty();
    assertThat(slots.waiters()).isEmpty();
  }

  @Test
  void aRunStopsWaitingForASecondSlotOnceItsWorkIsHandedOut() {
    Options options = options().with(Flag.SLOT_COUNT, "2");
    try (var export = new SlotTaker(SlotFolder.of(options), "the export", Map.of())) {
      assertThat(export.tryTake()).isPresent();
      run(options, script.suites("a", "b", "c"));
    }

    assertThat(script.story).containsExactly("1 a", "1 b", "1 c");
    assertThat(SlotFolder.of(options).waiters()).isEmpty();
  }

  @Test
  void cancellingEndsTheProcessesFreesTheLaneAndDropsTheQueue() {
    List<Path> scratch = new ArrayList<>();
    try (Pool pool = pool(oneEngine())) {
      script.onProgress =
          _ -> {
            Lane lane = script.lanes.getFirst();
            scratch.add(lane.scratch());
            lane.onClose(() -> script.story.add("closed"));
            var launch =
                new Launch(
                    List.of("sh", "-c", "echo $GODOT_ENGINE_HELD; sleep 600"),
                    project,
                    Map.of(),
                    lane.folder().resolve("log"));
            lane.start(
                launch,
                new Child.Listener() {
                  @Override
                  public void line(String text) {
                    script.story.add(text);
                    Thread.ofPlatform().start(pool::cancel);
                  }

                  @Override
                  public void exited(Exit exit) {
                    script.story.add("heard after the cancel");
                  }
                });
          };
      List<Job> jobs = script.suites("hang", "a", "b", "c");
      size(pool, jobs);
      pool.submit(jobs);
      pool.drain();

      assertThat(scratch.getFirst()).doesNotExist();
      assertThat(project.resolve("slots")).isEmptyDirectory();
    }
    assertThat(script.story)
        .containsExactly("1 hang", project.resolve("slots/0.lock").toString(), "closed");
  }

  private void run(Options options, List<Job> jobs) {
    try (Pool pool = pool(options)) {
      size(pool, jobs);
      pool.submit(jobs);
      pool.drain();
    }
  }

  private static void size(Pool pool, List<Job> jobs) {
    pool.size(jobs.stream().map(job -> Work.whole(job.test())).toList());
  }

  private Pool pool(Options options) {
    return new Pool(new Workspace(options), Map.of("driver", script), script);
  }

  private Options oneEngine() {
    return options().with(Flag.ENGINES, "1");
  }

  private Options options() {
    return Options.of(project).with(Flag.SLOTS, "slots");
  }
}
