package dev.umpire.driver.command.report;

import dev.umpire.model.Finding;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One {@code ok} or {@code not ok} line of TAP, with the diagnostics that follow it. */
final class TapPoint {
  private static final Pattern LINE =
      Pattern.compile("(?s)(not )?ok(?:\\s+(\\d{1,9}))?(?:\\s+(?:-(?:\\s+|$))?(.*))?");

  /** An escape, or in group 1 a {@code #} that ends the description. {@code bug #12} has none. */
  private static final Pattern DELIMITER =
      Pattern.compile("(?i)\\\\[\\\\#]|(?<![^\\s\\\\])(#)(?=\\s|(?:skip|todo)\\b)");

  private static final Pattern DIRECTIVE = Pattern.compile("(?is)\\s*(skip|todo)\\S*\\s*(.*)");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\#])");
  private static final Pattern TIME = Pattern.compile("\\s#\\s*time=(\\d{1,9}(?:\\.\\d+)?)(m?)s$");
  private static final Pattern YAML =
      Pattern.compile("(message|error|duration_ms): +(['\"]?)(.+?)\\2");
  private static final int MOST_DETAIL = 16_384;

  private final boolean ok;
  private final @Nullable String number;
  private final StringBuilder detail = new StringBuilder();
  private String name;
  private String directive = "";
  private String note = "";
  private String message = "It is not ok.";
  private double seconds;
  private List<TapPoint> children = List.of();

  private TapPoint(Matcher line) {
    ok = line.group(1) == null;
    number = line.group(2);
    name = Objects.requireNonNullElse(line.group(3), "");
    Matcher time = TIME.matcher(name);
    if (time.find()) {
      seconds = Double.parseDouble(time.group(1)) / (time.group(2).isEmpty() ? 1 : 1000);
      name = name.substring(0, time.start());
    }
    Matcher delimiter = DELIMITER.matcher(name);
    while (delimiter.find()) {
      if (delimiter.group(1) != null) {
        Matcher marked = DIRECTIVE.matcher(name.substring(delimiter.end()));
        if (marked.matches()) {
          directive = marked.group(1).toLowerCase(Locale.ROOT);
          note = unescape(marked.group(2));
          name = name.substring(0, delimiter.start());
        }
        break;
      }
    }
    name = unescape(name.strip());
  }

  static String unescape(String text) {
    return ESCAPE.matcher(text).replaceAll("$1");
  }

  static Optional<TapPoint> parse(String text) {
    Matcher line = LINE.matcher(text);
    return line.matches() ? Optional.of(new TapPoint(line)) : Optional.empty();
  }

  /** Its own number, or else its position. It is also the name of a point that has none. */
  int numberOr(int position) {
    int found = number == null ? position : Integer.parseInt(number);
    name = name.isEmpty() ? "test " + found : name;
    return found;
  }

  void adopt(List<TapPoint> subtests) {
    children = subtests;
  }

  /** Its subtest planned no tests. */
  void skip(String reason) {
    if (ok && directive.isEmpty()) {
      directive = "skip";
      note = reason;
    }
  }

  void addYaml(String line) {
    Matcher field = YAML.matcher(line.stripTrailing());
    if (field.matches() && field.group(1).equals("duration_ms")) {
      seconds =
          field.group(3).matches("\\d{1,12}(\\.\\d+)?")
              ? Double.parseDouble(field.group(3)) / 1000
              : 0;
    } else if (field.matches() && !field.group(3).matches("[|>][-+]?")) {
      message = field.group(3);
    } else {
      addDetail(line);
    }
  }

  void addDetail(String line) {
    if (!ok && detail.length() < MOST_DETAIL) {
      detail.append(line, 0, Math.min(line.length(), MOST_DETAIL)).append('\n');
    }
  }

  /** A point with subtests is a case itself only if it has a failure that none of them explains. */
  void addCases(String prefix, List<Report.Case> cases) {
    int before = cases.size();
    boolean expectedToFail = directive.equals("todo");
    if (directive.isEmpty()) {
      children.forEach(child -> child.addCases(prefix + name + "/", cases));
    }
    List<Report.Case> own = cases.subList(before, cases.size());
    boolean failed = !ok && directive.isEmpty();
    if (own.isEmpty() || (failed && own.stream().allMatch(it -> it.failures().isEmpty()))) {
      Finding failure =
          Finding.of(Finding.Kind.ASSERTION, message).withDetail(detail.toString().strip());
      boolean skipped = expectedToFail ? !ok : !directive.isEmpty();
      cases.add(
          new Report.Case(
              prefix + name,
              skipped,
              seconds,
              skipped ? note : "",
              failed ? List.of(failure) : List.of()));
    }
  }
}
