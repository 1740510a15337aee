package dev.umpire.driver.suite.find;

import dev.umpire.godot.project.Ancestry;
import dev.umpire.godot.project.Chain;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.project.Script;
import java.util.List;
import java.util.Optional;

/** Tells a suite from the game's other scripts, cheaply enough to ask of them all. */
final class SuiteSigns {
  private SuiteSigns() {}

  /** Its framework, if the script is a suite that has cases. */
  static Optional<Framework> frameworkOf(GodotProject project, Script script) {
    if (Framework.owns(script.path()) || script.header().isAbstract()) {
      return Optional.empty();
    }
    List<Script> scripts = Ancestry.of(project, script);
    if (scripts.getLast().header().base().isInnerClass()) {
      Chain chain = Chain.of(project, script);
      return Framework.of(chain).filter(_ -> !chain.methods(CaseHolder.CASE).isEmpty());
    }
    return Framework.among(scripts).filter(_ -> scripts.stream().anyMatch(SuiteSigns::hasCases));
  }

  static boolean hasCases(Script script) {
    return !Framework.owns(script.path()) && script.source().contains("func " + CaseHolder.CASE);
  }

  static boolean isNamedAsTest(String path) {
    return ResPaths.nameOf(path).startsWith("test_")
        || path.endsWith("_test.gd")
        || path.endsWith("Test.gd");
  }
}
