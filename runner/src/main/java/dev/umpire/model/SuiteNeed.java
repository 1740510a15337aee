package dev.umpire.model;

/**
 * A speed-up that a suite was found not to bear.
 *
 * @param earlier the suite that it must follow; empty for any other kind
 */
public record SuiteNeed(String suite, Kind kind, String earlier) {
  public enum Kind {
    /** It shares an engine with the earlier suite, and with all between them. */
    FOLLOWS,
    /** Its cases are not dealt out. */
    WHOLE,
    /** No other test runs meanwhile. */
    ALONE,
    ORDINARY_CLOCK;

    @Override
    public String toString() {
      return Words.of(this);
    }
  }

  public static SuiteNeed of(String suite, Kind kind) {
    return new SuiteNeed(suite, kind, "");
  }

  public String sentence() {
    return switch (kind) {
      case FOLLOWS ->
          "It depends on what runs before it, so it shares an engine with the suites from "
              + earlier
              + " on.";
      case WHOLE -> "Its cases build on each other, so they stay in one engine.";
      case ALONE -> "It collides with a test in another engine, so nothing runs beside it.";
      case ORDINARY_CLOCK -> "It needs real time, so it runs on the ordinary clock.";
    };
  }
}
