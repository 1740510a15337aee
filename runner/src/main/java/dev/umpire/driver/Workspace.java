package dev.umpire.driver;

import dev.umpire.config.ConfigTable;
import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.driver.suite.find.MeasuredFiles;
import dev.umpire.godot.coverage.Probes;
import dev.umpire.godot.engine.GodotBinary;
import dev.umpire.godot.module.Modules;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.Lazy;
import dev.umpire.history.State;
import dev.umpire.io.Installation;
import dev.umpire.schedule.Forecast;
import dev.umpire.schedule.Times;
import dev.umpire.schedule.Usage;
import java.nio.file.Path;
import java.util.Optional;

/** What every driver of one run may know. The costly parts are worked out when first asked for. */
public final class Workspace {
  private final Options options;
  private final ConfigTable config;
  private final State state;
  private final Lazy<GodotBinary> godot;
  private volatile Lazy<Optional<GodotProject>> godotProject = unreadProject();

  private volatile Lazy<Optional<Probes>> probes = unplacedProbes();
  private final Lazy<Modules> modules;
  private final Lazy<Forecast> forecast;

  public Workspace(Options options) {
    this.options = options;
    config = ConfigTable.load(options.project());
    state = State.of(options.project());
    forecast = new Lazy<>(() -> new Forecast(Times.load(options.project()), Usage.load(state)));
    modules = new Lazy<>(() -> Modules.load(options.project(), config));
    godot = new Lazy<>(() -> GodotBinary.find(options, System.getenv(), new KnownGodot(state)));
  }

  public Path root() {
    return options.project();
  }

  public Options options() {
    return options;
  }

  public ConfigTable config() {
    return config;
  }

  public State state() {
    return state;
  }

  /** The Godot to run. A missing, old or unwanted one is an {@code UmpireException}. */
  public GodotBinary godot() {
    return godot.get();
  }

  /** What earlier runs took. */
  public Forecast forecast() {
    return forecast.get();
  }

  public Modules modules() {
    return modules.get();
  }

  /** Empty where there is no project.godot. */
  public Optional<GodotProject> godotProject() {
    return godotProject.get();
  }

  /** Empty unless the run measures the coverage of a Godot project. */
  public Optional<Probes> probes() {
    return probes.get();
  }

  /** Forgets what was read of the project, whose files may have changed. */
  public void refresh() {
    godotProject = unreadProject();
    probes = unplacedProbes();
  }

  private Lazy<Optional<Probes>> unplacedProbes() {
    return new Lazy<>(
        () ->
            godotProject()
                .filter(_ -> options.has(Flag.COVERAGE))
                .map(
                    project ->
                        new Probes(
                            project,
                            MeasuredFiles.of(this, project),
                            Installation.engineScript("coverage/face.gd")
                                .toAbsolutePath()
                                .toString()
                                .replace('\\', '/'))));
  }

  private Lazy<Optional<GodotProject>> unreadProject() {
    return new Lazy<>(() -> GodotProject.at(root()));
  }
}
