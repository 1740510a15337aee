package dev.umpire.godot.script;

import dev.umpire.godot.script.Tokens.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds slips of form in a script that no engine will load: brackets, strings, indentation, block
 * headings and stray words. It knows nothing of names or types.
 */
public final class Syntax {
  private static final Set<String> MEMBERS =
      words("class class_name const enum extends func pass signal static var");
  private static final Set<String> BLOCKS = words("class elif else for func if while");
  private static final Set<String> JOINING =
      words(
          "and as assert await class class_name const elif else enum extends for func if in is match"
              + " not or return signal static var when while");
  private static final Set<String> ENDINGS = words(") ] } : ; ,");

  /** The first slip in a script. */
  public record Slip(String what, int line) {}

  private final Tokens tokens;
  private final Deque<Integer> indents = new ArrayDeque<>(List.of(0));

  private Syntax(Tokens tokens) {
    this.tokens = tokens;
  }

  public static Optional<Slip> firstSlip(Tokens tokens) {
    Syntax syntax = new Syntax(tokens);
    for (int first = 0; first < tokens.size(); first = tokens.statementEnd(first)) {
      Optional<Slip> slip = syntax.statement(first, tokens.statementEnd(first));
      if (slip.isPresent()) {
        return slip;
      }
    }
    return Optional.empty();
  }

  private Optional<Slip> statement(int first, int end) {
    return pairs(first, end)
        .or(() -> indentation(first, end))
        .or(() -> heading(first, end))
        .or(() -> operands(first, end));
  }

  private Optional<Slip> pairs(int first, int end) {
    Deque<Integer> open = new ArrayDeque<>();
    for (int at = first; at < end; at++) {
      String text = tokens.text(at);
      if (tokens.kind(at) == Kind.STRING && at == tokens.size() - 1 && !isClosed(text)) {
        return slip("a string is not closed", at);
      } else if (tokens.nesting(at) > 0) {
        open.push(at);
      } else if (tokens.nesting(at) < 0
          && (open.isEmpty() || !"() [] {}".contains(tokens.text(open.pop()) + text))) {
        return unexpected(at);
      }
    }
    return open.isEmpty()
        ? Optional.empty()
        : slip("'" + tokens.text(open.getFirst()) + "' is not closed", open.getFirst());
  }

  private static boolean isClosed(String string) {
    String quoted = string.replaceFirst("^[r&^]", "");
    return quoted.length() > 1 && quoted.endsWith(quoted.substring(0, 1));
  }

  private Optional<Slip> indentation(int first, int end) {
    int indent = tokens.indent(first);
    if (tokens.is(first - 1, ":")) {
      indents.push(indent);
    }
    while (indents.getFirst() > indent) {
      indents.pop();
    }
    if (indents.getFirst() != indent) {
      return slip("the line is indented wrongly", first);
    }
    return tokens.is(end - 1, ":") && tokens.indent(end) <= indent
        ? slip("an indented block must follow", end - 1)
        : Optional.empty();
  }

  private Optional<Slip> heading(int first, int end) {
    int at = tokens.is(first, "static") ? first + 1 : first;
    // A semicolon may start a statement inside a function that is written on one line.
    if (tokens.indent(first) == 0
        && tokens.kind(at) != Kind.ANNOTATION
        && tokens.kind(at) != Kind.STRING
        && !tokens.is(first - 1, ";")
        && !MEMBERS.contains(tokens.text(at))) {
      return unexpected(at);
    }
    if (tokens.is(at, "func") && tokens.indent(first) == 0 && !tokens.is(at + 2, "(")) {
      return slip("a function needs a name and brackets", at);
    }
    boolean complete = !BLOCKS.contains(tokens.text(at)) || tokens.is(first - 1, "@abstract");
    for (int next = at; next < end && !complete; next = tokens.closing(next) + 1) {
      complete = tokens.is(next, ":");
    }
    return complete ? Optional.empty() : slip("':' is missing", end - 1);
  }

  private Optional<Slip> operands(int first, int end) {
    for (int at = first + 1; at < end; at++) {
      if (isOperand(at) && isOperand(at - 1) && tokens.line(at) == tokens.line(at - 1)) {
        return unexpected(at);
      }
    }
    return tokens.kind(end - 1) == Kind.SYMBOL && !ENDINGS.contains(tokens.text(end - 1))
        ? slip("nothing follows '" + tokens.text(end - 1) + "'", end - 1)
        : Optional.empty();
  }

  private boolean isOperand(int at) {
    return switch (tokens.kind(at)) {
      case NAME -> !JOINING.contains(tokens.text(at));
      case NUMBER, STRING -> true;
      default -> false;
    };
  }

  private Optional<Slip> unexpected(int at) {
    return slip("'" + tokens.text(at).lines().findFirst().orElse("") + "' is not expected", at);
  }

  private Optional<Slip> slip(String what, int at) {
    return Optional.of(new Slip(what, tokens.line(at)));
  }

  private static Set<String> words(String spaced) {
    return Set.of(spaced.split(" "));
  }
}
