package dev.umpire.driver.suite;

import dev.umpire.io.Json;
import dev.umpire.io.JsonObject;
import dev.umpire.model.Finding;
import dev.umpire.model.Part;
import dev.umpire.model.Progress;
import dev.umpire.model.Status;
import dev.umpire.model.TestSpec;
import dev.umpire.model.Words;
import org.jspecify.annotations.Nullable;

/** Reads the events of {@code engine/report.gd}. */
final class WorkerEvents {
  private WorkerEvents() {}

  /** The test is the one whose job is running, if any is. */
  static Progress read(JsonObject event, @Nullable TestSpec test) {
    return switch (event.text("event")) {
      case "job-started" -> new Progress.JobStarted(event.integer("job", 0));
      case "case-started" ->
          new Progress.CaseStarted(event.text("name"), event.integer("row", Part.NO_ROW));
      case "rows-found" -> new Progress.RowsFound(event.text("name"), event.integer("count", 0));
      case "case-finished" ->
          new Progress.CaseFinished(
              named(Status.class, event.text("status")),
              event.number("seconds", 0),
              event.text("note"));
      case "found" -> new Progress.Found(finding(event, test));
      case "handled" -> new Progress.Handled(event.text("text"));
      case "noted" -> new Progress.Noted(event.text("text"));
      case "attached" -> new Progress.Attached(event.text("title"), event.text("path"));
      case "registered" ->
          new Progress.Registered(
              event.text("guard"), event.text("entry"), event.texts("covered_by"));
      case "waited" -> new Progress.Waited(event.flag("overran", false));
      case "clock-used" ->
          new Progress.ClockUsed(
              event.number("skipped", 0), event.flag("waited", false), event.text("cause"));
      case "job-finished" ->
          new Progress.JobFinished(event.number("seconds", 0), event.flag("cut_short", false));
      default -> throw new Json.Malformed("unknown event " + event.text("event"), 0, null);
    };
  }

  private static Finding finding(JsonObject event, @Nullable TestSpec test) {
    Finding finding =
        Finding.of(named(Finding.Kind.class, event.text("kind")), event.text("message"))
            .at(
                event.text("file").isEmpty() ? null : event.text("file"),
                Math.max(0, event.integer("line", 0)))
            .withDetail(event.text("detail"));
    if (event.has("expected")) {
      finding = finding.comparing(event.text("expected"), event.text("actual"));
    }
    if (test != null && event.has("case")) {
      return finding.ownedBy(
          test.id(), test.caseId(event.text("case"), event.integer("row", Part.NO_ROW)), null);
    }
    return test != null && event.has("hook")
        ? finding.ownedBy(test.id(), null, event.text("hook"))
        : finding;
  }

  private static <T extends Enum<T>> T named(Class<T> type, String word) {
    return Words.parse(type, word)
        .orElseThrow(() -> new Json.Malformed("unknown word " + word, 0, null));
  }
}
