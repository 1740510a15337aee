package dev.umpire.godot.script;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * A GDScript source as tokens, each known by its index. Comments and white space are left out. Any
 * text can be read, and an index outside the tokens has the kind {@link Kind#END}, so that looking
 * ahead or back needs no check.
 */
public final class Tokens {
  public enum Kind {
    /** An identifier or a keyword. */
    NAME,
    NUMBER,
    /** A string of any form, with its prefix and quotes. */
    STRING,
    /** {@code $Ship/Gun} or {@code %Gun}. */
    NODE_PATH,
    ANNOTATION,
    SYMBOL,
    END
  }

  /** The indent of a token that does not start a statement. */
  public static final int INSIDE = -1;

  private static final int START = 0;
  private static final int END = 1;
  private static final int LINE = 2;
  private static final int INDENT = 3;
  private static final int CLOSING = 4;
  private static final int FIELDS = 5;

  private final String source;

  // Flat arrays, since a game has a million tokens and they are read while a run starts.
  private int[] fields = new int[FIELDS * 64];
  private Kind[] kinds = new Kind[64];
  private int size;
  private final Deque<Integer> open = new ArrayDeque<>();

  Tokens(String source) {
    this.source = source;
  }

  public static Tokens of(String source) {
    return new Tokenizer(source).read(false);
  }

  /** Only the statements before the first member: annotations, extends and class_name. */
  public static Tokens ofHeader(String source) {
    return new Tokenizer(source).read(true);
  }

  /** Only the first statement. */
  static Tokens ofStatement(String source) {
    return new Tokenizer(source).readStatement();
  }

  public String source() {
    return source;
  }

  public int size() {
    return size;
  }

  public Kind kind(int index) {
    return index >= 0 && index < size ? kinds[index] : Kind.END;
  }

  /** The offset of its first character in the source. */
  public int start(int index) {
    return field(index, START, source.length());
  }

  public int end(int index) {
    return field(index, END, source.length());
  }

  /** From 1. */
  public int line(int index) {
    return field(index, LINE, 0);
  }

  /** The indent of the statement that it starts, or {@link #INSIDE}. Brackets hold no statement. */
  public int indent(int index) {
    return field(index, INDENT, 0);
  }

  /** The token after the statement that this one starts. */
  public int statementEnd(int first) {
    int end = first + 1;
    while (indent(end) == INSIDE) {
      end++;
    }
    return end;
  }

  public String text(int index) {
    return source.substring(start(index), end(index));
  }

  public boolean is(int index, String text) {
    int start = start(index);
    return end(index) - start == text.length() && source.startsWith(text, start);
  }

  /** What a string token says, without its quotes and with its escapes undone. */
  public String string(int index) {
    return StringLiterals.value(text(index));
  }

  /**
   * The bracket that closes this one, or else its statement's end. Other tokens close themselves.
   */
  public int closing(int index) {
    return Math.min(field(index, CLOSING, index), Math.max(index, size - 1));
  }

  /** 1 for an opening bracket, -1 for a closing one, and otherwise 0. */
  public int nesting(int index) {
    if (kind(index) != Kind.SYMBOL) {
      return 0;
    }
    return switch (source.charAt(start(index))) {
      case '(', '[', '{' -> 1;
      case ')', ']', '}' -> -1;
      default -> 0;
    };
  }

  void add(Kind kind, int start, int end, int line, int indent) {
    int at = size * FIELDS;
    if (at == fields.length) {
      fields = Arrays.copyOf(fields, at * 2);
      kinds = Arrays.copyOf(kinds, size * 2);
    }
    kinds[size++] = kind;
    fields[at + START] = start;
    fields[at + END] = end;
    fields[at + LINE] = line;
    fields[at + INDENT] = indent;
    pair(size - 1);
  }

  private void pair(int index) {
    while (indent(index) != INSIDE && !open.isEmpty()) {
      fields[open.pop() * FIELDS + CLOSING] = index - 1;
    }
    int nesting = nesting(index);
    fields[index * FIELDS + CLOSING] = nesting > 0 ? Integer.MAX_VALUE : index;
    if (nesting > 0) {
      open.push(index);
    } else if (nesting < 0 && !open.isEmpty()) {
      fields[open.pop() * FIELDS + CLOSING] = index;
    }
  }

  private int field(int index, int field, int outside) {
    return index >= 0 && index < size ? fields[index * FIELDS + field] : outside;
  }
}
