package dev.umpire.history;

import dev.umpire.io.Json;
import dev.umpire.io.TextFiles;
import dev.umpire.judge.accepted.Accepted;
import dev.umpire.judge.accepted.AcceptedLine;
import dev.umpire.judge.accepted.Masks;
import dev.umpire.model.SuiteNeed;
import dev.umpire.model.UmpireException;
import dev.umpire.model.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code umpire.accepted}: one sorted line an entry, so that git merges it well. */
public final class AcceptedFile {
  public static final String NAME = "umpire.accepted";

  private static final int FORMAT = 2;
  private static final Pattern VERSION = Pattern.compile("#\\s*format\\s+(\\d{1,9})");
  private static final Pattern MESSAGE =
      Pattern.compile(
          "(.+?)\\s*\\|\\s*(error|script-error|warning|orphan|leak)\\s*\\|\\s*(any|[1-9]\\d{0,8})\\s*\\|\\s*(?:([^\"\\s].*?)\\s*\\|\\s*)?(\".*\")",
          Pattern.DOTALL);
  private static final Pattern NEED =
      Pattern.compile(
          "(.+?)\\s*\\|\\s*needs\\s*\\|\\s*(?:(whole|alone|ordinary-clock)|follows\\s+(.+?))\\s*\\|\\s*(\\p{XDigit}+)");
  private static final List<String> HEAD =
      List.of(
          "# format " + FORMAT,
          "# What this project's tests print today, and may go on printing. Anything else fails the run.",
          "# Written by `umpire accept`. Review it, commit it, and delete lines as you mend their causes.",
          "# where it lands | kind | count | where it comes from | message");
  private static final String FORMAT_ONE_COLUMNS = "# place | kind | count | message";

  private final Path project;
  private final Map<AcceptedLine, Integer> messages = new HashMap<>();
  private final Set<KeptNeed> needs = new LinkedHashSet<>();
  // People's comments, by the entry that they stand above.
  private final Map<Object, List<String>> comments = new LinkedHashMap<>();
  private final List<String> lastComments = new ArrayList<>();

  private AcceptedFile(Path project) {
    this.project = project;
  }

  public static AcceptedFile read(Path project) {
    var file = new AcceptedFile(project);
    Path path = project.resolve(NAME);
    try {
      String[] lines = Files.exists(path) ? TextFiles.read(path).split("\n") : new String[0];
      for (int i = 0; i < lines.length; i++) {
        file.readLine(lines[i].strip(), i + 1);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file;
  }

  public Accepted accepted() {
    return new Accepted(messages, project.toString());
  }

  /** Those that have not lapsed. */
  public List<KeptNeed> needs() {
    return needs.stream().filter(need -> need.holdsIn(project)).toList();
  }

  /** Replaces the entries and keeps every comment. With neither, there is no file. */
  public void write(Map<AcceptedLine, Integer> newMessages, Collection<KeptNeed> newNeeds)
      throws IOException {
    Map<String, Object> entries = new TreeMap<>();
    newMessages.forEach((line, count) -> entries.put(text(line, count), line));
    newNeeds.forEach(need -> entries.put(text(need), need));
    Map<Object, List<String>> unplaced = new LinkedHashMap<>(comments);
    List<String> lines = new ArrayList<>(HEAD);
    entries.forEach(
        (text, entry) -> {
          lines.addAll(Objects.requireNonNullElse(unplaced.remove(entry), List.of()));
          lines.add(text);
        });
    unplaced.values().forEach(lines::addAll);
    lines.addAll(lastComments);
    if (lines.equals(HEAD)) {
      Files.deleteIfExists(project.resolve(NAME));
    } else {
      TextFiles.replace(project.resolve(NAME), String.join("\n", lines) + "\n");
    }
  }

  private static String text(AcceptedLine line, int count) {
    return Stream.of(
            line.place(),
            line.kind().toString(),
            count == Accepted.ANY ? "any" : Integer.toString(count),
            line.source(),
            Json.line(line.text()))
        .filter(column -> !column.isEmpty())
        .collect(Collectors.joining(" | "));
  }

  private static String text(KeptNeed kept) {
    SuiteNeed need = kept.need();
    return String.join(
        " | ", need.suite(), "needs", (need.kind() + " " + need.earlier()).strip(), kept.scripts());
  }

  private void readLine(String line, int number) {
    Matcher version = VERSION.matcher(line);
    if (version.matches() && Integer.parseInt(version.group(1)) > FORMAT) {
      throw new UmpireException(
          NAME + ":" + number + ": a later Umpire wrote this file.", "Update Umpire.");
    }
    if (line.isEmpty()
        || version.matches()
        || HEAD.contains(line)
        || line.equals(FORMAT_ONE_COLUMNS)) {
      return;
    }
    if (line.startsWith("#")) {
      lastComments.add(line);
      return;
    }
    Matcher need = NEED.matcher(line);
    Object entry = need.matches() ? readNeed(need) : readMessage(line, number);
    comments.computeIfAbsent(entry, _ -> new ArrayList<>()).addAll(lastComments);
    lastComments.clear();
  }

  private KeptNeed readNeed(Matcher line) {
    SuiteNeed need =
        line.group(2) == null
            ? new SuiteNeed(line.group(1), SuiteNeed.Kind.FOLLOWS, line.group(3))
            : SuiteNeed.of(
                line.group(1), Words.parse(SuiteNeed.Kind.class, line.group(2)).orElseThrow());
    var kept = new KeptNeed(need, line.group(4));
    needs.add(kept);
    return kept;
  }

  private AcceptedLine readMessage(String text, int number) {
    Matcher columns = MESSAGE.matcher(text);
    if (!columns.matches()) {
      throw damaged(
          number,
          text.matches("(<{7}|={7}|>{7}|\\|{7}).*")
              ? "a merge conflict is not resolved"
              : "expected place | kind | count | source | \"message\"");
    }
    try {
      var line =
          new AcceptedLine(
              columns.group(1),
              Words.parse(AcceptedLine.Kind.class, columns.group(2)).orElseThrow(),
              Objects.requireNonNullElse(columns.group(4), ""),
              Masks.of(Json.read(String.class, columns.group(5))));
      // A merge that kept both sides leaves two counts.
      messages.merge(
          line,
          columns.group(3).equals("any") ? Accepted.ANY : Integer.parseInt(columns.group(3)),
          Math::max);
      return line;
    } catch (Json.Malformed e) {
      throw damaged(number, "the message is not a quoted string");
    }
  }

  private static UmpireException damaged(int line, String cause) {
    return new UmpireException(NAME + ":" + line + ": " + cause + ".", "Mend or delete that line.");
  }
}
