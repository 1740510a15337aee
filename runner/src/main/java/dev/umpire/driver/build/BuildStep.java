package dev.umpire.driver.build;

import dev.umpire.config.ConfigTable;
import dev.umpire.config.Glob;
import dev.umpire.driver.command.Program;
import dev.umpire.driver.command.TimedRun;
import dev.umpire.model.Finding;
import dev.umpire.model.Inputs;
import dev.umpire.model.Layer;
import dev.umpire.model.Needs;
import dev.umpire.model.TestSpec;
import dev.umpire.process.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * A {@code [[build]]} of umpire.toml.
 *
 * @param outputs what it makes, so that it runs again when one of them has gone or changed
 */
record BuildStep(
    TestSpec test,
    Program program,
    List<String> inputs,
    List<String> outputs,
    Map<String, String> environment,
    double timeout) {
  static BuildStep read(ConfigTable table, Path project) {
    table.allowOnly(
        "name", "run", "inputs", "outputs", "after", "before_engines", "timeout", "env");
    Needs needs = Needs.process(table.texts("after"), false, Set.of());
    return new BuildStep(
        TestSpec.of(
            table.name(), BuildDriver.NAME, Layer.BUILD, ConfigTable.FILE, table.line(), needs),
        Program.read(table, project),
        table.patterns("inputs"),
        table.patterns("outputs"),
        new TreeMap<>(table.variables("env")),
        table.seconds("timeout", TimedRun.DEFAULT_SECONDS));
  }

  Launch launch(Path log) {
    Path project = program.project();
    Map<String, String> expanded = new HashMap<>();
    environment.forEach((name, value) -> expanded.put(name, program.expand(value, project)));
    return new Launch(program.commandLine(project, searchPath()), project, expanded, log);
  }

  Inputs currentInputs() {
    if (inputs.isEmpty()) {
      return Inputs.unknown("it lists no inputs");
    }
    if (outputs.isEmpty()) {
      return Inputs.unknown("it lists no outputs, so what it made may be gone");
    }
    List<Path> code = new ArrayList<>(program.files(searchPath()));
    List<Path> made = new ArrayList<>();
    try {
      for (String pattern : inputs) {
        List<Path> found = new Glob(pattern).find(program.project());
        if (found.isEmpty()) {
          return Inputs.unknown("its input '" + pattern + "' matches nothing");
        }
        code.addAll(found);
      }
      for (String pattern : outputs) {
        List<Path> found = new Glob(pattern).find(program.project());
        made.addAll(
            found.isEmpty()
                ? List.of(program.project().resolve(pattern.replaceAll("[*?]", "_")))
                : found);
      }
    } catch (IOException e) {
      return Inputs.unknown("its inputs cannot be read: " + e.getMessage());
    }
    List<String> arguments = new ArrayList<>(program.words());
    arguments.add(environment.toString());
    return new Inputs(code, made, arguments, false, null);
  }

  /** The outputs that it promises and that are not there. */
  List<Finding> missingOutputs() {
    List<Finding> missing = new ArrayList<>();
    for (String pattern : outputs) {
      try {
        if (new Glob(pattern).find(program.project()).isEmpty()) {
          missing.add(
              Finding.of(
                  Finding.Kind.BUILD, "The step did not make its output '" + pattern + "'."));
        }
      } catch (IOException e) {
        missing.add(
            Finding.of(
                Finding.Kind.BUILD,
                "The step's output '" + pattern + "' cannot be read: " + e.getMessage()));
      }
    }
    return missing;
  }

  private String searchPath() {
    String path =
        environment.getOrDefault("PATH", Objects.requireNonNullElse(System.getenv("PATH"), ""));
    return program.expand(path, program.project());
  }
}
