package dev.umpire.driver.scene;

import static java.util.Objects.requireNonNull;

import dev.umpire.driver.Discovered;
import dev.umpire.driver.Driver;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Worker;
import dev.umpire.driver.Workspace;
import dev.umpire.godot.reach.Reach;
import dev.umpire.model.Finding;
import dev.umpire.model.Inputs;
import dev.umpire.model.Job;
import dev.umpire.model.TestSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Runs scenes as tests, a process each. */
public final class SceneDriver implements Driver {
  static final String NAME = "scene";

  private final Workspace workspace;
  private final Map<String, Scene> scenes = new ConcurrentHashMap<>();
  private @Nullable ScenePaths paths;

  public SceneDriver(Workspace workspace) {
    this.workspace = workspace;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Discovered discover() {
    var reader = new SceneReader(workspace);
    List<Scene> found = reader.read();
    found.forEach(scene -> scenes.put(scene.test().id(), scene));
    paths = null;
    return new Discovered(
        found.stream().map(Scene::test).toList(),
        new UnrunTests(workspace, found).find(reader.manifests()));
  }

  @Override
  public Inputs inputs(TestSpec test) {
    Scene scene = sceneOf(test);
    List<String> arguments = new ArrayList<>(scene.commandLine(workspace.options()));
    List<String> roots = new ArrayList<>(scene.pathsInArguments());
    roots.add(scene.path());
    arguments.add(List.of(scene.timeout(), test.needs().window(), test.declared()).toString());
    return Reach.of(workspace.godotProject().orElseThrow()).inputs(roots, arguments);
  }

  @Override
  public Worker open(Lane lane, Job first) {
    return Worker.ofSingleJobs(lane, job -> start(lane, job));
  }

  private void start(Lane lane, Job job) {
    if (paths == null) {
      paths = new ScenePaths(workspace.godotProject().orElseThrow());
    }
    Scene scene = sceneOf(job.test());
    List<Finding> faults = paths.faults(scene);
    var run = new SceneRun(lane, job, scene);
    if (faults.isEmpty()) {
      run.start(workspace);
    } else {
      run.refuse(faults);
    }
  }

  private Scene sceneOf(TestSpec test) {
    return requireNonNull(scenes.get(test.id()));
  }
}
