package dev.umpire.model;

import org.jspecify.annotations.Nullable;

/**
 * One reason why a run fails. A driver says what happened, and the judge fills in whose it is.
 *
 * @param file a {@code res://} path or a path from the project's folder
 * @param line 0 when it is not known
 * @param detail lines that show it, such as a backtrace; may be empty
 * @param test the test that it belongs to
 * @param caseId the case that it belongs to
 * @param hook {@code before} or {@code after}, when it belongs to a suite's own hook; {@link
 *     #START} or {@link #EXIT}, when it belongs to no test
 */
public record Finding(
    Kind kind,
    String message,
    @Nullable String file,
    int line,
    String detail,
    @Nullable Difference difference,
    @Nullable String test,
    @Nullable String caseId,
    @Nullable String hook,
    Source source) {
  /** Where a finding lands that came before an engine's first test, or after its last. */
  public static final String START = "start";

  public static final String EXIT = "exit";

  /**
   * What the accepted file tells an engine's message or leak by, besides its text.
   *
   * @param function the one in the finding's file that it comes from; may be empty
   * @param origin the file that raised it, whoever called; may be empty
   * @param count how many objects a leak holds
   * @param refusal why it can never be accepted; may be empty
   */
  public record Source(
      String function, String origin, boolean scriptError, int count, String refusal) {
    public static final Source UNKNOWN = new Source("", "", false, 1, "");

    public Source refused(String why) {
      return new Source(function, origin, scriptError, count, why);
    }
  }

  /** Both sides of a failed comparison. */
  public record Difference(String expected, String actual) {}

  public enum Kind {
    ASSERTION,
    FLAKY,
    /** A known failure passed. */
    UNEXPECTED_PASS,
    UNDECLARED_ERROR,
    UNDECLARED_WARNING,
    DECLARED_NOT_PRINTED,
    ORPHAN,
    LEAK,
    CRASH,
    OUT_OF_MEMORY,
    /** The process quit early, or with a failing code. */
    EXIT,
    SILENCE,
    TIMEOUT,
    FLOOD,
    /** A script, a scene, an autoload or a program did not load. */
    LOAD,
    /** A test is written so that it cannot run as its author meant. */
    INVALID_TEST,
    MISSING_CASE,
    UNPLANNED_CASE,
    NO_TESTS,
    /** A framework does not work as the worker assumes. */
    FRAMEWORK,
    IMPORT,
    BUILD,
    /** A report or a result marker is missing or malformed. */
    REPORT,
    /** A test left the game broken. */
    STATE,
    GUARD,
    /** Fewer lines ran than {@code --min-coverage} asks for. */
    COVERAGE,
    SCENARIO,
    UNREPAIRED,
    SHARD,
    REMOTE;

    @Override
    public String toString() {
      return Words.of(this);
    }
  }

  public static Finding of(Kind kind, String message) {
    return new Finding(kind, message, null, 0, "", null, null, null, null, Source.UNKNOWN);
  }

  public Finding at(@Nullable String file, int line) {
    return new Finding(kind, message, file, line, detail, difference, test, caseId, hook, source);
  }

  public Finding withDetail(String detail) {
    return new Finding(kind, message, file, line, detail, difference, test, caseId, hook, source);
  }

  public Finding comparing(String expected, String actual) {
    return new Finding(
        kind,
        message,
        file,
        line,
        detail,
        new Difference(expected, actual),
        test,
        caseId,
        hook,
        source);
  }

  public Finding ownedBy(@Nullable String test, @Nullable String caseId, @Nullable String hook) {
    return new Finding(kind, message, file, line, detail, difference, test, caseId, hook, source);
  }

  public Finding from(Source source) {
    return new Finding(kind, message, file, line, detail, difference, test, caseId, hook, source);
  }

  public Finding withMessage(String message) {
    return new Finding(kind, message, file, line, detail, difference, test, caseId, hook, source);
  }

  /** Whether {@code umpire accept} may record it. */
  public boolean acceptable() {
    return switch (kind) {
      case UNDECLARED_ERROR, UNDECLARED_WARNING, ORPHAN, LEAK -> source.refusal().isEmpty();
      default -> false;
    };
  }
}
