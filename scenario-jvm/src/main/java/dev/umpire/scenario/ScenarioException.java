package dev.umpire.scenario;

/** A mistake that its message explains in full, so that no stack trace is shown with it. */
final class ScenarioException extends RuntimeException {
  final boolean timeout;
  final String detail;

  ScenarioException(String message) {
    this(message, false, "");
  }

  ScenarioException(String message, boolean timeout, String detail) {
    super(message);
    this.timeout = timeout;
    this.detail = detail;
  }
}
