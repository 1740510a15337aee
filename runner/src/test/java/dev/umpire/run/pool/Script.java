package dev.umpire.run.pool;

import dev.umpire.driver.Discovered;
import dev.umpire.driver.Driver;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Worker;
import dev.umpire.model.Clock;
import dev.umpire.model.Inputs;
import dev.umpire.model.Job;
import dev.umpire.model.Layer;
import dev.umpire.model.Needs;
import dev.umpire.model.Progress;
import dev.umpire.model.TestSpec;
import dev.umpire.process.Child;
import dev.umpire.process.Exit;
import dev.umpire.process.Launch;
import dev.umpire.schedule.Work;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A driver for the pool's tests, in which a job runs the command or else takes 5 ms, unless its
 * test's name says to crash, to hang, or not to boot.
 */
final class Script implements Driver, Pool.Observer {
  final List<String> story = new ArrayList<>();
  final List<String> notices = new ArrayList<>();
  final List<Set<String>> together = new ArrayList<>();
  final List<Lane> lanes = new ArrayList<>();
  List<String> command = List.of();
  boolean passes = true;
  Consumer<Progress> onProgress = _ -> {};
  Consumer<String> onNotice = _ -> {};
  private final Set<String> running = new HashSet<>();
  private int numbers;

  Job job(String id, Needs needs) {
    return new Job(
        ++numbers,
        Work.test(id, needs.engine() ? Layer.SUITE : Layer.COMMAND, needs),
        List.of(),
        Clock.AUTO);
  }

  List<Job> suites(String... ids) {
    return Stream.of(ids).map(id -> job(id, Work.SUITE)).toList();
  }

  @Override
  public String name() {
    return "driver";
  }

  @Override
  public Discovered discover() {
    return Discovered.NOTHING;
  }

  @Override
  public Inputs inputs(TestSpec test) {
    return Inputs.unknown("it is scripted");
  }

  @Override
  public String workerKey(Job job) {
    return job.test().id().contains("/") ? job.test().id().split("/")[0] : "";
  }

  @Override
  public int batchLimit() {
    return 3;
  }

  @Override
  public Worker open(Lane lane, Job first) {
    lanes.add(lane);
    return new Worker() {
      @Override
      public void run(List<Job> batch) {
        if (workerKey(first).equals("broken")) {
          lane.closed();
        } else {
          begin(lane, batch);
        }
      }

      @Override
      public void close() {
        lane.closed();
      }
    };
  }

  @Override
  public void progress(int lane, Progress progress) {
    onProgress.accept(progress);
  }

  @Override
  public void laneOpened(int lane, Job like) {}

  @Override
  public void jobStarted(int lane, Job job) {
    onProgress.accept(new Progress.JobStarted(job.number()));
  }

  @Override
  public boolean laneClosed(int lane, boolean byItself) {
    return passes;
  }

  @Override
  public void notice(String text) {
    notices.add(text);
    onNotice.accept(text);
  }

  private void begin(Lane lane, List<Job> batch) {
    String id = batch.getFirst().test().id();
    story.add(lane.index() + " " + id);
    running.add(id);
    together.add(Set.copyOf(running));
    lane.emit(new Progress.JobStarted(batch.getFirst().number()));
    boolean crashes =
        id.equals("crash") && story.stream().filter(line -> line.endsWith(" crash")).count() == 1;
    Runnable finish =
        () -> {
          running.remove(id);
          lane.emit(new Progress.JobFinished(0, crashes));
          if (crashes) {
            lane.closed();
          } else if (batch.size() > 1) {
            begin(lane, batch.subList(1, batch.size()));
          }
        };
    if (command.isEmpty()) {
      lane.after(id.equals("hang") ? 3600 : 0.005, finish);
      return;
    }
    lane.start(
        new Launch(command, lane.scratch(), Map.of(), lane.folder().resolve("engine.log")),
        new Child.Listener() {
          @Override
          public void line(String text) {}

          @Override
          public void exited(Exit exit) {
            finish.run();
          }
        });
  }
}
