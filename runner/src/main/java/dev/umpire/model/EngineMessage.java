package dev.umpire.model;

/**
 * An error or a warning that an engine printed.
 *
 * @param text what follows {@code ERROR: } or {@code WARNING: }
 * @param file the nearest script in its backtrace, or else the engine's source file; may be empty
 * @param origin the file that its {@code at:} line names; may be empty
 * @param trace the lines that followed it
 */
public record EngineMessage(
    Severity severity,
    String text,
    String file,
    int line,
    String origin,
    String trace,
    boolean atAReturn) {
  public EngineMessage(
      Severity severity, String text, String file, int line, String origin, String trace) {
    this(severity, text, file, line, origin, trace, false);
  }

  /** It came at a {@code return}, so its function had nothing more to run. */
  public EngineMessage returning() {
    return new EngineMessage(severity, text, file, line, origin, trace, true);
  }

  public enum Severity {
    ERROR,
    SCRIPT_ERROR,
    WARNING;

    @Override
    public String toString() {
      return Words.of(this);
    }
  }
}
