package dev.umpire.godot.module;

import dev.umpire.config.ConfigTable;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.io.Nearest;
import dev.umpire.model.Finding;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A game's modules: those of {@code umpire.toml}, and those that are found by their place. */
public record Modules(List<Module> all) {
  /** The folder in which a Cthangover mod keeps its suites, a folder each. */
  public static final String TEST_SUITES = "test_suites";

  private static final List<String> USUAL_HOMES = List.of("modules", "mods", "dlc");
  private static final List<String> USUAL_TESTS = List.of("tests", "test", TEST_SUITES);

  /** A missing folder, an unknown module and a cycle are errors. */
  public static Modules load(Path root, ConfigTable config) {
    Map<String, ConfigTable> declared = new LinkedHashMap<>();
    for (ConfigTable table : config.tables("module")) {
      String name = table.allowOnly("name", "path", "depends", "tests").requiredText("name");
      if (!name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_. -]*")) {
        throw table.error(
            "name",
            "'" + name + "' cannot name a module.",
            "Use letters, digits, '_', '-' and '.'.");
      }
      if (declared.put(name, table) != null) {
        throw table.error("name", "two modules are named '" + name + "'.", "Rename one.");
      }
    }
    Map<String, String> paths = new LinkedHashMap<>();
    declared.forEach(
        (name, table) -> paths.put(name, folder(root, table, "path", table.requiredText("path"))));
    for (String home : USUAL_HOMES) {
      for (String name : new PathCase(root).namesIn(root.resolve(home))) {
        String path = "res://" + home + "/" + name;
        if (!paths.containsValue(path) && !usualTests(root, path).isEmpty()) {
          paths.putIfAbsent(paths.containsKey(name) ? home + "." + name : name, path);
        }
      }
    }
    List<Module> modules = new ArrayList<>();
    paths.forEach(
        (name, path) -> {
          ConfigTable table = declared.get(name);
          Set<String> sees = new LinkedHashSet<>();
          List<String> tests = usualTests(root, path);
          if (table == null) {
            // Nothing says what it depends on.
            sees.addAll(paths.keySet());
          } else {
            collect(List.of(name), declared, paths.keySet(), sees);
            if (table.keys().contains("tests")) {
              tests =
                  table.texts("tests").stream()
                      .map(inner -> folder(root, table, "tests", path + "/" + inner))
                      .toList();
            }
          }
          modules.add(new Module(name, path, tests, List.copyOf(sees)));
        });
    return new Modules(modules);
  }

  /** The {@code res://} folders to search for tests, besides the project's own. */
  public List<String> testFolders() {
    return all.stream().flatMap(module -> module.tests().stream()).toList();
  }

  /** The innermost module that holds this {@code res://} path. */
  public Optional<Module> holding(String resPath) {
    return all.stream()
        .filter(module -> ResPaths.isWithin(resPath, module.path()))
        .max(Comparator.comparingInt(module -> module.path().length()));
  }

  /** The fault of a module's test that uses a file of a module which it does not depend on. */
  public Optional<Finding> trespass(String testPath, int line, String usedPath) {
    Module own = holding(testPath).orElse(null);
    Module used = holding(usedPath).orElse(null);
    if (own == null || used == null || own.sees().contains(used.name())) {
      return Optional.empty();
    }
    String message =
        "The test uses %s, but its module '%s' does not depend on '%s'. Add that to its 'depends' in %s"
            .formatted(usedPath, own.name(), used.name(), ConfigTable.FILE);
    return Optional.of(Finding.of(Finding.Kind.INVALID_TEST, message).at(testPath, line));
  }

  /** Adds the chain's last module to {@code sees}, after all that it depends on. */
  private static void collect(
      List<String> chain, Map<String, ConfigTable> declared, Set<String> known, Set<String> sees) {
    ConfigTable table = declared.get(chain.getLast());
    if (table != null && !sees.contains(chain.getLast())) {
      for (String needed : table.texts("depends")) {
        List<String> longer = Stream.concat(chain.stream(), Stream.of(needed)).toList();
        if (!known.contains(needed)) {
          throw table.error(
              "depends",
              "module '" + chain.getLast() + "' depends on the unknown module '" + needed + "'.",
              "Did you mean '" + Nearest.to(needed, known).getFirst() + "'?");
        }
        if (chain.contains(needed)) {
          String cycle = String.join(" -> ", longer.subList(chain.indexOf(needed), longer.size()));
          throw table.error(
              "depends",
              "modules depend on each other in a cycle: " + cycle + ".",
              "Remove one of these dependencies.");
        }
        collect(longer, declared, known, sees);
      }
    }
    sees.add(chain.getLast());
  }

  private static String folder(Path root, ConfigTable table, String key, String written) {
    String path = ResPaths.resolve(ResPaths.ROOT, written);
    Optional<String> fault = new PathCase(root).fault(path);
    if (fault.isPresent()) {
      throw table.error(key, "the folder " + path + " " + fault.get() + ".", "Mend that line.");
    }
    if (!Files.isDirectory(fileOf(root, path)) || path.equals(ResPaths.ROOT)) {
      throw table.error(
          key, "'" + written + "' is not a folder inside the project.", "Mend that line.");
    }
    return path;
  }

  private static List<String> usualTests(Path root, String path) {
    return USUAL_TESTS.stream()
        .map(name -> path + "/" + name)
        .filter(tests -> Files.isDirectory(fileOf(root, tests)))
        .toList();
  }

  private static Path fileOf(Path root, String resPath) {
    return root.resolve(resPath.substring(ResPaths.ROOT.length()));
  }
}
