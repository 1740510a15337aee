package dev.umpire.model;

/** How a case or a test ended. */
public enum Status {
  PASSED,
  FAILED,
  SKIPPED,
  /** Left out, since it passed before with the same inputs. */
  UNCHANGED,
  /** Left out, since it keeps failing with the same inputs. */
  UNREPAIRED,
  NOT_RUN;

  /** Whether it ran to a verdict. */
  public boolean ran() {
    return this == PASSED || this == FAILED || this == SKIPPED;
  }

  @Override
  public String toString() {
    return Words.of(this);
  }
}
