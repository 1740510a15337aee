package dev.umpire.godot.clock;

import dev.umpire.godot.project.Chain;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ReferenceGraph;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.project.ResourceText;
import dev.umpire.godot.project.Script;
import dev.umpire.godot.project.ScriptClass;
import dev.umpire.godot.script.Tokens;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Tells whether a suite reaches something that the clock cannot see into. */
public final class Opaque {
  private final GodotProject project;
  private final Predicate<String> isGames;
  private final Map<String, String> unseen;
  private final Map<String, String> csharpClasses = new HashMap<>();
  private final boolean hasExtensions;
  private final Map<String, Map<String, String>> typeNames = new HashMap<>();

  /** What a framework's own files do is known, so only those that the predicate holds count. */
  public Opaque(GodotProject project, ClockEdits edits, Predicate<String> isGames) {
    this.project = project;
    this.isGames = isGames;
    unseen = new HashMap<>(edits.unseen());
    // Godot loads no C# without a project to build it from.
    boolean hasDotNet = project.files().stream().anyMatch(path -> path.endsWith(".csproj"));
    for (String path : project.files()) {
      if (hasDotNet && path.endsWith(".cs") && isGames.test(path)) {
        unseen.put(path, path + " (C#)");
        csharpClasses.put(ResPaths.nameOf(path).replace(".cs", ""), path);
      }
    }
    unseen.keySet().removeIf(isGames.negate());
    hasExtensions = project.files().stream().anyMatch(path -> path.endsWith(".gdextension"));
  }

  /**
   * Why the suite needs Godot's ordinary clock, if it does.
   *
   * @param alsoRuns what runs beside it, other than the autoloads
   */
  public Optional<String> cause(String suite, List<String> alsoRuns) {
    if (Collections.binarySearch(project.files(), suite) < 0) {
      return Optional.of(suite + " (Godot's scan leaves its folder out)");
    }
    for (ScriptClass each :
        project.script(suite).map(own -> Chain.of(project, own).classes()).orElse(List.of())) {
      Optional<String> own = ownCause(each.script());
      if (own.isPresent()) {
        return own;
      }
    }
    for (String file : unseen.isEmpty() ? Set.<String>of() : reach(suite, alsoRuns)) {
      if (unseen.containsKey(file)) {
        return Optional.of(unseen.get(file));
      }
      if (!csharpClasses.isEmpty()) {
        for (Map.Entry<String, String> name : typeNamesIn(file).entrySet()) {
          if (csharpClasses.containsKey(name.getKey())) {
            return Optional.of(name.getValue() + " (" + name.getKey() + " is C#)");
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Whether the suite can tell that frames are not drawn. */
  public boolean looksAtWhatIsDrawn(Chain suite) {
    List<Script> own =
        suite.classes().stream()
            .map(ScriptClass::script)
            .filter(script -> isGames.test(script.path()))
            .toList();
    if (own.stream().anyMatch(script -> script.source().contains("get_image"))) {
      return true;
    }
    return new ReferenceGraph(project, own.stream().map(Script::path).toList(), isGames)
        .files().stream()
            .filter(file -> file.endsWith(".gd") || file.endsWith(".tscn"))
            .anyMatch(file -> ClockWords.DRAWN.findsAnyIn(project.text(file)));
  }

  public boolean hasExtensions() {
    return hasExtensions;
  }

  /**
   * Each name that the suite reaches and that may be an extension's class, with a place that uses
   * it. Only the engine knows which are.
   */
  public Map<String, String> possibleExtensionClasses(String suite, List<String> alsoRuns) {
    Map<String, String> names = new HashMap<>();
    if (hasExtensions) {
      reach(suite, alsoRuns).forEach(file -> typeNamesIn(file).forEach(names::putIfAbsent));
    }
    return names;
  }

  private Optional<String> ownCause(Script script) {
    if (isGames.test(script.path())
        && ClockWords.ORDINARY_CLOCK_ONLY.stream().anyMatch(script.source()::contains)) {
      Tokens tokens = script.tokens();
      for (int at = 0; at < tokens.size(); at++) {
        if (tokens.is(at - 1, ".") && ClockWords.ORDINARY_CLOCK_ONLY.contains(tokens.text(at))) {
          return Optional.of(
              script.path() + ":" + tokens.line(at) + " (it uses " + tokens.text(at) + ")");
        }
      }
    }
    return Optional.empty();
  }

  private Set<String> reach(String suite, List<String> alsoRuns) {
    List<String> roots = new ArrayList<>(List.of(suite));
    roots.addAll(project.autoloads().values());
    roots.addAll(alsoRuns);
    return new ReferenceGraph(project, roots, isGames).files();
  }

  private Map<String, String> typeNamesIn(String file) {
    return typeNames.computeIfAbsent(
        file,
        _ -> {
          Map<String, String> names = new HashMap<>();
          project.script(file).ifPresent(script -> addTypeNames(script, names));
          if (file.endsWith(".tscn") || file.endsWith(".tres")) {
            project.scriptsBuiltInto(file).forEach(script -> addTypeNames(script, names));
            ResourceText.read(project.file(file))
                .sections()
                .forEach(section -> names.putIfAbsent(section.attribute("type"), file));
          }
          return names;
        });
  }

  private static void addTypeNames(Script script, Map<String, String> names) {
    Tokens tokens = script.tokens();
    for (int at = 0; at < tokens.size(); at++) {
      boolean lookedUp =
          tokens.kind(at) == Tokens.Kind.STRING
              && (tokens.is(at - 2, "get_singleton") || tokens.is(at - 2, "instantiate"));
      boolean named =
          tokens.kind(at) == Tokens.Kind.NAME
              && !tokens.is(at - 1, ".")
              && Character.isUpperCase(script.source().charAt(tokens.start(at)));
      if (lookedUp || named) {
        names.putIfAbsent(
            lookedUp ? tokens.string(at) : tokens.text(at), script.path() + ":" + tokens.line(at));
      }
    }
  }
}
