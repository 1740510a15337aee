package dev.umpire.godot.script;

import dev.umpire.godot.script.Tokens.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the members of a class, and passes over their bodies. */
final class OutlineReader {
  private static final int MOST_NESTING = 64;

  private final Tokens tokens;
  private int at;

  OutlineReader(Tokens tokens) {
    this.tokens = tokens;
  }

  private static final class Draft {
    String name = "";
    int line = 1;
    boolean isAbstract;
    Outline.Base base = Outline.Base.DEFAULT;
    final List<Outline.Method> methods = new ArrayList<>();
    final Map<String, Outline.Constant> constants = new LinkedHashMap<>();
    final List<Outline> classes = new ArrayList<>();

    boolean hasBase() {
      return !base.equals(Outline.Base.DEFAULT);
    }

    Outline finish() {
      return new Outline(name, line, isAbstract, base, methods, constants, classes);
    }
  }

  Outline script() {
    return members(new Draft(), -1, 0);
  }

  private Outline members(Draft draft, int outerIndent, int nesting) {
    int indent = tokens.indent(at);
    boolean isAbstract = false;
    while (at < tokens.size() && tokens.indent(at) > outerIndent) {
      if (tokens.indent(at) > indent) {
        at = tokens.statementEnd(at);
        continue;
      }
      int first = at;
      int end = tokens.statementEnd(at);
      while (at < end && tokens.kind(at) == Kind.ANNOTATION) {
        isAbstract |= tokens.is(at, "@abstract");
        at = tokens.is(at + 1, "(") ? tokens.closing(at + 1) + 1 : at + 1;
      }
      if (at >= end) {
        continue;
      }
      if (tokens.is(at, "class") && nesting < MOST_NESTING) {
        Draft inner = new Draft();
        inner.isAbstract = isAbstract;
        inner.line = tokens.line(at);
        heading(inner, end);
        if (tokens.is(at, ":") && at++ < end) {
          member(inner, end);
        }
        at = end;
        draft.classes.add(members(inner, tokens.indent(first), nesting + 1));
      } else {
        draft.isAbstract |= isAbstract && (tokens.is(at, "class_name") || tokens.is(at, "extends"));
        member(draft, end);
        at = end;
      }
      isAbstract = false;
    }
    return draft.finish();
  }

  private void member(Draft draft, int end) {
    boolean isStatic = tokens.is(at, "static");
    at += isStatic ? 1 : 0;
    if (at + 1 >= end) {
      return;
    }
    switch (tokens.text(at)) {
      // Godot goes by the first of two, in a script that it then refuses.
      case "class_name" -> {
        if (draft.name.isEmpty()) {
          heading(draft, end);
        }
      }
      case "extends" -> draft.base = draft.hasBase() ? draft.base : base(end);
      case "func" ->
          draft.methods.add(
              new Outline.Method(tokens.text(at + 1), tokens.line(at), isStatic, parameters()));
      case "const" -> draft.constants.put(tokens.text(at + 1), constant(end));
      default -> {}
    }
  }

  private void heading(Draft draft, int end) {
    draft.name = at + 1 < end && tokens.kind(at + 1) == Kind.NAME ? tokens.text(at + 1) : "";
    at += 2;
    if (at < end && tokens.is(at, "extends")) {
      draft.base = base(end);
    }
  }

  private Outline.Base base(int end) {
    int line = tokens.line(at++);
    String path = "";
    List<String> names = new ArrayList<>();
    if (tokens.kind(at) == Kind.STRING) {
      path = tokens.string(at++);
    } else {
      names.add(tokens.text(at++));
    }
    for (; at + 1 < end && tokens.is(at, "."); at += 2) {
      names.add(tokens.text(at + 1));
    }
    return new Outline.Base(path, names, line);
  }

  private List<String> parameters() {
    List<String> names = new ArrayList<>();
    int close = tokens.is(at + 2, "(") ? tokens.closing(at + 2) : at;
    boolean expected = true;
    for (int token = at + 3; token < close; token = tokens.closing(token) + 1) {
      if (expected && tokens.kind(token) == Kind.NAME) {
        names.add(tokens.text(token));
        expected = false;
      }
      expected |= tokens.is(token, ",");
    }
    return names;
  }

  private Outline.Constant constant(int end) {
    int equals = at;
    while (equals < end && !tokens.is(equals, "=") && !tokens.is(equals, ":=")) {
      equals++;
    }
    return new Outline.Constant(
        tokens.text(at + 1), tokens.line(at), new ValueReader(tokens, equals + 1, end).whole());
  }
}
