package dev.umpire.godot.project;

import dev.umpire.godot.script.Outline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Follows {@code extends} through the scripts' first lines alone, which a {@link Chain} cannot. */
public final class Ancestry {
  private Ancestry() {}

  /** The script, then its bases. It stops at a cycle, and before a base that is an inner class. */
  public static List<Script> of(GodotProject project, Script first) {
    List<Script> scripts = new ArrayList<>();
    Optional<Script> next = Optional.of(first);
    while (next.isPresent() && !scripts.contains(next.get())) {
      scripts.add(next.get());
      next = baseOf(project, next.get());
    }
    return scripts;
  }

  private static Optional<Script> baseOf(GodotProject project, Script script) {
    Outline.Base base = script.header().base();
    if (base.isInnerClass()) {
      return Optional.empty();
    }
    Optional<String> path =
        base.path().isEmpty()
            ? base.names().stream().findFirst().map(project.classNames()::get)
            : project.resolve(base.path(), script.path());
    return path.flatMap(project::script);
  }
}
