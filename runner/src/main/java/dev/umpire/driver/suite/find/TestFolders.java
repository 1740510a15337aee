package dev.umpire.driver.suite.find;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.project.ResourceText;
import dev.umpire.godot.project.Script;
import dev.umpire.godot.script.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the test folders that a project has by their names. */
final class TestFolders {
  private static final String ADDONS = "res://addons/";
  private static final String LOOKUP = "gdunit4/settings/test/test_lookup_folder";
  private static final String GDUNIT_REPORTS = "res://reports";
  private static final Set<String> BESIDE_THE_SOURCE = Set.of("", "/", ResPaths.ROOT);

  private final GodotProject project;
  private final Map<String, Boolean> ownAddons = new HashMap<>();

  TestFolders(GodotProject project) {
    this.project = project;
  }

  static boolean isUsualName(String name) {
    return name.equalsIgnoreCase("tests") || name.equalsIgnoreCase("test");
  }

  /** {@code tests} and {@code test}, at the top of the project and of the addon that it makes. */
  List<String> usual() {
    return Stream.concat(Stream.of(ResPaths.ROOT), childrenOf(ADDONS).filter(this::isOwnAddon))
        .flatMap(this::childrenOf)
        .filter(path -> isUsualName(ResPaths.nameOf(path)))
        .toList();
  }

  /**
   * Where gdUnit4 looks: each folder with the name of its lookup folder. When that is blank, suites
   * lie beside the source, and these are the scripts that look like them.
   */
  List<String> ofGdUnit() {
    if (!Framework.GDUNIT.isInstalled(project)) {
      return List.of();
    }
    String lookup = project.settings().get(LOOKUP).flatMap(Value::text).orElse("test");
    String part = "/" + lookup + "/";
    Set<String> places = new TreeSet<>();
    if (BESIDE_THE_SOURCE.contains(lookup)) {
      project.scripts().stream()
          .filter(this::looksLikeSuite)
          .map(Script::path)
          .forEach(places::add);
    } else {
      for (String path : project.files()) {
        int at = path.indexOf(part);
        if (at >= 0) {
          places.add(path.substring(0, at + part.length() - 1));
        }
      }
    }
    places.removeIf(place -> isInstalled(place) || ResPaths.isWithin(place, GDUNIT_REPORTS));
    return List.copyOf(places);
  }

  /** Whether it is in an addon, other than the one that this project exists to make. */
  boolean isInstalled(String path) {
    int end = path.indexOf('/', ADDONS.length());
    return path.startsWith(ADDONS) && !isOwnAddon(end < 0 ? path : path.substring(0, end));
  }

  private boolean looksLikeSuite(Script script) {
    return SuiteSigns.frameworkOf(project, script).orElse(null) == Framework.GDUNIT
        || (SuiteSigns.isNamedAsTest(script.path()) && SuiteSigns.hasCases(script));
  }

  /** An addon's own repository is a project with the addon's name. */
  private boolean isOwnAddon(String folder) {
    return ownAddons.computeIfAbsent(
        folder,
        _ -> {
          String name = plain(project.settings().get("application/config/name"));
          ResourceText plugin = ResourceText.read(project.file(folder + "/plugin.cfg"));
          return !name.isEmpty()
              && (name.equals(plain(ResPaths.nameOf(folder)))
                  || name.equals(plain(plugin.get("plugin", "name"))));
        });
  }

  private static String plain(Optional<Value> name) {
    return plain(name.flatMap(Value::text).orElse(""));
  }

  private static String plain(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("godot|addon|plugin|[ ._-]", "");
  }

  private Stream<String> childrenOf(String folder) {
    String[] names = project.file(folder).toFile().list();
    return Stream.of(names == null ? new String[0] : names)
        .sorted()
        .map(name -> ResPaths.child(folder, name))
        .filter(project::isFolder);
  }
}
