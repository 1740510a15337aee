package dev.umpire.godot.coverage;

import dev.umpire.godot.script.Tokens;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Walks a script's functions, accessors and lambdas, statement by statement. It refuses nothing:
 * saying what is wrong is Godot's job.
 */
final class Statements {
  private static final Set<String> DECLARING =
      Set.of("var", "const", "func", "class", "signal", "enum");
  private static final int DEEPEST = 400;

  /** Hears of the code in order. Each place is a token. */
  interface Visitor {
    /**
     * Whether the statement or function that starts here is passed over, with all that it holds.
     */
    boolean ignores(int first);

    /** A statement begins. Its annotations come before its first token. */
    void statement(int annotated, int first);

    /** The next statement is the first of this function. */
    void function(int keyword, String name);

    /** The next statement is the first of a branch that this token's line chooses. */
    void branch(int chooser);

    /** The tokens between a keyword and its colon are a condition, which may be false. */
    void condition(int keyword, int colon);
  }

  private record InnerClass(int column, String name) {}

  private final Tokens tokens;
  private final Visitor visitor;
  private final Deque<InnerClass> classes = new ArrayDeque<>();
  private int at;
  private int depth;
  private int ignoring;

  Statements(Tokens tokens, Visitor visitor) {
    this.tokens = tokens;
    this.visitor = visitor;
  }

  void walk() {
    int declaration = -1;
    while (at < tokens.size()) {
      if (DECLARING.contains(tokens.text(at)) && !tokens.is(at - 1, ".") && !isLambda(at)) {
        declaration = at;
        declare();
      }
      if (tokens.is(at, "func") && !tokens.is(at - 1, ".")) {
        function();
      } else if (tokens.is(declaration, "var") && isAccessor()) {
        accessor(tokens.text(declaration + 1));
      } else {
        operand();
      }
    }
  }

  private void declare() {
    int first = at;
    while (!startsLine(first)) {
      first--;
    }
    while (!classes.isEmpty() && classes.getLast().column() >= column(first)) {
      classes.removeLast();
    }
    if (tokens.is(at, "class")) {
      classes.add(new InnerClass(column(first), tokens.text(at + 1)));
    }
  }

  private boolean isLambda(int token) {
    return tokens.is(token, "func")
        && (tokens.is(token + 1, "(") || tokens.is(token - 1, "=") || tokens.is(token - 1, ":="));
  }

  private boolean isAccessor() {
    int colon = tokens.is(at + 1, "(") ? tokens.closing(at + 1) + 1 : at + 1;
    return (tokens.is(at, "get") || tokens.is(at, "set"))
        && (startsLine(at) || tokens.is(at - 1, ":"))
        && tokens.is(colon, ":");
  }

  private void accessor(String property) {
    int keyword = at;
    body(keyword, property + "." + tokens.text(keyword));
  }

  private void function() {
    body(at, depth > 0 || isLambda(at) ? "<lambda>" : tokens.text(at + 1));
  }

  /** An abstract function has none. */
  private void body(int keyword, String name) {
    int muted = mute(keyword);
    at++;
    if (toColon()) {
      if (ignoring == 0) {
        visitor.function(
            keyword,
            classes.stream().map(each -> each.name() + ".").collect(Collectors.joining()) + name);
      }
      block(this::statement);
    }
    ignoring -= muted;
  }

  /** Reads what follows a colon: the rest of its line, or the lines that are indented below it. */
  private void block(Runnable item) {
    boolean inline = !startsLine(at);
    int indent = inline ? 0 : column(at);
    int first = at;
    depth++;
    while (!isCloser(at)
        && depth < DEEPEST
        && (startsLine(at)
            ? !inline && column(at) >= indent
            : at == first || tokens.is(at - 1, ";"))) {
      int before = at;
      item.run();
      at = Math.max(at, before + 1);
    }
    depth--;
  }

  private void statement() {
    int annotated = at;
    skipAnnotations();
    if (at > annotated && startsLine(at) && column(at) < column(annotated)) {
      return;
    }
    int first = at;
    String word = tokens.text(first);
    int muted = mute(first);
    if (ignoring == 0 && !word.equals("elif") && !word.equals("else")) {
      visitor.statement(annotated, first);
    }
    switch (word) {
      case "if", "elif", "while" -> conditional();
      case "else", "for", "match" -> compound(word);
      default -> simple();
    }
    ignoring -= muted;
  }

  private void conditional() {
    int keyword = at++;
    if (toColon()) {
      if (ignoring == 0) {
        visitor.branch(keyword);
        visitor.condition(keyword, at - 1);
      }
      block(this::statement);
    }
  }

  private void compound(String word) {
    int keyword = at++;
    // A loop's variable may have a type, with a colon of its own.
    at += word.equals("for") && tokens.is(at + 1, ":") ? 2 : 0;
    if (toColon()) {
      block(word.equals("match") ? () -> arm(keyword) : this::statement);
    }
  }

  private void arm(int match) {
    skipAnnotations();
    int muted = mute(at);
    int first = at;
    operand();
    if (!tokens.is(first, "pass") && toColon()) {
      if (ignoring == 0) {
        visitor.branch(match);
      }
      block(this::statement);
    }
    ignoring -= muted;
  }

  private void simple() {
    do {
      expressionPart();
    } while (!isCloser(at) && !startsLine(at) && !tokens.is(at - 1, ";"));
  }

  /** Moves past the colon that ends a header. Returns false if its line has none. */
  private boolean toColon() {
    while (at < tokens.size() && !startsLine(at) && tokens.nesting(at) >= 0) {
      if (tokens.is(at, ":")) {
        at++;
        return true;
      }
      expressionPart();
    }
    return false;
  }

  private void expressionPart() {
    if (tokens.is(at, "func") && !tokens.is(at - 1, ".") && depth < DEEPEST) {
      depth++;
      function();
      depth--;
    } else {
      operand();
    }
  }

  /** One token, or a bracket with all that it holds. */
  private void operand() {
    if (tokens.nesting(at++) > 0 && depth < DEEPEST) {
      depth++;
      while (at < tokens.size() && tokens.nesting(at) >= 0) {
        expressionPart();
      }
      depth--;
      at++;
    }
  }

  private void skipAnnotations() {
    while (tokens.kind(at) == Tokens.Kind.ANNOTATION) {
      at++;
      if (tokens.is(at, "(") && !startsLine(at)) {
        operand();
      }
    }
  }

  private int mute(int first) {
    int muted = visitor.ignores(first) ? 1 : 0;
    ignoring += muted;
    return muted;
  }

  /** What ends a lambda that stands in brackets, or the script. */
  private boolean isCloser(int token) {
    return token >= tokens.size() || tokens.nesting(token) < 0 || tokens.is(token, ",");
  }

  /** Within brackets too, where a lambda's statements stand. */
  private boolean startsLine(int token) {
    if (token <= 0 || token >= tokens.size()) {
      return true;
    }
    String source = tokens.source();
    for (int gap = tokens.end(token - 1); gap < tokens.start(token); gap++) {
      char blank = source.charAt(gap);
      if (blank == '\\' || blank == '\n' || blank == '#') {
        return blank != '\\';
      }
    }
    return false;
  }

  private int column(int token) {
    return tokens.start(token) - tokens.source().lastIndexOf('\n', tokens.start(token) - 1);
  }
}
