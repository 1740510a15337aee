package dev.umpire.driver.scenario.godot;

import dev.umpire.config.ConfigTable;
import dev.umpire.config.Flag;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Workspace;
import dev.umpire.driver.engine.EngineCoverage;
import dev.umpire.driver.engine.EngineProcess;
import dev.umpire.driver.engine.EngineSpec;
import dev.umpire.driver.scenario.role.Platform;
import dev.umpire.driver.scenario.role.RoleSpec;
import dev.umpire.driver.scenario.role.Scenario;
import dev.umpire.driver.scenario.role.Started;
import dev.umpire.driver.suite.find.Declarations;
import dev.umpire.driver.suite.find.Framework;
import dev.umpire.driver.suite.find.Searched;
import dev.umpire.driver.suite.find.SocketOpeners;
import dev.umpire.godot.project.Chain;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.script.Value;
import dev.umpire.godot.snapshot.Snapshots;
import dev.umpire.io.Installation;
import dev.umpire.model.Clock;
import dev.umpire.model.Declared;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import dev.umpire.model.Inputs;
import dev.umpire.model.Layer;
import dev.umpire.model.Needs;
import dev.umpire.model.TestSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Scenarios that are scripts which extend {@code UmpireScenario}, with a Godot for each role. */
public final class GodotPlatform implements Platform {
  private static final String OWN_SCRIPTS = "res://addons/umpire/";

  private final Workspace workspace;
  private final List<String> serverArguments;
  private final List<String> clientArguments;
  private final List<String> after;
  private final List<String> sharedLocks;

  /** The table is {@code [scenarios]}. */
  public GodotPlatform(Workspace workspace, ConfigTable table) {
    this.workspace = workspace;
    serverArguments = table.texts("server_args");
    clientArguments = table.texts("client_args");
    after = table.texts("after");
    sharedLocks = table.texts("locks");
  }

  @Override
  public Found discover() {
    List<Searched> scripts = Searched.all(workspace).stream().filter(Searched::isScenario).toList();
    Set<String> bases =
        scripts.stream().flatMap(each -> files(each).stream().skip(1)).collect(Collectors.toSet());
    List<Scenario> scenarios = new ArrayList<>();
    List<Finding> problems = new ArrayList<>();
    for (Searched script : scripts) {
      Optional<Chain.Inherited> define =
          script.chain().methods("define").stream()
              .filter(each -> each.method().name().equals("define"))
              .filter(each -> !each.file().startsWith(OWN_SCRIPTS))
              .findFirst();
      if (define.isPresent()) {
        boolean own = define.get().file().equals(script.path());
        scenarios.add(read(script, own ? define.get().method().line() : 1, problems));
      } else if (!bases.contains(script.path())) {
        problems.add(
            invalid(
                script, "It extends UmpireScenario, but has no define() and no script extends it"));
      }
    }
    return new Found(scenarios, problems);
  }

  @Override
  public Inputs inputs(Scenario scenario) {
    return Inputs.unknown("what a scenario reaches is not followed");
  }

  @Override
  public Started start(Lane lane, RoleSpec spec, EngineProcess.Listener listener) {
    List<String> arguments =
        new ArrayList<>(List.of("-s", Installation.engineScript("scenario/role.gd").toString()));
    arguments.addAll(spec.expand(spec.isServer() ? serverArguments : clientArguments));
    boolean window = lane.hasWindow() && !spec.isServer();
    Map<String, String> environment = new HashMap<>(spec.environment());
    environment.putAll(EngineCoverage.variables(workspace, lane));
    environment.put(
        "UMPIRE_UPDATE_SNAPSHOTS", String.valueOf(workspace.options().has(Flag.UPDATE_SNAPSHOTS)));
    var engine =
        new EngineProcess(
            workspace, lane, new EngineSpec(spec.name(), arguments, window, environment), listener);
    var started =
        new Started() {
          @Override
          public void kill() {
            engine.kill();
          }

          @Override
          public void beginScenario() {
            // A role need print nothing: the hub watches its frames.
            engine.limit(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
          }
        };
    started.beginScenario();
    return started;
  }

  /** GDScript has no exceptions: a function with an error returns null, as if it had finished. */
  @Override
  public boolean cutsShort(Scenario scenario, EngineMessage message) {
    return message.severity() == EngineMessage.Severity.SCRIPT_ERROR
        && Stream.concat(scenario.files().stream(), Stream.of("scenario/performer.gd"))
            .anyMatch(file -> message.file().equals(file) || message.trace().contains(file + ":"));
  }

  @Override
  public boolean hearsOfKills() {
    return true;
  }

  @Override
  public List<String> staleSnapshots(Scenario scenario, Set<String> taken) {
    return Snapshots.stale(workspace.godotProject().orElseThrow(), scenario.source(), taken);
  }

  private Needs needs(Searched script, Declarations declarations) {
    Set<String> locks = new TreeSet<>(sharedLocks);
    locks.addAll(declarations.texts("LOCKS"));
    if (declarations
        .flag("FIXED_PORT")
        .orElseGet(() -> SocketOpeners.inScenario(script.chain(), startedWith(script)))) {
      locks.add(SocketOpeners.LOCK);
    }
    boolean window = declarations.flag("WINDOWED").orElseGet(() -> takesPicture(script));
    return new Needs(after, true, window, false, locks, true, Clock.REAL);
  }

  private static boolean takesPicture(Searched script) {
    return Snapshots.takingPictures(
            List.of(script.path()), script.chain().project(), path -> !Framework.owns(path))
        .contains(script.path());
  }

  /** What a role loads although the scenario does not name it: the autoloads and its scene. */
  private static List<String> startedWith(Searched script) {
    GodotProject project = script.chain().project();
    Optional<String> scene =
        script
            .chain()
            .ownConstant("SCENE")
            .map(Chain.Constant::value)
            .or(() -> project.settings().get("application/run/main_scene"))
            .flatMap(Value::text)
            .filter(path -> !path.isEmpty())
            .flatMap(path -> project.resolve(path, ResPaths.ROOT));
    return Stream.concat(project.autoloads().values().stream(), scene.stream()).toList();
  }

  private Scenario read(Searched script, int line, List<Finding> problems) {
    var declarations = new Declarations(script.chain());
    List<String> listed = declarations.texts("CLIENTS");
    List<String> clients =
        script.chain().ownConstant("CLIENTS").isPresent() ? listed : List.of("A");
    // Keyed by role, where a suite's are keyed by case.
    List<Declared> declared =
        declarations.messages().stream()
            .map(
                each ->
                    new Declared(
                        "", each.severity(), Scenario.printedBy(each.owner(), each.text())))
            .toList();
    var test =
        new TestSpec(
            declarations.text("NAME").orElse(nameOf(script.path())),
            Scenario.DRIVER,
            Layer.SCENARIO,
            script.path(),
            line,
            List.of(),
            declarations.labels(),
            needs(script, declarations),
            declared,
            script.onRequest());
    problems.addAll(declarations.problems());
    return new Scenario(test, this, script.path(), clients, files(script));
  }

  private static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1).replaceFirst("(?<=.)(_scenario)?\\.gd$", "");
  }

  private static List<String> files(Searched script) {
    return script.chain().classes().stream().map(each -> each.script().path()).toList();
  }

  private static Finding invalid(Searched script, String message) {
    return Finding.of(Finding.Kind.INVALID_TEST, message).at(script.path(), 1);
  }
}
