package dev.umpire.judge;

/**
 * What a run proves of a test. The history, {@code --failed} and the shared cache read only this.
 */
public record Proof(Kind kind, String why) {
  public static final Proof PASSED = new Proof(Kind.PASSED, "");
  public static final Proof FAILED = new Proof(Kind.FAILED, "");
  public static final Proof SKIPPED = new Proof(Kind.SKIPPED, "it skipped a case last time");

  public enum Kind {
    /** Every selected case passed, and its engine's exit was seen and judged. */
    PASSED,
    /** No case failed, but one or more were skipped. */
    SKIPPED,
    FAILED,
    UNPROVEN
  }

  public static Proof unproven(String why) {
    return new Proof(Kind.UNPROVEN, why);
  }
}
