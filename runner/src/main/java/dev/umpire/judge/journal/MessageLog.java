package dev.umpire.judge.journal;

import dev.umpire.godot.output.KnownMessages;
import dev.umpire.model.Declared;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.EngineMessage.Severity;
import dev.umpire.model.Finding;
import dev.umpire.model.Finding.Kind;
import dev.umpire.model.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What was printed and found during one case or hook, or outside every test. */
final class MessageLog {
  private static final int MOST_DIFFERENT = 1_000;
  private static final int MOST_REPEATS = 10_000;

  private final Map<EngineMessage, Integer> printed = new LinkedHashMap<>();
  private final List<String> handled = new ArrayList<>();
  private final List<Finding> found = new ArrayList<>();
  private boolean overflowed;

  /** Takes what is about the stretch, and ignores any other progress. */
  public void hear(Progress progress) {
    switch (progress) {
      case Progress.Printed(EngineMessage message) -> add(message, 1);
      case Progress.Handled(String text) -> handled.add(text.stripTrailing());
      case Progress.Found(Finding finding) -> {
        overflowed |= found.size() >= MOST_DIFFERENT;
        if (found.size() < MOST_DIFFERENT) {
          found.add(finding);
        }
      }
      default -> {}
    }
  }

  boolean hasFailed() {
    return found.stream().anyMatch(finding -> !finding.acceptable());
  }

  /** Moves here the messages of a later stretch that pass the test. */
  void takeMessages(MessageLog later, Predicate<EngineMessage> which) {
    later
        .printed
        .entrySet()
        .removeIf(entry -> which.test(entry.getKey()) && add(entry.getKey(), entry.getValue()));
  }

  void takeAll(MessageLog later) {
    takeMessages(later, _ -> true);
    handled.addAll(later.handled);
    found.addAll(later.found);
    overflowed |= later.overflowed;
  }

  /**
   * The findings, once each declaration has excused one message.
   *
   * @param ranToItsEnd whether a declared message that is missing counts against it
   */
  public List<Finding> judge(List<Declared> declarations, boolean ranToItsEnd) {
    if (found.stream().anyMatch(finding -> finding.kind() == Kind.LOAD)) {
      return found.stream()
          .filter(finding -> !finding.acceptable())
          .map(finding -> finding.kind() == Kind.LOAD ? withItsCause(finding) : finding)
          .distinct()
          .toList();
    }
    List<Finding> findings = new ArrayList<>(found);
    List<Declared> declared = new ArrayList<>(declarations);
    List<String> dealtWith = new ArrayList<>(handled);
    printed.forEach(
        (message, count) -> {
          Finding first = MessageFindings.of(message);
          // A repeat has no backtrace of its own, so that thousands of them stay small.
          Finding repeat = first.withDetail("");
          boolean shown = false;
          for (int i = 0; i < count; i++) {
            boolean wasHandled = dealtWith.remove(message.text());
            Optional<Declared> match =
                declared.stream().filter(each -> covers(each, message)).findFirst();
            match.ifPresent(declared::remove);
            if (match.isEmpty() && !wasHandled) {
              findings.add(shown ? repeat : first);
              shown = true;
            }
          }
        });
    if (ranToItsEnd) {
      declared.forEach(
          missing -> findings.add(Finding.of(Kind.DECLARED_NOT_PRINTED, missing.text())));
    }
    if (overflowed) {
      findings.add(Finding.of(Kind.FLOOD, "Too many errors to list: the rest are in the log"));
    }
    return findings;
  }

  static boolean covers(Declared declared, EngineMessage message) {
    return (declared.severity() == Severity.WARNING) == (message.severity() == Severity.WARNING)
        && declared.text().stripTrailing().equals(message.text());
  }

  /** What was printed while something failed to load is why it did, and no finding of its own. */
  private Finding withItsCause(Finding load) {
    Optional<EngineMessage> cause =
        printed.keySet().stream()
            .filter(message -> message.severity() == Severity.SCRIPT_ERROR)
            .min(Comparator.comparing(KnownMessages::followsFromAnotherScript));
    if (cause.isEmpty()) {
      return load.detail().isEmpty()
          ? load.withDetail(
              printed.keySet().stream().map(EngineMessage::text).collect(Collectors.joining("\n")))
          : load;
    }
    boolean inAnother = load.file() != null && !load.file().equals(cause.get().file());
    String message =
        inAnother
            ? "A script that it uses does not compile: " + cause.get().text()
            : load.message().contains(cause.get().text())
                ? load.message()
                : load.message().replaceFirst("\\.$", "") + ": " + cause.get().text();
    String others =
        printed.keySet().stream()
            .filter(
                other -> other.severity() == Severity.SCRIPT_ERROR && !other.equals(cause.get()))
            .filter(other -> other.file().equals(cause.get().file()))
            .map(other -> other.file() + ":" + other.line() + ": " + other.text())
            .collect(Collectors.joining("\n"));
    return Finding.of(Kind.LOAD, message)
        .at(cause.get().file(), cause.get().line())
        .withDetail(others);
  }

  private boolean add(EngineMessage message, int count) {
    int before = printed.getOrDefault(message, 0);
    if (before >= MOST_REPEATS || (before == 0 && printed.size() >= MOST_DIFFERENT)) {
      overflowed = true;
    } else {
      printed.put(message, before + count);
    }
    return true;
  }
}
