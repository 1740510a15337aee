package dev.umpire.driver.suite.find;

import dev.umpire.driver.Workspace;
import dev.umpire.driver.suite.find.LeftOut.Why;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.snapshot.Snapshots;
import dev.umpire.model.Finding;
import dev.umpire.model.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Sorts the searched scripts into suites, problems and helpers, and names the suites left out. */
final class SuiteFinder {
  private final Workspace workspace;
  private final GodotProject project;
  private final GutConfig gut;
  private final SearchFolders folders;
  private final NavigableSet<String> files;
  private final Strays strays;
  private final Map<String, Suite> suites = new LinkedHashMap<>();
  private final List<Finding> problems = new ArrayList<>();
  private final LeftOut leftOut = new LeftOut();

  SuiteFinder(Workspace workspace, GodotProject project) {
    this.workspace = workspace;
    this.project = project;
    gut = GutConfig.of(workspace);
    folders = SearchFolders.of(workspace, project, gut);
    files = folders.files(project);
    strays = new Strays(project, folders, files);
  }

  Suites find() {
    List<Searched> scripts = Searched.among(files, project, folders);
    List<String> paths = scripts.stream().map(Searched::path).toList();
    SuiteReader reader =
        new SuiteReader(
            workspace,
            project,
            SocketOpeners.among(paths, project),
            Snapshots.takingPictures(paths, project, path -> !Framework.owns(path)));
    List<Searched> others = new ArrayList<>();
    for (Searched script : scripts) {
      if (!script.isScenario() && !script.script().outline().isAbstract()) {
        Framework.of(script.chain())
            .ifPresentOrElse(
                framework -> addSuite(script, framework, reader), () -> others.add(script));
      }
    }
    others.forEach(this::addOther);
    for (String path : files) {
      if (path.endsWith(".cs") && isReported(path, folders.isKeptOut(path)) && !runsDotnetTest()) {
        strays.ofCsharp(path).ifPresent(problems::add);
      }
    }
    problems.sort(Comparator.comparing(problem -> String.valueOf(problem.file())));
    return new Suites(suites, problems, notes());
  }

  private List<String> notes() {
    List<String> notes = new ArrayList<>();
    List<Suite> running =
        suites.values().stream()
            .filter(suite -> isReported(suite.spec().id(), suite.spec().onRequest()))
            .toList();
    running.stream()
        .map(Suite::framework)
        .distinct()
        .forEach(framework -> framework.check(workspace).ifPresent(notes::add));
    if (!gut.absentDirs().isEmpty() && !folders.given()) {
      notes.add(
          "%s names %s that the project does not have: %s."
              .formatted(
                  GutConfig.nameOf(workspace),
                  Words.count(gut.absentDirs().size(), "folder"),
                  String.join(", ", gut.absentDirs())));
    }
    // The cases of a base run in the suites that extend it.
    Set<String> run =
        running.stream()
            .flatMap(suite -> suite.chain().classes().stream())
            .map(each -> each.script().path())
            .collect(Collectors.toSet());
    for (String path : suites.keySet()) {
      if (!run.contains(path)) {
        leftOut.add(folders.isKeptOut(path) ? Why.NOT_SEARCHED : Why.NOT_COLLECTED, path);
      }
    }
    Unsearched.name(project, folders, path -> files.contains(path) || run.contains(path), leftOut);
    notes.addAll(leftOut.notes());
    notes.addAll(Snapshots.abandoned(project));
    return notes;
  }

  private void addSuite(Searched script, Framework framework, SuiteReader reader) {
    boolean onRequest =
        script.onRequest() || (framework == Framework.GUT && !gutCollects(script.path()));
    List<Finding> faults = new ArrayList<>();
    Suite suite = reader.read(script, framework, onRequest, faults);
    if (!suite.spec().cases().isEmpty()) {
      suites.put(script.path(), suite);
      problems.addAll(faults);
    } else if (isReported(script.path(), onRequest)) {
      Optional<Finding> slip = strays.ofEmptySuite(script);
      slip.ifPresent(problems::add);
      if (slip.isEmpty() && !strays.isUsed(script.path())) {
        leftOut.add(Why.NO_CASES, script.path());
      }
    }
  }

  private void addOther(Searched script) {
    // A GUT project keeps its fixtures beside its suites, and its configuration tells them apart.
    boolean fixture =
        gut.listsSuites() && !Framework.GDUNIT.isInstalled(project) && !gutCollects(script.path());
    if (isReported(script.path(), script.onRequest() || fixture)) {
      strays
          .ofOtherScript(script)
          .ifPresent(
              problem -> {
                if (problem.kind() == Finding.Kind.INVALID_TEST
                    && (mayBeTheGames(script.path())
                        || Strays.isForAnotherRunner(script.chain()))) {
                  leftOut.add(Why.NO_SUITE, script.path());
                } else {
                  problems.add(problem);
                }
              });
    }
  }

  /** A folder such as {@code levels/test} has the lookup folder's name by chance, and no suite. */
  private boolean mayBeTheGames(String path) {
    return !folders.asksFor(path)
        && folders
            .lookedUpAround(path)
            .filter(place -> suites.keySet().stream().noneMatch(id -> ResPaths.isWithin(id, place)))
            .isPresent();
  }

  private boolean gutCollects(String path) {
    if (gut.listsSuites() && !folders.given()) {
      return gut.collects(path);
    }
    return gut.hasSuiteName(path) || (!gut.fields().containsKey("prefix") && !strays.isUsed(path));
  }

  private boolean isReported(String path, boolean onRequest) {
    return !onRequest || folders.asksFor(path);
  }

  private boolean runsDotnetTest() {
    return workspace.config().tables("command").stream()
        .map(command -> command.texts("run"))
        .anyMatch(
            words -> words.contains("test") && words.getFirst().matches("(.*/)?dotnet(\\.exe)?"));
  }
}
