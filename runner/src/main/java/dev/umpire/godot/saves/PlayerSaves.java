package dev.umpire.godot.saves;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.Settings;
import dev.umpire.godot.script.Value;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Keeps a program that may start Godot away from the player's {@code user://}. It gets a data
 * folder that links to all that the real one holds, such as export templates, but for the saves.
 */
public final class PlayerSaves {
  private static final String SYSTEM = System.getProperty("os.name", "");

  /** The variable that moves {@code user://} on this system. */
  public static final String VARIABLE =
      SYSTEM.startsWith("Windows")
          ? "APPDATA"
          : SYSTEM.startsWith("Mac") ? "HOME" : "XDG_DATA_HOME";

  private final Supplier<Optional<GodotProject>> project;

  public PlayerSaves(Supplier<Optional<GodotProject>> project) {
    this.project = project;
  }

  /** Makes the folder, for {@link #VARIABLE} to name. */
  public Path hiddenIn(Path folder) {
    String named = Objects.requireNonNullElse(System.getenv(VARIABLE), "");
    Path real =
        named.isEmpty()
            ? Path.of(System.getenv().getOrDefault("HOME", "/"), ".local", "share")
            : Path.of(named);
    Path data = SYSTEM.startsWith("Mac") ? real.resolve("Library/Application Support") : real;
    List<Path> saves =
        new ArrayList<>(
            List.of(data.resolve("godot/app_userdata"), data.resolve("Godot/app_userdata")));
    project
        .get()
        .flatMap(PlayerSaves::customFolder)
        .ifPresent(name -> saves.add(data.resolve(name)));
    link(real, folder, saves);
    return folder;
  }

  /** A project can keep its saves beside Godot's folder, under a name of its own. */
  private static Optional<String> customFolder(GodotProject project) {
    Settings settings = project.settings();
    return Stream.of("custom_user_dir_name", "name")
        .filter(
            _ ->
                settings
                    .get("application/config/use_custom_user_dir")
                    .flatMap(Value::flag)
                    .orElse(false))
        .flatMap(
            setting -> settings.get("application/config/" + setting).flatMap(Value::text).stream())
        .map(name -> name.strip().replace('\\', '/').replaceAll("[:*?\"<>|]", "-"))
        .filter(name -> !name.isEmpty())
        .findFirst();
  }

  private static void link(Path real, Path copy, List<Path> saves) {
    try (DirectoryStream<Path> entries =
        Files.newDirectoryStream(Files.isDirectory(real) ? real : Files.createDirectories(copy))) {
      Files.createDirectories(copy);
      for (Path entry : entries) {
        if (saves.stream().noneMatch(save -> save.startsWith(entry))) {
          Files.createSymbolicLink(copy.resolve(entry.getFileName()), entry.toAbsolutePath());
        } else if (!saves.contains(entry)) {
          link(entry, copy.resolve(entry.getFileName()), saves);
        }
      }
    } catch (IOException noLinks) {
      // The program then finds less than the user has, and still none of the saves.
    }
  }
}
