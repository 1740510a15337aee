package dev.umpire.godot.clock;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.project.Script;
import dev.umpire.godot.rewrite.Edit;
import dev.umpire.godot.rewrite.Swaps;
import dev.umpire.godot.script.StringLiterals;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What the locked clock changes in a project's scripts, and what it cannot follow there. */
public final class ClockEdits {
  private static final String NEW_TIMER = "Timer.new()";

  /** gdUnit4 times a case, and each wait within one, with a Timer that these scripts make. */
  private static final Pattern GDUNIT_TIMEOUTS =
      Pattern.compile(
          "res://addons/gdUnit4/src/.*/(_TestCase|GdUnitTestCaseImpl|GdUnitSignalAwaiter|GdUnit\\w+AssertImpl)\\.gd");

  /** A script that can tell whether a sound has ended, or even its position. */
  public record Observer(String script, String place, boolean position) {}

  private final GodotProject project;
  private final String face;
  private final List<Swaps.Edited> edited = new ArrayList<>();
  private final List<Observer> observers = new ArrayList<>();
  private final Map<String, String> unseen = new HashMap<>();

  /** The face is the path of {@code engine/clock_face.gd}. */
  public ClockEdits(GodotProject project, String face) {
    this.project = project;
    this.face = face;
    for (String path : filesOf(project)) {
      switch (ResPaths.extensionOf(path)) {
        case "gd" -> project.script(path).ifPresent(this::addScript);
        case "tscn", "tres" ->
            Swaps.builtInto(path, project).forEach(script -> add(script, editsOf(script, path)));
        case "scn", "res" -> addBinary(path);
        default -> {}
      }
    }
  }

  /** Each swap costs the engine a parse, so scripts that it cannot run are left out. */
  public List<Swaps.Edited> in(Predicate<String> mayRun) {
    return edited.stream().filter(each -> mayRun.test(each.script().path())).toList();
  }

  public List<Observer> observers() {
    return observers;
  }

  /** The files that use real time where no rewrite can follow, each with the place and why. */
  public Map<String, String> unseen() {
    return unseen;
  }

  /** A game can load from a folder that Godot's scan leaves out, if it names the folder. */
  private static List<String> filesOf(GodotProject project) {
    List<String> files = new ArrayList<>(project.files());
    List<Script> scripts = project.scripts();
    for (String folder : project.ignoredFolders()) {
      String name = ResPaths.nameOf(folder);
      if (scripts.stream().anyMatch(script -> namesFolder(script.source(), folder, name))) {
        files.addAll(project.filesUnder(folder));
      }
    }
    return files;
  }

  private static boolean namesFolder(String source, String folder, String name) {
    return source.contains(folder) || source.contains('"' + name + '/');
  }

  private void addScript(Script script) {
    script
        .fault()
        .ifPresent(fault -> unseen.put(script.path(), script.path() + " (it " + fault + ")"));
    List<Edit> edits = new ArrayList<>(editsOf(script, script.path()));
    if (GDUNIT_TIMEOUTS.matcher(script.path()).matches()) {
      String timer = "preload(" + StringLiterals.quote(face) + ").timeout()";
      Pattern.compile(NEW_TIMER, Pattern.LITERAL)
          .matcher(script.source())
          .results()
          .forEach(found -> edits.add(new Edit(found.start(), found.end(), timer, 0)));
    }
    add(script, edits);
  }

  private void add(Script script, List<Edit> edits) {
    if (!edits.isEmpty()) {
      edited.add(new Swaps.Edited(script, edits));
    }
  }

  /** A compressed scene may hold anything. A compressed resource is a mesh or the like. */
  private void addBinary(String file) {
    String bytes = bytesOf(file);
    if (bytes.contains(Swaps.BUILT_IN) || (file.endsWith(".scn") && bytes.startsWith("RSCC"))) {
      unseen.put(file, file + " (a binary file may hold a script)");
    }
  }

  private List<Edit> editsOf(Script script, String file) {
    if (!ClockWords.mayOccurIn(script.source())) {
      return List.of();
    }
    Rewrite rewrite = Rewrite.of(script.path(), script.tokens(), face, this::mayUseTime);
    if (!rewrite.unseen().isEmpty()) {
      unseen.putIfAbsent(file, rewrite.unseen());
    }
    if (rewrite.playback() != Rewrite.Playback.NONE) {
      observers.add(
          new Observer(
              script.path(),
              rewrite.playbackPlace(),
              rewrite.playback() == Rewrite.Playback.POSITION));
    }
    return rewrite.edits();
  }

  private boolean mayUseTime(String path) {
    return !path.startsWith(ResPaths.ROOT)
        || project.script(path).map(script -> ClockWords.mayOccurIn(script.source())).orElse(true);
  }

  private String bytesOf(String file) {
    try {
      return new String(Files.readAllBytes(project.file(file)), StandardCharsets.ISO_8859_1);
    } catch (IOException unreadable) {
      return "";
    }
  }
}
