package dev.umpire.model;

/**
 * Why a test runs, or why it does not.
 *
 * @param detail what changed, down to the file; may be empty
 */
public record Reason(Why why, String detail) {
  public static final Reason FULL = new Reason(Why.FULL, "");

  /** In the order that they are tried. */
  public enum Why {
    FULL,
    ALWAYS_RUN,
    EXPLICIT,
    NO_HISTORY,
    STALE,
    BINARY,
    TESTDATA,
    ENVIRONMENT,
    ARGUMENT,
    RETRY,
    UNCHANGED,
    UNREPAIRED;

    @Override
    public String toString() {
      return Words.of(this);
    }
  }

  public boolean runs() {
    return why != Why.UNCHANGED && why != Why.UNREPAIRED;
  }
}
