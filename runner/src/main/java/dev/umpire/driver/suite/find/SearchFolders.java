package dev.umpire.driver.suite.find;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.driver.Workspace;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.model.UmpireException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Where tests are looked for. Each place is the {@code res://} path of a folder or a file.
 *
 * @param usual the test folders
 * @param lookedUp those of them that only gdUnit4's lookup gave, which may be the game's own
 * @param named those that the selection names
 * @param notSearched folders whose tests run only when they are named
 * @param given whether {@code --tests} set the test folders
 */
record SearchFolders(
    List<String> usual,
    List<String> lookedUp,
    List<String> named,
    List<String> notSearched,
    boolean given,
    GutConfig gut) {

  static SearchFolders of(Workspace workspace, GodotProject project, GutConfig gut) {
    Options options = workspace.options();
    List<String> usual = new ArrayList<>();
    for (String folder : options.all(Flag.TESTS)) {
      usual.add(
          place(folder, options, project)
              .orElseThrow(
                  () ->
                      new UmpireException(
                          Flag.TESTS + " names " + folder + ", which is not in the project.",
                          "Name a folder inside " + project.root() + ".")));
    }
    List<String> lookedUp = List.of();
    if (usual.isEmpty()) {
      TestFolders byName = new TestFolders(project);
      usual.addAll(byName.usual());
      usual.addAll(workspace.modules().testFolders());
      usual.addAll(gut.dirs());
      usual.addAll(gut.tests());
      lookedUp = byName.ofGdUnit().stream().filter(place -> !anyHolds(usual, place)).toList();
      usual.addAll(lookedUp);
    }
    List<String> notSearched = project.settings().notSearched();
    return new SearchFolders(
        usual, lookedUp, named(options, project), notSearched, options.has(Flag.TESTS), gut);
  }

  /** The files in all these places, sorted. */
  NavigableSet<String> files(GodotProject project) {
    NavigableSet<String> files = new TreeSet<>();
    for (String place : Stream.concat(usual.stream(), named.stream()).distinct().toList()) {
      if (project.isFile(place)) {
        files.add(place);
      } else if (named.contains(place) || given || !project.isFile(place + "/.gdignore")) {
        files.addAll(project.filesUnder(place));
      }
    }
    for (String dir : given ? List.<String>of() : gut.dirs()) {
      // GUT pays no heed to a .gdignore, which is a way to keep tests out of an export.
      project.filesEvenIgnoredUnder(dir).stream().filter(gut::collects).forEach(files::add);
    }
    files.removeIf(Framework::owns);
    return files;
  }

  /** The place around this file that only gdUnit4's lookup gave. */
  Optional<String> lookedUpAround(String path) {
    return lookedUp.stream().filter(place -> ResPaths.isWithin(path, place)).findFirst();
  }

  boolean isUsual(String path) {
    return anyHolds(usual, path);
  }

  boolean isKeptOut(String path) {
    return anyHolds(notSearched, path);
  }

  /** Whether the selection names the file, or a folder around it that is itself kept out. */
  boolean asksFor(String path) {
    return named.contains(path) || anyHolds(named.stream().filter(this::isKeptOut).toList(), path);
  }

  private static boolean anyHolds(List<String> places, String path) {
    for (String place : places) {
      if (ResPaths.isWithin(path, place)) {
        return true;
      }
    }
    return false;
  }

  private static List<String> named(Options options, GodotProject project) {
    return options.selection().stream()
        .flatMap(word -> Stream.concat(Stream.of(word), Stream.of(word.split(","))))
        .map(term -> term.strip().replaceFirst("\\.gd:.*", ".gd"))
        .filter(term -> !term.isEmpty())
        .flatMap(term -> place(term, options, project).stream())
        .filter(place -> !place.equals(ResPaths.ROOT))
        .distinct()
        .toList();
  }

  private static Optional<String> place(String typed, Options options, GodotProject project) {
    return meantBy(typed, options).stream()
        .filter(Files::exists)
        .flatMap(path -> project.resPath(path).stream())
        .findFirst();
  }

  /** What a path on the command line may mean, the likeliest first. */
  static List<Path> meantBy(String typed, Options options) {
    try {
      return typed.startsWith(ResPaths.ROOT)
          ? List.of(options.project().resolve(typed.substring(ResPaths.ROOT.length())))
          : List.of(options.workingFolder().resolve(typed), options.project().resolve(typed));
    } catch (InvalidPathException notAPath) {
      return List.of();
    }
  }
}
