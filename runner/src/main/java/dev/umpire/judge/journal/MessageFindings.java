package dev.umpire.judge.journal;

import dev.umpire.godot.output.KnownMessages;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.EngineMessage.Severity;
import dev.umpire.model.Finding;
import dev.umpire.model.Finding.Kind;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes findings of an engine's messages, and says which of them can never be accepted. */
final class MessageFindings {
  static final String CUT_SHORT = "it ended a function of the test, whose other lines never ran";

  private static final Pattern CASE_OR_HOOK =
      Pattern.compile("test_.*|(before|after)(_all|_each|_test)?");

  private MessageFindings() {}

  static Finding of(EngineMessage message) {
    // The text goes on up to the line that says where it was raised.
    List<String> lines = message.trace().lines().toList();
    int more = 0;
    while (!message.origin().isEmpty()
        && more < lines.size()
        && !lines.get(more).startsWith("at: ")) {
      more++;
    }
    String text =
        Stream.concat(Stream.of(message.text()), lines.stream().limit(more))
            .collect(Collectors.joining("\n"))
            .stripTrailing();
    List<String> frames = lines.subList(more, lines.size());
    String function = functionIn(message.file(), frames);
    boolean scriptError = message.severity() == Severity.SCRIPT_ERROR;
    return Finding.of(
            message.severity() == Severity.WARNING
                ? Kind.UNDECLARED_WARNING
                : Kind.UNDECLARED_ERROR,
            text)
        .at(message.file().isEmpty() ? null : message.file(), message.line())
        .withDetail(String.join("\n", frames))
        .from(
            new Finding.Source(
                function, message.origin(), scriptError, 1, refusal(message, function, frames)));
  }

  private static String functionIn(String file, List<String> frames) {
    return frames.stream()
        .filter(frame -> frame.contains(" (" + file + ":"))
        .map(frame -> frame.substring(frame.indexOf(' '), frame.indexOf(" (" + file + ":")).strip())
        .findFirst()
        .orElse("");
  }

  private static String refusal(EngineMessage message, String function, List<String> frames) {
    if (KnownMessages.isCompileError(message)) {
      return "a script does not compile";
    }
    if (KnownMessages.isUmpiresOwn(message)) {
      return "it comes from Umpire's own files";
    }
    boolean calledByTheFramework =
        frames.stream().filter(frame -> frame.startsWith("[")).count() <= 1;
    return message.severity() == Severity.SCRIPT_ERROR
            && message.origin().equals(message.file())
            && calledByTheFramework
            && CASE_OR_HOOK.matcher(function).matches()
        ? CUT_SHORT
        : "";
  }
}
