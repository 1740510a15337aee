package dev.umpire.godot.script;

import dev.umpire.godot.script.Tokens.Kind;
import java.util.List;
import java.util.Set;

/** Splits GDScript into tokens. It refuses nothing: saying what is wrong is Godot's job. */
final class Tokenizer {
  private static final List<String> LONG_SYMBOLS =
      List.of(
          "**=", "<<=", ">>=", "...", ":=", "==", "!=", "<=", ">=", "->", "+=", "-=", "*=", "/=",
          "%=", "&=", "|=", "^=", "&&", "||", "**", "<<", ">>", "..");
  private static final Set<String> BEFORE_A_VALUE =
      Set.of(
          "return", "await", "if", "elif", "else", "while", "in", "not", "and", "or", "match",
          "when");

  private final String source;
  private final char[] text;
  private final Tokens tokens;
  private int at;
  private int line = 1;
  private int lineStart;
  private int depth;
  private int indent;
  private boolean newLine = true;
  private boolean afterSemicolon;

  Tokenizer(String source) {
    this.source = source;
    text = source.toCharArray();
    tokens = new Tokens(source);
    at = source.startsWith("\uFEFF") ? 1 : 0;
    lineStart = at;
  }

  Tokens read(boolean headerOnly) {
    while (skipBlanks()) {
      if (next() != Tokens.INSIDE && headerOnly && !isHeader(tokens.size() - 1)) {
        break;
      }
    }
    return tokens;
  }

  Tokens readStatement() {
    while (skipBlanks() && (tokens.size() == 0 || depth > 0 || !newLine)) {
      next();
    }
    return tokens;
  }

  private boolean isHeader(int token) {
    return tokens.kind(token) != Kind.NAME
        || tokens.is(token, "extends")
        || tokens.is(token, "class_name");
  }

  /** Adds one token, and gives its indent. */
  private int next() {
    int start = at;
    int firstLine = line;
    // A bracket left open while typing must not hide the functions below it.
    if (depth > 0 && start == lineStart && source.startsWith("func ", start)) {
      depth = isNameStart(peek(5)) ? 0 : depth;
    }
    boolean startsStatement = depth == 0 && (newLine || afterSemicolon);
    if (startsStatement && newLine) {
      indent = start - lineStart;
    }
    newLine = false;
    afterSemicolon = text[at] == ';';
    Kind kind = scan(startsStatement);
    int own = startsStatement ? indent : Tokens.INSIDE;
    tokens.add(kind, start, at, firstLine, own);
    return own;
  }

  private boolean skipBlanks() {
    boolean continued = false;
    while (at < text.length) {
      char c = text[at];
      if (c == '#') {
        int end = source.indexOf('\n', at);
        at = end < 0 ? text.length : end;
      } else if (c == '\n') {
        line++;
        lineStart = ++at;
        newLine |= !continued;
      } else if (c == '\\') {
        continued = true;
        at++;
      } else if (c <= ' ') {
        at++;
      } else {
        return true;
      }
    }
    return false;
  }

  private Kind scan(boolean startsStatement) {
    char c = text[at];
    if (isQuote(c) || ((c == 'r' || c == '&' || c == '^') && isQuote(peek(1)))) {
      string();
      return Kind.STRING;
    }
    if (isNameStart(c)) {
      name();
      return Kind.NAME;
    }
    if (isDigit(c) || (c == '.' && isDigit(peek(1)))) {
      number();
      return Kind.NUMBER;
    }
    if (c == '@') {
      at++;
      name();
      return Kind.ANNOTATION;
    }
    if (c == '$' || (c == '%' && (startsStatement || expectsValue()))) {
      nodePath();
      return Kind.NODE_PATH;
    }
    symbol(c);
    return Kind.SYMBOL;
  }

  private void name() {
    while (at < text.length && (isNameStart(text[at]) || isDigit(text[at]))) {
      at++;
    }
  }

  private void number() {
    boolean hex = peek(1) == 'x' || peek(1) == 'X';
    name();
    if (peek(0) == '.' && peek(1) != '.') {
      at++;
      name();
    }
    boolean exponent = !hex && (text[at - 1] == 'e' || text[at - 1] == 'E');
    if (exponent && (peek(0) == '+' || peek(0) == '-')) {
      at++;
      name();
    }
  }

  /** Any string may span lines, and a backslash hides a quote in a raw one too. */
  private void string() {
    at += isQuote(text[at]) ? 0 : 1;
    char quote = text[at];
    int quotes = peek(1) == quote && peek(2) == quote ? 3 : 1;
    at += quotes;
    boolean escaped = false;
    for (; at < text.length; at++) {
      char c = text[at];
      if (c == quote && !escaped && (quotes == 1 || (peek(1) == quote && peek(2) == quote))) {
        at += quotes;
        return;
      }
      line += c == '\n' ? 1 : 0;
      escaped = c == '\\' && !escaped;
    }
  }

  /** A quoted path is left as a string token of its own. */
  private void nodePath() {
    at++;
    name();
    while (peek(0) == '/' || (peek(0) == '%' && (text[at - 1] == '/' || text[at - 1] == '$'))) {
      at++;
      name();
    }
  }

  private void symbol(char c) {
    switch (c) {
      case '(', '[', '{' -> depth++;
      case ')', ']', '}' -> depth = Math.max(0, depth - 1);
      default -> {
        if ("=>*&|<.".indexOf(peek(1)) >= 0) {
          for (String symbol : LONG_SYMBOLS) {
            if (source.startsWith(symbol, at)) {
              at += symbol.length();
              return;
            }
          }
        }
      }
    }
    at++;
  }

  /** Tells {@code %Gun} from the remainder operator. */
  private boolean expectsValue() {
    int last = tokens.size() - 1;
    return switch (tokens.kind(last)) {
      case SYMBOL -> tokens.nesting(last) >= 0;
      case NAME -> BEFORE_A_VALUE.contains(tokens.text(last));
      default -> false;
    };
  }

  private char peek(int ahead) {
    return at + ahead < text.length ? text[at + ahead] : '\0';
  }

  private static boolean isQuote(char c) {
    return c == '"' || c == '\'';
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isNameStart(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c > 127;
  }
}
