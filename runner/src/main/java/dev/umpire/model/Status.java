package dev.umpire.model;

import java.util.List;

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

  /** A test's, from its cases and what is held against it. */
  public static Status of(List<CaseResult> cases, List<Finding> findings, boolean unfinished) {
    if (!findings.isEmpty()) {
      return FAILED;
    }
    if (unfinished || cases.stream().anyMatch(each -> each.status() == NOT_RUN)) {
      return NOT_RUN;
    }
    return !cases.isEmpty() && cases.stream().allMatch(each -> each.status() == SKIPPED)
        ? SKIPPED
        : PASSED;
  }

  @Override
  public String toString() {
    return Words.of(this);
  }
}
