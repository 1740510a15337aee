package dev.umpire.godot.coverage;

import dev.umpire.godot.rewrite.Edit;
import dev.umpire.godot.script.StringLiterals;
import dev.umpire.godot.script.Tokens;
import dev.umpire.model.FileCoverage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Puts a probe before each statement of a script, and after each condition. A probe sets one byte,
 * on the statement's own line, and the script gets no new member.
 */
public final class ScriptProbes implements Statements.Visitor {
  private static final Pattern IGNORE = Pattern.compile("#\\s*coverage:\\s*ignore(?![-\\w])");
  private static final Pattern IGNORE_FILE = Pattern.compile("#\\s*coverage:\\s*ignore-file\\b");
  private static final int BEFORE_THE_CLOCKS = -1;
  private static final int AFTER_THE_CLOCKS = 1;

  private final Tokens tokens;
  private final int firstProbe;
  private final String face;
  private final List<String> lines;
  private final List<Edit> edits = new ArrayList<>();
  private final List<FileCoverage.Point> points = new ArrayList<>();
  private final List<List<Integer>> pointsByProbe = new ArrayList<>();
  private final Map<Integer, Integer> pointOfLine = new HashMap<>();
  // The function or branch that the next probe stands for too.
  private final List<Integer> entered = new ArrayList<>();

  /** The face is the path of {@code engine/coverage/face.gd}. */
  public ScriptProbes(Tokens tokens, int firstProbe, String face) {
    this.tokens = tokens;
    this.firstProbe = firstProbe;
    this.face = "preload(" + StringLiterals.quote(face) + ")";
    lines =
        tokens.source().contains("coverage:")
            ? List.of(tokens.source().split("\n", -1))
            : List.of();
    if (lines.stream().noneMatch(line -> IGNORE_FILE.matcher(line).find())) {
      new Statements(tokens, this).walk();
    }
  }

  public List<Edit> edits() {
    return edits;
  }

  public List<FileCoverage.Point> points() {
    return points;
  }

  /** For each of its probes, the indexes of the points that ran if it did. */
  List<List<Integer>> pointsByProbe() {
    return pointsByProbe;
  }

  @Override
  public boolean ignores(int first) {
    int line = tokens.line(first);
    boolean ignored =
        line > 0 && line <= lines.size() && IGNORE.matcher(lines.get(line - 1)).find();
    if (ignored && !entered.isEmpty()) {
      // It is still where its block is entered.
      addProbe(annotationsOf(first), List.of());
    }
    return ignored;
  }

  @Override
  public void statement(int annotated, int first) {
    boolean isComment =
        tokens.kind(first) == Tokens.Kind.STRING
            && tokens.line(first + 1) != tokens.line(first)
            && !tokens.is(first + 1, ".");
    if (!isComment || !entered.isEmpty()) {
      addProbe(annotated, isComment ? List.of() : List.of(lineOf(first)));
    }
  }

  @Override
  public void function(int keyword, String name) {
    entered.add(point(FileCoverage.Kind.FUNCTION, keyword, name));
  }

  @Override
  public void branch(int chooser) {
    entered.add(lineOf(chooser));
    entered.add(point(FileCoverage.Kind.BRANCH, chooser, ""));
  }

  @Override
  public void condition(int keyword, int colon) {
    if (colon == keyword + 2 && tokens.is(keyword + 1, "true")) {
      return;
    }
    int probe = probe(List.of(lineOf(keyword), point(FileCoverage.Kind.BRANCH, keyword, "")));
    edits.add(Edit.insert(tokens.start(keyword + 1), "(", BEFORE_THE_CLOCKS));
    edits.add(
        Edit.insert(
            tokens.end(colon - 1), ") or " + face + ".not_taken(" + probe + ")", AFTER_THE_CLOCKS));
  }

  private int annotationsOf(int first) {
    int annotated = first;
    for (int before = first - 1; before >= 0 && !tokens.is(before, ":"); before--) {
      annotated = tokens.kind(before) == Tokens.Kind.ANNOTATION ? before : annotated;
    }
    return annotated;
  }

  private void addProbe(int before, List<Integer> own) {
    int probe = probe(Stream.concat(entered.stream(), own.stream()).toList());
    entered.clear();
    edits.add(
        Edit.insert(
            tokens.start(before),
            "Engine.get_meta(&\"umpire_hits\")[" + probe + "] = 1; ",
            BEFORE_THE_CLOCKS));
  }

  private int probe(List<Integer> standsFor) {
    pointsByProbe.add(standsFor);
    return firstProbe + pointsByProbe.size() - 1;
  }

  private int lineOf(int token) {
    return pointOfLine.computeIfAbsent(
        tokens.line(token), _ -> point(FileCoverage.Kind.LINE, token, ""));
  }

  private int point(FileCoverage.Kind kind, int token, String name) {
    points.add(new FileCoverage.Point(kind, tokens.line(token), name));
    return points.size() - 1;
  }
}
