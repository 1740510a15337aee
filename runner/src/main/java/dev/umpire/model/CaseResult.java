package dev.umpire.model;

/**
 * The verdict on a case or a row.
 *
 * @param name the case without its test or row; empty for a test that is its own case
 * @param note why it was skipped or not run, or that it is flaky or quarantined; may be empty
 */
public record CaseResult(
    String id, String name, int row, Status status, double seconds, String note) {
  private static final String FLAKY = "flaky: it passed only on a retry";

  public CaseResult saying(String note) {
    return new CaseResult(id, name, row, status, seconds, note);
  }

  public CaseResult flaky() {
    return saying(FLAKY);
  }

  /** Whether it passed only on a retry, Umpire's or its framework's. */
  public boolean isFlaky() {
    return status == Status.PASSED && note.equals(FLAKY);
  }

  public CaseResult with(Status status) {
    return new CaseResult(id, name, row, status, seconds, note);
  }
}
