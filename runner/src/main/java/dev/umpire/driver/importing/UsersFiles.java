package dev.umpire.driver.importing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.Settings;
import dev.umpire.io.SavedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The files under version control that an import must leave as they were. */
final class UsersFiles {
  private record Unmarked(SavedFile before, SavedFile after) {}

  private final GodotProject project;
  private final SavedFile settings;
  private final List<Unmarked> unmarked = new ArrayList<>();
  private boolean restored;

  UsersFiles(GodotProject project) throws IOException {
    this.project = project;
    settings = SavedFile.of(project.root().resolve(GodotProject.FILE));
  }

  /** Makes the editor try an asset again that it has given up on. */
  void unmark(Asset asset) throws IOException {
    Path file = asset.settingsFile();
    if (Files.isWritable(file)) {
      SavedFile before = SavedFile.of(file);
      Files.writeString(
          file, before.bytes().replaceFirst("(?m)^valid *= *false\\R", ""), ISO_8859_1);
      unmarked.add(new Unmarked(before, SavedFile.of(file)));
      Files.deleteIfExists(asset.sumsFile());
    }
  }

  /**
   * The editor rewrites project.godot for its own version, and plugins save it. What they wrote is
   * moved to the folder and not deleted, since it could be the user's own edit.
   *
   * @return a note, if project.godot had changed
   */
  Optional<String> restore(Path folder) throws IOException {
    if (restored) {
      return Optional.empty();
    }
    restored = true;
    for (Unmarked each : unmarked) {
      if (each.after().stands()) {
        each.before().putBack();
      }
    }
    if (settings.stands()) {
      return Optional.empty();
    }
    if (GodotProject.at(project.root()).filter(now -> addsToTheGame(now.settings())).isPresent()) {
      return Optional.of(
          "A plugin added an autoload or an input action to project.godot during the import."
              + " Commit that.");
    }
    Path copy = folder.resolve("project.godot.imported");
    settings.putBackKeeping(copy);
    return Optional.of(
        "project.godot changed during the import, and was put back. The changed one is "
            + copy
            + ".");
  }

  private boolean addsToTheGame(Settings now) {
    return Stream.of("autoload/", "input/")
        .anyMatch(
            section ->
                !project
                    .settings()
                    .under(section)
                    .keySet()
                    .containsAll(now.under(section).keySet()));
  }
}
