package dev.umpire.driver.suite.find;

import dev.umpire.godot.project.Chain;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.Lazy;
import dev.umpire.godot.project.Script;
import dev.umpire.godot.project.ScriptClass;
import dev.umpire.godot.script.Syntax;
import dev.umpire.io.TextFiles;
import dev.umpire.model.Finding;
import java.io.IOException;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the files that were meant as suites and cannot run, so that none vanishes unnoticed. */
final class Strays {
  private static final Pattern CSHARP_SUITE =
      Pattern.compile("(?m)^\\s*\\[(?:\\w+\\.)*TestSuite\\b");

  private static final Pattern OWN_ASSERTION =
      Pattern.compile("(?m)^(?:static )?func _?(?:assert|expect|check)(?:_\\w+)?\\(");

  private final GodotProject project;
  private final SearchFolders folders;
  private final Lazy<Set<String>> used;

  Strays(GodotProject project, SearchFolders folders, Collection<String> searchedFiles) {
    this.project = project;
    this.folders = folders;
    used =
        new Lazy<>(
            () ->
                searchedFiles.stream()
                    .flatMap(path -> project.references(path).stream())
                    .collect(Collectors.toSet()));
  }

  /** Whether another file in the test folders names it, as a base or a helper. */
  boolean isUsed(String path) {
    return used.get().contains(path);
  }

  /** What is wrong with a script that reaches no framework, if anything is. */
  Optional<Finding> ofOtherScript(Searched searched) {
    String path = searched.path();
    Optional<String> fault = searched.script().fault();
    if (fault.isPresent()) {
      return problem(Finding.Kind.LOAD, "The script " + fault.get(), path, 0);
    }
    Chain chain = searched.chain();
    int line = searched.script().outline().base().line();
    if (chain.end() == Chain.End.CYCLE) {
      String cycle =
          chain.classes().stream().map(ScriptClass::id).collect(Collectors.joining(" extends "));
      return problem(
          Finding.Kind.LOAD,
          "Its bases form a cycle: " + cycle + " extends " + chain.lastBase(),
          path,
          line);
    }
    Script last = chain.classes().getLast().script();
    if (last.fault().isPresent()) {
      return problem(
          Finding.Kind.LOAD, "Its base " + last.path() + " " + last.fault().get(), path, line);
    }
    if (chain.end() == Chain.End.MISSING_FILE || isLostSuiteClass(chain.lastBase().toString())) {
      String subject = last.path().equals(path) ? "It" : "Its base " + last.path();
      return problem(
          Finding.Kind.LOAD,
          subject + " extends " + chain.lastBase() + ", which the project does not have",
          path,
          line);
    }
    boolean meantAsSuite =
        hasCases(chain)
            && (SuiteSigns.isNamedAsTest(path) || (folders.isUsual(path) && !isUsed(path)));
    return meantAsSuite
        ? problem(
            Finding.Kind.INVALID_TEST,
            "It has test_ functions but is no suite: it extends %s, not GdUnitTestSuite, GutTest"
                    .formatted(chain.lastBase())
                + " or UmpireTest",
            path,
            line)
        : Optional.empty();
  }

  /**
   * A script that is a main loop, or that brings its own assertions, was meant for no framework.
   */
  static boolean isForAnotherRunner(Chain chain) {
    return Set.of("SceneTree", "MainLoop").contains(chain.lastBase().toString())
        || chain.classes().stream()
            .anyMatch(each -> OWN_ASSERTION.matcher(each.script().source()).find());
  }

  /** No engine loads a suite without cases, and a slip may be what hides them. */
  Optional<Finding> ofEmptySuite(Searched searched) {
    return Syntax.firstSlip(searched.script().tokens())
        .flatMap(
            slip ->
                problem(
                    Finding.Kind.LOAD,
                    "The script does not parse: " + slip.what(),
                    searched.path(),
                    slip.line()));
  }

  Optional<Finding> ofCsharp(String path) {
    try {
      return CSHARP_SUITE.matcher(TextFiles.read(project.file(path))).find()
          ? problem(
                  Finding.Kind.INVALID_TEST,
                  "This C# suite was not run. Add this to umpire.toml to run it through dotnet:",
                  path,
                  0)
              .map(
                  found ->
                      found.withDetail(
                          "[[command]]\nname = \"dotnet\"\nrun = [\"dotnet\", \"test\"]"))
          : Optional.empty();
    } catch (IOException e) {
      return problem(Finding.Kind.LOAD, "The script cannot be read (" + e + ")", path, 0);
    }
  }

  /** Of Godot's own classes, only the PhysicsTestMotion ones have such a name. */
  private static boolean isLostSuiteClass(String base) {
    return (base.contains("Test") || base.contains("Suite")) && !base.startsWith("PhysicsTest");
  }

  private static boolean hasCases(Chain chain) {
    return !chain.methods(CaseHolder.CASE).isEmpty()
        || CaseHolder.in(chain, Framework.GUT).size() > 1;
  }

  private static Optional<Finding> problem(
      Finding.Kind kind, String message, String path, int line) {
    return Optional.of(Finding.of(kind, message).at(path, line));
  }
}
