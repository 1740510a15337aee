package dev.umpire.driver.suite;

import dev.umpire.driver.Workspace;
import dev.umpire.driver.suite.find.Framework;
import dev.umpire.godot.clock.ClockEdits;
import dev.umpire.godot.clock.FrameRate;
import dev.umpire.godot.clock.Opaque;
import dev.umpire.godot.project.Chain;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.project.Script;
import dev.umpire.godot.rewrite.Swaps;
import dev.umpire.godot.script.Value;
import dev.umpire.godot.snapshot.Snapshots;
import dev.umpire.io.Installation;
import dev.umpire.model.Clock;
import dev.umpire.model.Job;
import dev.umpire.model.Layer;
import dev.umpire.model.Picked;
import dev.umpire.model.PlainOrder;
import dev.umpire.model.TestSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells engines how their clock is to run. The other half is {@code engine/clock.gd}. */
final class LockedClock {
  /** What is known of one state of the project's files. */
  record Known(
      GodotProject project,
      ClockEdits edits,
      Opaque opaque,
      Set<String> takingPictures,
      Map<String, String> causes) {}

  private final Workspace workspace;
  private @Nullable Known known;
  private int seenRate;

  LockedClock(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Whether the job runs in an engine whose frames are locked. */
  boolean locks(Job job) {
    return job.clock() != Clock.REAL && causeOfOrdinary(job).isEmpty();
  }

  /** For the engine's command line. */
  List<String> arguments(Job first) {
    List<String> arguments = new ArrayList<>();
    if (locks(first)) {
      arguments.addAll(List.of("--fixed-fps", Integer.toString(rate())));
    }
    if (first.test().needs().window() && (locks(first) || standsForAHeadlessRun(first.order()))) {
      arguments.addAll(List.of("--rendering-driver", "dummy"));
    }
    return arguments;
  }

  /**
   * One engine may have to run headless suites too, and drawing their every frame takes minutes.
   */
  private boolean standsForAHeadlessRun(PlainOrder order) {
    List<TestSpec> suites = order.suites().stream().map(Picked::test).toList();
    return suites.stream().anyMatch(suite -> !suite.needs().window())
        && suites.stream().noneMatch(this::draws);
  }

  /** Added to the set-up that an engine gets first. */
  Map<String, Object> setup(Job first) {
    return locks(first)
        ? Map.of(
            "clock", Map.of("rate", rate(), "has_extensions", known().opaque().hasExtensions()))
        : Map.of();
  }

  List<Swaps.Edited> edits(Job first, Framework framework) {
    // Any suite may use the helpers in Umpire's addon.
    Predicate<String> mayRun =
        path ->
            !Framework.owns(path)
                || ResPaths.isWithin(path, framework.addonFolder())
                || ResPaths.isWithin(path, Framework.UMPIRE.addonFolder());
    return locks(first) ? known().edits().in(mayRun) : List.of();
  }

  /** Added to a job's fields. */
  Map<String, Object> fields(Job job) {
    if (!locks(job)) {
      return Map.of("real_time_cause", causeOfOrdinary(job));
    }
    return Map.of(
        "always_skips",
        job.clock() == Clock.FAST,
        "observers",
        observersFor(job.test().id()),
        "type_names",
        known().opaque().possibleExtensionClasses(job.test().id(), alsoRuns(job.test())));
  }

  /** Why the job cannot skip time, though it was not told to keep it; may be empty. */
  private String causeOfOrdinary(Job job) {
    TestSpec test = job.test();
    if (job.clock() == Clock.REAL) {
      return "";
    }
    return known()
        .causes()
        .computeIfAbsent(
            job.clock() + test.id(),
            _ -> {
              // A drawn frame can take longer than a locked one lasts, and has no one ordinary
              // rate.
              if (draws(test)) {
                return "it draws";
              }
              return job.clock() == Clock.FAST
                  ? ""
                  : known().opaque().cause(test.id(), alsoRuns(test)).orElse("");
            });
  }

  /** A suite that has a window only for its scene runner's input needs no picture. */
  private boolean draws(TestSpec test) {
    if (!test.needs().window()) {
      return false;
    }
    Chain chain = chainOf(test.id()).orElse(null);
    return chain == null
        || Framework.of(chain).orElse(null) != Framework.GDUNIT
        || chain.ownConstant("NEEDS_WINDOW").isPresent()
        || known().takingPictures().contains(test.id())
        || known().opaque().looksAtWhatIsDrawn(chain);
  }

  /** Other suites are loaded in the same engine, but what they look at is nothing to this one. */
  private List<ClockEdits.Observer> observersFor(String suite) {
    Set<String> own =
        chainOf(suite).stream()
            .flatMap(chain -> chain.classes().stream())
            .map(each -> each.script().path())
            .collect(Collectors.toSet());
    return known().edits().observers().stream()
        .filter(
            each ->
                own.contains(each.script())
                    || !(Framework.owns(each.script())
                        || chainOf(each.script()).flatMap(Framework::of).isPresent()))
        .toList();
  }

  private Optional<Chain> chainOf(String path) {
    GodotProject project = known().project();
    return project.script(path).map(script -> Chain.of(project, script));
  }

  private List<String> alsoRuns(TestSpec test) {
    if (test.layer() == Layer.SUITE) {
      return List.of();
    }
    GodotProject project = known().project();
    Stream<String> named =
        Stream.of("application/run/main_scene", "umpire/game_hooks")
            .flatMap(setting -> project.settings().get(setting).flatMap(Value::texts).stream())
            .flatMap(List::stream)
            .flatMap(written -> project.resolve(written, ResPaths.ROOT).stream());
    return Stream.concat(
            named, project.files().stream().filter(path -> path.endsWith("/umpire_game.gd")))
        .toList();
  }

  /** The rate that the job's frames are locked at; 0 on the ordinary clock. */
  int rateFor(Job job) {
    return locks(job) ? rate() : 0;
  }

  /** Locks later engines at the rate that one has found the game to run at. */
  void useRate(int rate) {
    seenRate = rate;
  }

  private int rate() {
    return seenRate > 0 ? seenRate : FrameRate.of(known().project().settings());
  }

  synchronized Known known() {
    GodotProject project = workspace.godotProject().orElseThrow();
    if (known == null || !known.project().equals(project)) {
      String face =
          Installation.engineScript("clock_face.gd").toAbsolutePath().toString().replace('\\', '/');
      ClockEdits edits = new ClockEdits(project, face);
      Opaque opaque = new Opaque(project, edits, path -> !Framework.owns(path));
      List<String> scripts = project.scripts().stream().map(Script::path).toList();
      Set<String> takingPictures =
          Snapshots.takingPictures(scripts, project, path -> !Framework.owns(path));
      known = new Known(project, edits, opaque, takingPictures, new HashMap<>());
    }
    return known;
  }
}
