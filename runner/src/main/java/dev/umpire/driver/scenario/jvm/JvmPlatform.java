package dev.umpire.driver.scenario.jvm;

import dev.umpire.config.ConfigTable;
import dev.umpire.config.Glob;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Workspace;
import dev.umpire.driver.command.Program;
import dev.umpire.driver.engine.EngineProcess;
import dev.umpire.driver.scenario.role.Platform;
import dev.umpire.driver.scenario.role.RoleSpec;
import dev.umpire.driver.scenario.role.Scenario;
import dev.umpire.driver.scenario.role.Started;
import dev.umpire.model.Clock;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import dev.umpire.model.Inputs;
import dev.umpire.model.Layer;
import dev.umpire.model.Needs;
import dev.umpire.model.TestSpec;
import dev.umpire.process.Launch;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Scenarios that are classes, with roles started by the commands under {@code [jvm]}. */
public final class JvmPlatform implements Platform {
  private final Path project;
  private final ConfigTable table;
  private final Program server;
  private final Program client;
  private final List<String> classpath;
  private final List<String> inputs;
  private final Map<String, String> variables;
  private final List<String> after;
  private final boolean windowed;
  private final List<String> sharedLocks;

  /** Every scenario holds the locks. */
  public JvmPlatform(Workspace workspace, List<String> sharedLocks) {
    this.sharedLocks = sharedLocks;
    project = workspace.root();
    table =
        workspace
            .config()
            .table("jvm")
            .allowOnly(
                "server", "client", "classpath", "sources", "after", "inputs", "env", "windowed");
    server = program("server");
    client = program("client");
    classpath = table.texts("classpath");
    inputs = table.patterns("inputs");
    variables = table.variables("env");
    after =
        table.keys().contains("after")
            ? table.texts("after")
            : workspace.config().tables("build").stream().map(ConfigTable::name).toList();
    windowed = table.flag("windowed", false);
  }

  @Override
  public Found discover() {
    JvmScenarios found;
    try {
      found = new JvmScenarios(project, sources());
    } catch (IOException e) {
      throw table.error("sources", "the sources cannot be read: " + e, "Mend that, or this line.");
    }
    if (found.registered().isEmpty() && found.problems().isEmpty()) {
      String none = "No class under the sources of [jvm] is registered as a scenario";
      return new Found(
          List.of(),
          List.of(Finding.of(Finding.Kind.NO_TESTS, none).at(ConfigTable.FILE, table.line())));
    }
    return new Found(found.registered().stream().map(this::scenario).toList(), found.problems());
  }

  @Override
  public Inputs inputs(Scenario scenario) {
    if (inputs.isEmpty()) {
      return Inputs.unknown("[jvm] lists no inputs");
    }
    List<Path> code = new ArrayList<>(sources());
    code.add(project.resolve(ConfigTable.FILE));
    code.addAll(server.files(searchPath()));
    code.addAll(client.files(searchPath()));
    try {
      for (String pattern : Stream.concat(inputs.stream(), classpath.stream()).toList()) {
        List<Path> found = new Glob(pattern).find(project);
        if (found.isEmpty()) {
          return Inputs.unknown("its input '" + pattern + "' matches nothing");
        }
        code.addAll(found);
      }
    } catch (IOException e) {
      return Inputs.unknown("its inputs cannot be read: " + e.getMessage());
    }
    return new Inputs(code, List.of(), List.of(scenario.source()), false, null);
  }

  @Override
  public Started start(Lane lane, RoleSpec spec, EngineProcess.Listener listener) {
    Path sandbox = lane.scratch().resolve(spec.name());
    try {
      Files.createDirectories(sandbox);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Program program = spec.isServer() ? server : client;
    List<String> command = new ArrayList<>(spec.expand(program.commandLine(sandbox, searchPath())));
    if (command.getFirst().matches("(.*[/\\\\])?java(\\.exe)?")) {
      // Games keep their saves there, and no variable moves it.
      command.add(1, "-Duser.home=" + sandbox);
    }
    Map<String, String> environment = new HashMap<>(spec.environment());
    Stream.of("XDG_DATA_HOME", "XDG_CONFIG_HOME", "APPDATA")
        .forEach(name -> environment.put(name, sandbox.toString()));
    if (!classpath.isEmpty()) {
      environment.put(
          "CLASSPATH",
          classpath.stream().map(this::absolute).collect(Collectors.joining(File.pathSeparator)));
    }
    variables.forEach((name, value) -> environment.put(name, program.expand(value, sandbox)));
    Path log = lane.folder().resolve(spec.name() + ".log");
    return new JvmProcess(lane, new Launch(command, sandbox, environment, log), listener);
  }

  /** The library catches whatever a segment throws. */
  @Override
  public boolean cutsShort(Scenario scenario, EngineMessage message) {
    return false;
  }

  private Scenario scenario(JvmScenarios.Registered found) {
    Set<String> locks = new TreeSet<>(sharedLocks);
    locks.addAll(found.locks());
    var test =
        new TestSpec(
            found.name(),
            Scenario.DRIVER,
            Layer.SCENARIO,
            found.file(),
            found.line(),
            List.of(),
            found.labels(),
            new Needs(after, false, windowed, false, locks, true, Clock.REAL),
            List.of(),
            false);
    return new Scenario(test, this, found.className(), found.clients(), List.of(found.file()));
  }

  private Program program(String key) {
    List<String> words = table.texts(key);
    if (words.isEmpty() || words.getFirst().isBlank()) {
      throw table.error(
          key,
          "'" + key + "' names no program.",
          "Write it as " + key + " = [\"java\", \"game.Main\"].");
    }
    table.path(key, words.getFirst(), project);
    return new Program(project, words);
  }

  private List<Path> sources() {
    List<Path> folders = new ArrayList<>();
    for (String written :
        table.keys().contains("sources") ? table.texts("sources") : List.of("src")) {
      Path folder = table.path("sources", written, project);
      if (!Files.isDirectory(folder)) {
        throw table.error(
            "sources",
            "there is no folder '" + written + "' to look for scenarios in.",
            "List the folders that hold them, as in sources = [\"game/src/test\"].");
      }
      folders.add(folder);
    }
    return folders;
  }

  // Not by Path, which on Windows refuses the * that stands for all jars.
  private String absolute(String entry) {
    return new File(entry).isAbsolute() ? entry : new File(project.toFile(), entry).getPath();
  }

  private String searchPath() {
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
    String home = variables.getOrDefault("JAVA_HOME", System.getenv("JAVA_HOME"));
    return home == null || home.isEmpty()
        ? path
        : project.resolve(home).resolve("bin") + File.pathSeparator + path;
  }
}
