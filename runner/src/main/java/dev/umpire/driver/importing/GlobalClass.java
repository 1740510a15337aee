package dev.umpire.driver.importing;

import dev.umpire.godot.project.Ancestry;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.project.Script;
import dev.umpire.godot.script.Outline;
import dev.umpire.godot.script.Tokens;
import dev.umpire.godot.script.Value;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One entry of Godot's class cache. */
record GlobalClass(
    String base,
    String name,
    String icon,
    boolean isAbstract,
    boolean isTool,
    String language,
    String path) {
  private static final String GDSCRIPT = "GDScript";

  static GlobalClass parse(Value entry) {
    return new GlobalClass(
        text(entry, "base"),
        text(entry, "class"),
        text(entry, "icon"),
        field(entry, "is_abstract").flag().orElse(false),
        field(entry, "is_tool").flag().orElse(false),
        text(entry, "language"),
        text(entry, "path"));
  }

  /** What the editor would make of a script with a {@code class_name}, where that is certain. */
  static Optional<GlobalClass> of(Script script, GodotProject project) {
    Outline.Base last = Ancestry.of(project, script).getLast().header().base();
    if (project.classNames().containsKey(last.toString())) {
      return Optional.empty(); // The bases form a cycle.
    }
    return baseOf(script, project, new HashSet<>())
        .map(
            base ->
                new GlobalClass(
                    base,
                    script.className(),
                    iconOf(script),
                    script.header().isAbstract(),
                    annotation(script.headerTokens(), "@tool") >= 0,
                    GDSCRIPT,
                    script.path()));
  }

  /** The first base that is given by name. */
  private static Optional<String> baseOf(Script script, GodotProject project, Set<Script> seen) {
    Outline.Base base = script.header().base();
    if (base.isInnerClass() || base.path().startsWith("uid://") || !seen.add(script)) {
      return Optional.empty();
    }
    if (base.path().isEmpty()) {
      return Optional.of(base.toString());
    }
    // Here the editor takes a relative path from the project's folder, and so seldom finds it.
    return project
        .resolve(base.path(), ResPaths.ROOT)
        .flatMap(project::script)
        .map(next -> baseOf(next, project, seen))
        .orElse(Optional.of(""));
  }

  boolean isGdScript() {
    return language.equals(GDSCRIPT);
  }

  /** As the editor writes it. */
  String written() {
    return String.join(
        ",\n",
        "{\n\"base\": &" + quoted(base),
        "\"class\": &" + quoted(name),
        "\"icon\": " + quoted(icon),
        "\"is_abstract\": " + isAbstract,
        "\"is_tool\": " + isTool,
        "\"language\": &" + quoted(language),
        "\"path\": " + quoted(path) + "\n}");
  }

  private static String iconOf(Script script) {
    Tokens tokens = script.headerTokens();
    int at = annotation(tokens, "@icon");
    if (at < 0 || tokens.kind(at + 2) != Tokens.Kind.STRING) {
      return "";
    }
    String written = tokens.string(at + 2);
    boolean elsewhere =
        written.startsWith("/") || (written.contains("://") && !written.startsWith(ResPaths.ROOT));
    return written.isEmpty() || elsewhere
        ? written
        : ResPaths.resolve(ResPaths.folderOf(script.path()), written);
  }

  /** Where it stands, or -1. It counts only before the script's name and base. */
  private static int annotation(Tokens tokens, String name) {
    for (int at = 0; at < tokens.size() && tokens.kind(at) != Tokens.Kind.NAME; at++) {
      if (tokens.is(at, name)) {
        return at;
      }
    }
    return -1;
  }

  private static String quoted(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  private static String text(Value entry, String key) {
    return field(entry, key).text().orElse("");
  }

  private static Value field(Value entry, String key) {
    return entry instanceof Value.Table(Map<Value, Value> fields)
        ? fields.getOrDefault(new Value.Text(key), Value.UNKNOWN)
        : Value.UNKNOWN;
  }
}
