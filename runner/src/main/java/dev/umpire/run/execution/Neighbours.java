package dev.umpire.run.execution;

import dev.umpire.driver.Workspace;
import dev.umpire.driver.suite.find.Framework;
import dev.umpire.driver.suite.find.SocketOpeners;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.Lazy;
import dev.umpire.godot.project.ReferenceGraph;
import dev.umpire.model.Finding;
import dev.umpire.model.TestSpec;
import java.io.File;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells whether a test in another engine could have caused a suite's failure. */
final class Neighbours {
  /** Ways to meet another process outside the project's folder. */
  private static final Pattern REACHES_OUT =
      Pattern.compile(
          "get_temp_dir|create_temp|OS\\.execute|create_process|get_system_dir|\"(?:/(?:tmp|var|dev|home|run|mnt|opt|srv)/|[A-Z]:[/\\\\])");

  /**
   * In a suite's own script: it times something, which a busy processor slows, or is told a path.
   */
  private static final Pattern FEELS_THE_MACHINE =
      Pattern.compile("get_ticks_|_from_system|get_environment");

  private static final Set<Finding.Kind> FOR_WANT_OF_ROOM =
      Set.of(Finding.Kind.TIMEOUT, Finding.Kind.SILENCE, Finding.Kind.OUT_OF_MEMORY);

  private final Workspace workspace;
  private final Lazy<Boolean> projectWasWritten;

  Neighbours(Workspace workspace, Instant since) {
    this.workspace = workspace;
    projectWasWritten =
        new Lazy<>(() -> changedSince(workspace.root().toFile(), since.toEpochMilli()));
  }

  boolean couldDisturb(TestSpec suite, List<Finding> failure) {
    if (failure.isEmpty()) {
      return false;
    }
    GodotProject project = workspace.godotProject().orElseThrow();
    return failure.stream().anyMatch(finding -> FOR_WANT_OF_ROOM.contains(finding.kind()))
        || suite.needs().locks().contains(SocketOpeners.LOCK)
        || FEELS_THE_MACHINE.matcher(project.text(suite.id())).find()
        || projectWasWritten.get()
        || new ReferenceGraph(project, List.of(suite.id()), path -> !Framework.owns(path))
            .files().stream()
                .filter(path -> path.endsWith(".gd"))
                .anyMatch(path -> REACHES_OUT.matcher(project.text(path)).find());
  }

  /** A folder's own time also shows a file that was made and deleted again. */
  private static boolean changedSince(File file, long millis) {
    File[] inside =
        Files.isSymbolicLink(file.toPath())
            ? null
            : file.listFiles((_, name) -> !name.matches("\\.(git|godot|umpire)"));
    return file.lastModified() >= millis
        || (inside != null && Stream.of(inside).anyMatch(each -> changedSince(each, millis)));
  }
}
