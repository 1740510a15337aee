package dev.umpire.godot.output;

import dev.umpire.model.EngineMessage;
import dev.umpire.model.EngineMessage.Severity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gathers an engine's lines into errors and warnings, each with the lines that follow it. */
public final class OutputParser {
  private static final Pattern HEAD =
      Pattern.compile(
          "(?:USER )?(SCRIPT ERROR|SHADER ERROR|ERROR|WARNING):(?: (.*))?$", Pattern.DOTALL);
  private static final Pattern PLACE =
      Pattern.compile(" {3,}(at:|\\[\\d+\\]) .*?\\((.*):(-?\\d{1,9})\\)");

  private static final Pattern COLOUR = Pattern.compile("\u001b\\[[0-9;]*m");
  private static final int MOST_PLACES = 2000;
  private static final int LONGEST_PLACE = 1000;
  private static final int MOST_TEXT = 4000;
  private static final int MOST_TRACE = 4000;

  private final Predicate<String> isRunnerScript;
  private final Consumer<EngineMessage> messages;
  private final Consumer<String> plainLines;
  // A noisy game prints the same few backtraces thousands of times.
  private final Map<String, Optional<MatchResult>> places = new HashMap<>();
  private @Nullable Draft draft;
  // Its place may yet come: after a long text, a pause, or another thread's lines.
  private @Nullable Draft unplaced;
  private String previous = "";

  /** A message is placed at the nearest script in its backtrace that is not a runner's own. */
  public OutputParser(Predicate<String> isRunnerScript, Consumer<EngineMessage> messages) {
    this(isRunnerScript, messages, _ -> {});
  }

  /** The last argument hears each line that proves to be no part of a message. */
  public OutputParser(
      Predicate<String> isRunnerScript,
      Consumer<EngineMessage> messages,
      Consumer<String> plainLines) {
    this.isRunnerScript = isRunnerScript;
    this.messages = messages;
    this.plainLines = plainLines;
  }

  public boolean isInAMessage() {
    return draft != null;
  }

  public void line(String printed) {
    String line = printed.indexOf('\u001b') < 0 ? printed : COLOUR.matcher(printed).replaceAll("");
    if (line.startsWith("   ")) {
      indented(line);
    } else {
      Matcher head = mayHoldHead(line) ? HEAD.matcher(line) : null;
      if (head != null && head.lookingAt()) {
        flush();
        draft = new Draft(head);
      } else {
        other(line);
      }
    }
    previous = line;
    if (draft == null) {
      plainLines.accept(printed);
    } else if (draft.origin == null) {
      draft.printed.add(printed);
    }
  }

  /** Hands over the message in hand: an event, or the end of the output, follows it. */
  public void flush() {
    if (draft != null) {
      Draft done = draft;
      draft = null;
      unplaced = null;
      if (done.origin != null || Leaks.isAboutHandles(done.text)) {
        messages.accept(done.finish(Objects.requireNonNullElse(done.origin, "")));
      } else {
        unplaced = done;
        // Godot says where each of its own messages was raised, so the game printed this itself.
        done.printed.forEach(plainLines);
      }
    }
  }

  private void indented(String line) {
    MatchResult place = placeIn(line).orElse(null);
    if (place != null && place.group(1).startsWith("at")) {
      if (draft == null || draft.origin != null) {
        flush();
        // Text printed with no line ending pushes a message's head into the middle of a line.
        Matcher head = HEAD.matcher(previous);
        draft = head.find() ? new Draft(head) : unplaced;
      }
      if (draft != null) {
        draft.locate(place, true);
      }
      return;
    }
    if (draft != null && place != null) {
      draft.locate(place, false);
    } else if (draft == null || !line.endsWith("backtrace (most recent call first):")) {
      other(line);
    }
  }

  private Optional<MatchResult> placeIn(String line) {
    if (places.size() >= MOST_PLACES) {
      places.clear();
    }
    return line.length() > LONGEST_PLACE
        ? Optional.empty()
        : places.computeIfAbsent(
            line,
            _ ->
                Optional.of(PLACE.matcher(line))
                    .filter(Matcher::matches)
                    .map(Matcher::toMatchResult));
  }

  /** A message's text may go on for several lines, up to its {@code at:} line. */
  private void other(String line) {
    if (draft != null && draft.origin == null && draft.trace.length() < MOST_TRACE) {
      draft.add(line);
    } else {
      flush();
    }
  }

  private static boolean mayHoldHead(String line) {
    return !line.isEmpty() && "EWSU".indexOf(line.charAt(0)) >= 0;
  }

  private static String shortened(String text, int most) {
    return text.length() <= most ? text : text.substring(0, most) + "…";
  }

  private final class Draft {
    final Severity severity;
    final String text;
    final List<String> printed = new ArrayList<>();
    final StringBuilder trace = new StringBuilder();
    @Nullable String origin;
    String file = "";
    int line;
    boolean inOwnScript;

    Draft(Matcher head) {
      severity =
          switch (head.group(1)) {
            case "WARNING" -> Severity.WARNING;
            case "SCRIPT ERROR" -> Severity.SCRIPT_ERROR;
            default -> Severity.ERROR;
          };
      text = shortened(Objects.requireNonNullElse(head.group(2), "").stripTrailing(), MOST_TEXT);
    }

    void locate(MatchResult place, boolean isOrigin) {
      String path = place.group(2);
      boolean runners = isRunnerScript.test(path);
      if (isOrigin) {
        origin = path;
      }
      boolean script = path.startsWith("res://");
      // The game's own script is the best place, then a runner's, then the engine's source.
      if (isOrigin || (!inOwnScript && script && (!runners || !file.startsWith("res://")))) {
        file = path;
        line = Math.max(0, Integer.parseInt(place.group(3)));
        inOwnScript = script && !runners;
      }
      if (isOrigin || !runners) {
        add(place.group().strip());
      }
    }

    void add(String more) {
      if (trace.length() < MOST_TRACE) {
        trace.append(trace.isEmpty() ? "" : "\n").append(shortened(more, MOST_TRACE));
      }
    }

    EngineMessage finish(String raisedIn) {
      return new EngineMessage(severity, text, file, line, raisedIn, trace.toString());
    }
  }
}
