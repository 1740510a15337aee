package dev.umpire.judge.journal;

import dev.umpire.model.Evidence;
import dev.umpire.model.Progress;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers what a job leaves for its reader. */
final class EvidenceLog {
  private static final int MOST_OUTPUT = 16_000;
  private static final int MOST_NOTES = 200;

  private final StringBuilder output = new StringBuilder();
  private final List<String> notes = new ArrayList<>();
  private final List<Evidence.Attachment> attachments = new ArrayList<>();
  private final List<Progress.Span> spans = new ArrayList<>();
  private final List<Progress.Registered> registered = new ArrayList<>();
  private Progress.ClockUsed clock = new Progress.ClockUsed(0, false, "");

  void hear(Progress progress, @Nullable String caseId) {
    switch (progress) {
      case Progress.Output(String text) -> {
        output
            .append(text, Math.max(0, text.length() - MOST_OUTPUT), text.length())
            .append(text.endsWith("\n") ? "" : "\n");
        if (output.length() > 2 * MOST_OUTPUT) {
          output.delete(0, output.length() - MOST_OUTPUT);
        }
      }
      case Progress.Noted(String text) when notes.size() < MOST_NOTES -> notes.add(text);
      case Progress.Attached(String title, String path) ->
          attachments.add(new Evidence.Attachment(caseId, title, path));
      case Progress.Span span -> spans.add(span);
      case Progress.Registered entry -> registered.add(entry);
      case Progress.ClockUsed used -> clock = used;
      default -> {}
    }
  }

  Evidence evidence() {
    return new Evidence(
        output.toString(),
        notes,
        attachments,
        spans,
        registered,
        clock.skippedSeconds(),
        clock.realTimeCause(),
        List.of());
  }
}
