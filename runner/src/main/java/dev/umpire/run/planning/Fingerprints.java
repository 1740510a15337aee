package dev.umpire.run.planning;

import static java.util.Objects.requireNonNull;

import dev.umpire.config.ConfigTable;
import dev.umpire.config.Flag;
import dev.umpire.driver.Driver;
import dev.umpire.driver.Workspace;
import dev.umpire.godot.project.Lazy;
import dev.umpire.history.Digests;
import dev.umpire.history.Fingerprint;
import dev.umpire.history.Input;
import dev.umpire.history.InputTable;
import dev.umpire.history.Snapshot;
import dev.umpire.io.Installation;
import dev.umpire.model.Inputs;
import dev.umpire.model.Layer;
import dev.umpire.model.TestSpec;
import dev.umpire.model.UmpireException;
import dev.umpire.process.Supervisor;
import dev.umpire.remote.RemoteSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** The one place that lists what goes into a test's fingerprint. */
public final class Fingerprints {
  private static final List<Flag> FLAGS_OF_COMMANDS = Flag.with(Flag.Effect.CHANGES_COMMANDS);
  private static final List<Flag> FLAGS_OF_ENGINES = Flag.with(Flag.Effect.CHANGES_ENGINE_TESTS);

  private final Workspace workspace;
  private final Map<String, Driver> drivers;
  private final InputTable table = new InputTable();
  private final Digests digests;
  private final List<Input> variables = new ArrayList<>();
  private final List<Path> reachedAlso;
  private final Lazy<Input> godot;

  /** A test's fingerprint, which holds no absolute path, and what it was taken of. */
  public record Taken(Inputs inputs, Fingerprint fingerprint) {
    /** Whether an equal fingerprint promises an equal verdict. */
    public boolean complete() {
      return inputs.unknownBecause() == null;
    }
  }

  public Fingerprints(Workspace workspace, Map<String, Driver> drivers) {
    this.workspace = workspace;
    this.drivers = drivers;
    // A wrapper script stays the same when the Godot behind it changes, so the version counts too.
    godot =
        new Lazy<>(
            () ->
                Input.of(
                    Input.Kind.CODE,
                    "Godot",
                    workspace.godot().version().text()
                        + Digests.checksumOf(workspace.godot().path())));
    digests = new Digests(workspace.state());
    List<Pattern> related = relatedVariables(workspace.config());
    Map<String, String> environment = new HashMap<>(System.getenv());
    Supervisor.restoreLocale(environment);
    environment.forEach(
        (name, value) -> {
          if (related.stream().anyMatch(pattern -> pattern.matcher(name).matches())) {
            variables.add(Input.of(Input.Kind.VARIABLE, name, value));
          }
        });
    reachedAlso = workspace.options().all(Flag.REACH_ALSO).stream().map(this::reachedAlso).toList();
  }

  /** Files are read through a snapshot, so that each is read once however many tests share it. */
  public Snapshot snapshot() {
    return new Snapshot(workspace.root(), table, digests);
  }

  public Taken of(TestSpec test, Snapshot files) {
    Inputs inputs = requireNonNull(drivers.get(test.driver())).inputs(test);
    List<Input> settings = new ArrayList<>(variables);
    settings.add(setting("Umpire's version", Installation.version()));
    String arguments = test.id() + "\0" + String.join("\0", inputs.arguments());
    settings.add(
        setting(
            "its command line or settings",
            arguments.replace(workspace.root().toString(), "{project}")));
    if (test.layer() == Layer.BUILD) {
      // Worktrees share the history, but not what was built.
      settings.add(setting("the checkout", workspace.root().toString()));
    } else {
      if (workspace.options().has(Flag.REMOTE)) {
        settings.add(setting("its workers", RemoteSettings.of(workspace).workers()));
      }
      for (Flag flag : test.needs().engine() ? FLAGS_OF_ENGINES : FLAGS_OF_COMMANDS) {
        // Rounds count as the same inputs, so that a verdict which differs between them is flaky.
        boolean shuffled = flag == Flag.ORDER && workspace.options().has(Flag.SEED);
        if (workspace.options().has(flag) && !shuffled) {
          settings.add(setting(flag.toString(), workspace.options().text(flag).orElse("")));
        }
      }
    }
    Fingerprint fingerprint =
        files.of(Input.Kind.CODE, inputs.code()).and(files.of(Input.Kind.DATA, inputs.data()));
    if (test.needs().engine()) {
      settings.add(
          setting("its clock or window", test.needs().clock() + " " + test.needs().window()));

      settings.add(godot.get());
      fingerprint =
          fingerprint
              .and(files.of(Input.Kind.CODE, engine()))
              .and(files.of(Input.Kind.DATA, besideEveryEngine()));
    }
    return new Taken(inputs, fingerprint.and(table.fingerprint(settings)));
  }

  /** An input that has changed since the snapshot. A build step is meant to change its outputs. */
  Optional<String> disturbed(TestSpec test, Inputs inputs, Snapshot files) {
    if (test.layer() == Layer.BUILD) {
      return files.disturbed(inputs.code(), inputs.data());
    }
    Stream<Collection<Path>> shared =
        test.needs().engine() ? Stream.of(engine(), besideEveryEngine()) : Stream.empty();
    return Stream.concat(Stream.of(inputs.code(), inputs.data()), shared)
        .flatMap(paths -> files.disturbed(paths, List.of()).stream())
        .findFirst();
  }

  InputTable table() {
    return table;
  }

  void saveDigests() throws IOException {
    digests.save();
  }

  private List<Path> engine() {
    return List.of(Installation.engineScript("").normalize());
  }

  private List<Path> besideEveryEngine() {
    List<Path> files = new ArrayList<>(reachedAlso);
    files.add(workspace.root().resolve("umpire.accepted"));
    return files;
  }

  private static Input setting(String name, String value) {
    return Input.of(Input.Kind.SETTING, name, value);
  }

  private Path reachedAlso(String typed) {
    Stream<Path> meant =
        typed.startsWith("res://")
            ? Stream.of(workspace.root().resolve(typed.substring("res://".length())))
            : Stream.of(
                workspace.options().workingFolder().resolve(typed),
                workspace.root().resolve(typed));
    return meant
        .filter(Files::exists)
        .findFirst()
        .orElseThrow(
            () ->
                new UmpireException(
                    Flag.REACH_ALSO + " names '" + typed + "', which does not exist.",
                    "Name a file or a folder."))
        .normalize();
  }

  private static List<Pattern> relatedVariables(ConfigTable config) {
    try {
      return config.texts("related_variables").stream().map(Pattern::compile).toList();
    } catch (PatternSyntaxException e) {
      throw config.error(
          "related_variables",
          "'" + e.getPattern() + "' is not a regular expression: " + e.getDescription() + ".",
          "Write a whole name, such as TZ, or a pattern, such as GAME_.*");
    }
  }
}
