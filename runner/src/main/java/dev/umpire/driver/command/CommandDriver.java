package dev.umpire.driver.command;

import static java.util.Objects.requireNonNull;

import dev.umpire.config.Glob;
import dev.umpire.driver.Discovered;
import dev.umpire.driver.Driver;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Worker;
import dev.umpire.driver.Workspace;
import dev.umpire.model.Inputs;
import dev.umpire.model.Job;
import dev.umpire.model.TestSpec;
import dev.umpire.model.UmpireException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Runs each {@code [[command]]} of umpire.toml as a test, in a folder of its own. */
public final class CommandDriver implements Driver {
  private final Workspace workspace;
  private final Map<String, Command> commands = new HashMap<>();
  private final Map<String, Inputs> inputs = new ConcurrentHashMap<>();
  private final SharedLibraries libraries = new SharedLibraries();

  public CommandDriver(Workspace workspace) {
    this.workspace = workspace;
  }

  @Override
  public String name() {
    return Command.DRIVER;
  }

  @Override
  public Discovered discover() {
    List<Command> found = Command.readAll(workspace.config(), workspace.root());
    found.forEach(command -> commands.put(command.test().id(), command));
    return new Discovered(found.stream().map(Command::test).toList(), List.of());
  }

  /**
   * They are listed once, and before the command starts: a file that goes later is still among
   * them.
   */
  @Override
  public Inputs inputs(TestSpec test) {
    return inputs.computeIfAbsent(test.id(), _ -> list(commandOf(test)));
  }

  @Override
  public Worker open(Lane lane, Job first) {
    return new CommandWorker(lane, workspace, this);
  }

  Command commandOf(TestSpec test) {
    return requireNonNull(commands.get(test.id()));
  }

  private Inputs list(Command command) {
    if (command.inputs().isEmpty() && !command.table().keys().contains("testdata")) {
      return Inputs.unknown("it lists no inputs or testdata");
    }
    Path project = workspace.root();
    List<Path> code = new ArrayList<>(command.program().files(command.searchPath()));
    List<Path> data = new ArrayList<>();
    List<String> arguments = new ArrayList<>(command.program().words());
    arguments.addAll(workspace.options().passThrough());
    arguments.add(command.settings());
    try {
      for (String pattern :
          Stream.concat(command.inputs().stream(), command.libraries().stream()).toList()) {
        List<Path> found = new Glob(pattern).find(project);
        if (found.isEmpty()) {
          return Inputs.unknown("its input '" + pattern + "' matches nothing");
        }
        code.addAll(found);
      }
      for (Path folder : command.libraryPath()) {
        code.addAll(new Glob("*.{so,so.*,dylib,dll}").find(folder));
      }
      List<Testdata> testdata = command.testdata();
      for (Testdata entry : testdata) {
        data.add(entry.from());
        arguments.add(entry.from() + " -> " + entry.to());
      }
      code.addAll(
          libraries.of(command, testdata, Stream.concat(code.stream(), data.stream()).toList()));
    } catch (IOException | UmpireException e) {
      return Inputs.unknown("its inputs cannot be read: " + e.getMessage());
    }
    if (command.inputs().isEmpty() && data.isEmpty()) {
      return Inputs.unknown("it lists no inputs or testdata");
    }
    if (command.javaHome() != null) {
      code.add(command.javaHome().resolve("release"));
    }
    return new Inputs(code, data, arguments, command.alwaysRun(), null);
  }
}
