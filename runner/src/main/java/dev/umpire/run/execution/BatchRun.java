package dev.umpire.run.execution;

import static java.util.Objects.requireNonNull;

import dev.umpire.config.Flag;
import dev.umpire.driver.Driver;
import dev.umpire.driver.Workspace;
import dev.umpire.io.Json;
import dev.umpire.io.TextFiles;
import dev.umpire.model.Job;
import dev.umpire.model.Picked;
import dev.umpire.model.PlainOrder;
import dev.umpire.model.Progress;
import dev.umpire.model.TestSpec;
import dev.umpire.model.UmpireException;
import dev.umpire.remote.Batch;
import dev.umpire.remote.Parcel;
import dev.umpire.run.planning.Drivers;
import dev.umpire.run.pool.Pool;
import dev.umpire.schedule.TimesFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A worker's side of a remote run: it runs one lane, and packs what that said, unjudged. */
public final class BatchRun implements Pool.Observer {
  private final List<Progress> progress = new ArrayList<>();
  private final List<String> notices = new ArrayList<>();
  private final Pool pool;

  private BatchRun(Workspace workspace, Map<String, Driver> drivers) {
    pool = new Pool(workspace, drivers, this);
  }

  /** Runs the batch that an action's folder holds, and leaves the parcel there. */
  public static void in(Path folder) throws IOException {
    Batch batch = Json.read(Batch.class, TextFiles.read(folder.resolve(Batch.FILE)));
    Path project = folder.resolve(Batch.PROJECT).toRealPath();
    // The cluster decides how many actions share a machine, so this one has slots of its own.
    var workspace =
        new Workspace(
            batch
                .options(project)
                .with(Flag.ENGINES, "1")
                .with(Flag.SLOTS, folder.resolve("slots").toString()));
    TimesFile.update(project, _ -> TimesFile.parse(batch.times()));
    Map<String, Driver> drivers = Drivers.all(workspace);
    List<Job> jobs = jobs(batch, requireNonNull(drivers.get(batch.driver())));

    var run = new BatchRun(workspace, drivers);
    try (Pool pool = run.pool) {
      pool.size(jobs.stream().map(Job::picked).toList());
      pool.submitAlone(jobs);
      pool.drain();
      Path lane = pool.firstFolder().orElse(Files.createDirectories(folder.resolve("no-logs")));
      new Parcel(run.progress, run.notices, pool.logs())
          .write(folder.resolve(Parcel.FILE), Parcel.Places.of(lane, project));
    }
  }

  private static List<Job> jobs(Batch batch, Driver driver) {
    Map<String, TestSpec> found = new HashMap<>();
    driver
        .discover()
        .tests()
        .forEach(test -> found.put(test.id(), batch.window() ? test.windowed() : test));
    List<Picked> tests = new ArrayList<>();
    for (Batch.Entry entry : batch.jobs()) {
      TestSpec test = found.get(entry.test());
      if (test == null) {
        throw new UmpireException(
            entry.test() + " is not in the worker's copy of the project.",
            "Check 'exclude' under [remote].");
      }
      tests.add(new Picked(test, entry.parts().isEmpty() ? test.whole() : entry.parts(), false));
    }
    var order = new PlainOrder(tests, Set.of(), batch.orderGoesOn());
    List<Job> jobs = new ArrayList<>();
    for (Batch.Entry entry : batch.jobs()) {
      Picked picked = tests.get(jobs.size());
      jobs.add(
          new Job(
              entry.number(),
              picked.test(),
              picked.parts(),
              entry.clock(),
              order,
              jobs.isEmpty() ? tests : List.of(),
              false));
    }
    return jobs;
  }

  @Override
  public void laneOpened(int lane, Job like) {}

  @Override
  public void jobStarted(int lane, Job job) {
    progress.add(new Progress.JobStarted(job.number()));
  }

  @Override
  public void progress(int lane, Progress next) {
    progress.add(next);
  }

  /** What a lost engine leaves undone is dealt again by the machine that asked. */
  @Override
  public boolean laneClosed(int lane, boolean byItself) {
    pool.cancel();
    return true;
  }

  @Override
  public void notice(String text) {
    notices.add(text);
  }
}
