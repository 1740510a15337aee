package dev.umpire.remote;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.driver.Workspace;
import dev.umpire.driver.suite.find.GutConfig;
import dev.umpire.godot.engine.GodotVersion;
import dev.umpire.model.Clock;
import dev.umpire.model.Job;
import dev.umpire.model.Part;
import dev.umpire.model.TestSpec;
import dev.umpire.schedule.Times;
import dev.umpire.schedule.TimesFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The jobs of one action, as its worker reads them. It names nothing of the machine that sent it.
 *
 * @param orderGoesOn whether the plain run has more suites after its last
 * @param flags each as {@code NAME} or {@code NAME=value}
 * @param times a times file for its slow tests, whose limits follow from what they took last
 */
public record Batch(
    String driver,
    boolean window,
    List<Entry> jobs,
    boolean orderGoesOn,
    List<String> flags,
    List<String> passThrough,
    String times) {
  /** The command that runs a batch, in a folder that holds {@link #FILE} and {@link #PROJECT}. */
  public static final String VERB = "remote-batch";

  public static final String FILE = "batch.json";
  public static final String PROJECT = "game";

  /** Four times a shorter test is within every default limit. */
  private static final double SLOW_SECONDS = 60;

  /** A job. Its parts are left out when they are the whole test. */
  public record Entry(int number, String test, Clock clock, List<Part> parts) {}

  static Batch of(List<Job> jobs, boolean window, Workspace workspace, Times times) {
    Options asked = workspace.options();
    Options options =
        asked.has(Flag.GUT_CONFIG)
            ? asked.with(Flag.GUT_CONFIG, GutConfig.pathOf(workspace))
            : asked;
    List<String> flags = new ArrayList<>();
    for (Flag flag : Flag.with(Flag.Effect.READ_BY_WORKERS)) {
      if (options.has(flag) && flag.type() == Flag.Type.SWITCH) {
        flags.add(flag.name());
      } else {
        options.all(flag).forEach(value -> flags.add(flag.name() + "=" + value));
      }
    }
    TestSpec first = jobs.getFirst().test();
    if (first.needs().engine()) {
      // The import was made here, and fingerprints name this machine's Godot.
      GodotVersion godot = workspace.godot().version();
      flags.add(
          "%s=%d.%d.%d"
              .formatted(Flag.GODOT_VERSION.name(), godot.major(), godot.minor(), godot.patch()));
    }
    Map<String, Times.Entry> slow = new HashMap<>();
    List<Entry> entries = new ArrayList<>();
    for (Job job : jobs) {
      TestSpec test = job.test();
      entries.add(
          new Entry(
              job.number(),
              test.id(),
              job.clock(),
              job.parts().equals(test.whole()) ? List.of() : job.parts()));
      Optional.ofNullable(times.entries().get(test.id()))
          .filter(entry -> entry.seconds() > SLOW_SECONDS)
          .ifPresent(entry -> slow.put(test.id(), entry));
    }
    return new Batch(
        first.driver(),
        window,
        entries,
        jobs.getLast().order().goesOnAfter(jobs.getLast().test().id()),
        flags,
        options.passThrough(),
        TimesFile.format(new Times(slow)));
  }

  /** The options of the run, for this copy of its project. */
  public Options options(Path project) {
    Map<Flag, List<String>> values = new EnumMap<>(Flag.class);
    for (String flag : flags) {
      List<String> sides = List.of(flag.split("=", 2));
      values
          .computeIfAbsent(Flag.valueOf(sides.getFirst()), _ -> new ArrayList<>())
          .addAll(sides.subList(1, sides.size()));
    }
    // Naming a suite finds it in whatever folder it is.
    List<String> suites =
        jobs.stream().map(Entry::test).filter(id -> id.startsWith("res://")).toList();
    return new Options(project, project, suites, values, passThrough);
  }
}
