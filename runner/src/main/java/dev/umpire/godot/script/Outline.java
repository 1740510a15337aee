package dev.umpire.godot.script;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a script, or a class inside one, declares.
 *
 * @param name its {@code class_name} or the inner class's name; may be empty
 * @param line where an inner class starts, or 1
 */
public record Outline(
    String name,
    int line,
    boolean isAbstract,
    Base base,
    List<Method> methods,
    Map<String, Constant> constants,
    List<Outline> classes) {

  /**
   * What follows {@code extends}: {@code "a.gd"}, {@code Ship}, {@code Ship.Gun} or {@code
   * "a.gd".Gun}.
   *
   * @param path as written; may be empty
   */
  public record Base(String path, List<String> names, int line) {
    static final Base DEFAULT = new Base("", List.of("RefCounted"), 1);

    /** Whether it is a class inside a script, as {@code Ship.Gun} is. */
    public boolean isInnerClass() {
      return names.size() > (path.isEmpty() ? 1 : 0);
    }

    @Override
    public String toString() {
      String dotted = String.join(".", names);
      return path.isEmpty() ? dotted : '"' + path + '"' + (names.isEmpty() ? "" : "." + dotted);
    }
  }

  public record Method(String name, int line, boolean isStatic, List<String> parameters) {}

  public record Constant(String name, int line, Value value) {}

  public static Outline of(Tokens tokens) {
    return new OutlineReader(tokens).script();
  }

  /** The script's own function of this name, without reading the rest of the source. */
  public static Optional<Method> methodIn(String source, String name) {
    int start =
        Math.max(
            source.indexOf("\nfunc " + name + "("), source.indexOf("\nstatic func " + name + "("));
    return start < 0
        ? Optional.empty()
        : of(Tokens.ofStatement(source.substring(start))).methods().stream().findFirst();
  }
}
