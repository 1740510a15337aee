package dev.umpire.godot.snapshot;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ReferenceGraph;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.project.Script;
import dev.umpire.godot.script.Tokens;
import dev.umpire.model.Inputs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What files tell of the snapshots that {@code engine/snapshot} checks and writes. */
public final class Snapshots {
  private static final String FOLDER = ".snapshots";
  private static final String CLASS = "UmpireSnapshot";
  private static final String PICTURE = "assert_picture";

  private Snapshots() {}

  /** The tests that take a picture, themselves or through a script that they use. */
  public static Set<String> takingPictures(
      Collection<String> tests, GodotProject project, Predicate<String> isTheGames) {
    List<String> callers =
        project.scripts().stream()
            .filter(script -> isTheGames.test(script.path()) && takesPicture(script))
            .map(Script::path)
            .toList();
    return callers.isEmpty()
        ? Set.of()
        : new ReferenceGraph(project, tests, isTheGames).leadingTo(callers).keySet();
  }

  /** A test's inputs with its snapshots among them. */
  public static Inputs among(Inputs inputs, GodotProject project, String script) {
    List<Path> data = new ArrayList<>(inputs.data());
    data.add(project.file(folderOf(script)).normalize());
    return new Inputs(
        inputs.code(), data, inputs.arguments(), inputs.alwaysRun(), inputs.unknownBecause());
  }

  /** A note for each folder of snapshots whose script is gone. */
  public static List<String> abandoned(GodotProject project) {
    return project.ignoredFolders().stream()
        .filter(folder -> folder.endsWith(FOLDER) && !project.isFile(scriptOf(folder)))
        .map(folder -> "Stale snapshots, whose test is gone: " + shown(folder))
        .toList();
  }

  /** A note for each file that a script did not take. One renderer's picture stands for all. */
  public static List<String> stale(GodotProject project, String script, Set<String> taken) {
    if (!project.isFolder(folderOf(script))) {
      return List.of();
    }
    Set<String> names = taken.stream().map(ResPaths::nameOf).collect(Collectors.toSet());
    return project.filesEvenIgnoredUnder(folderOf(script)).stream()
        .filter(file -> file.endsWith(".txt") || file.endsWith(".png"))
        .filter(file -> !names.contains(ResPaths.nameOf(file)))
        .map(file -> "Stale snapshot, which nothing takes: " + shown(file))
        .toList();
  }

  private static boolean takesPicture(Script script) {
    if (!script.source().contains(PICTURE)) {
      return false;
    }
    Tokens tokens = script.tokens();
    return IntStream.range(2, tokens.size())
        .anyMatch(at -> tokens.is(at, PICTURE) && tokens.is(at - 2, CLASS));
  }

  private static String folderOf(String script) {
    return script.replaceFirst("\\.gd$", "") + FOLDER;
  }

  private static String scriptOf(String folder) {
    return folder.substring(0, folder.length() - FOLDER.length()) + ".gd";
  }

  private static String shown(String path) {
    return path.substring(ResPaths.ROOT.length());
  }
}
