package dev.umpire.driver.command.report;

import dev.umpire.io.TextFiles;
import dev.umpire.model.Finding;
import dev.umpire.model.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Test Anything Protocol, to version 14. A subtest's cases are named {@code parent/child}. */
final class TapReport {
  private static final Pattern PLAN = Pattern.compile("1\\.\\.(\\d{1,9})\\s*(?:#\\s*(.*))?");
  private static final Pattern COLOUR = Pattern.compile("\u001b\\[[0-9;:]*[mK]");
  private static final int INDENT = 4;
  private static final int DEEPEST = 32;

  /** The test points of the whole report, or of the subtest that is open at one depth. */
  private static final class Level {
    final List<TapPoint> points = new ArrayList<>();
    final Set<Integer> numbers = new HashSet<>();
    int planned = -1;
    int pointsBeforePlan;
    String planNote = "";
  }

  private final List<Level> levels = new ArrayList<>(List.of(new Level()));
  private final List<Finding> problems = new ArrayList<>();
  private @Nullable TapPoint last;
  private @Nullable String yamlIndent;
  private boolean bailedOut;

  private TapReport() {}

  static Report read(Path file) throws IOException {
    var report = new TapReport();
    TextFiles.read(file)
        .lines()
        .map(line -> COLOUR.matcher(line).replaceAll(""))
        .takeWhile(_ -> !report.bailedOut)
        .forEach(report::read);
    return report.finish();
  }

  private void read(String line) {
    String text = line.strip();
    int indent = line.length() - line.stripLeading().length();
    if (last != null && yamlIndent != null && (text.isEmpty() || line.startsWith(yamlIndent))) {
      if (text.equals("...") && indent == yamlIndent.length()) {
        yamlIndent = null;
      } else if (!text.isEmpty()) {
        last.addYaml(line.substring(yamlIndent.length()));
      }
      return;
    }
    yamlIndent =
        last != null && indent > 0 && text.equals("---") ? line.substring(0, indent) : null;
    if (text.regionMatches(true, 0, "Bail out!", 0, "Bail out!".length())) {
      bailedOut = true;
      problems.add(Finding.of(Finding.Kind.ASSERTION, TapPoint.unescape(text)));
    } else if (text.startsWith("# Subtest")) {
      last = null;
    } else if (text.startsWith("#") && last != null) {
      last.addDetail(text.substring(1).strip());
    } else if (indent % INDENT == 0 && indent / INDENT < DEEPEST) {
      readResult(text, indent / INDENT);
    } else if (text.startsWith("not ok")) {
      // A failure counts, however it is indented.
      readResult(text, 0);
    }
  }

  private void readResult(String text, int depth) {
    Matcher plan = PLAN.matcher(text);
    if (plan.matches()) {
      Level level = levelAt(depth);
      if (level.planned >= 0) {
        problem("The report has two plans.");
      }
      level.planned = Integer.parseInt(plan.group(1));
      level.pointsBeforePlan = level.points.size();
      level.planNote =
          TapPoint.unescape(Objects.requireNonNullElse(plan.group(2), ""))
              .replaceFirst("(?i)^skip\\S*\\s*", "");
      last = null;
    }
    TapPoint.parse(text).ifPresent(point -> add(point, depth));
  }

  private void add(TapPoint point, int depth) {
    Level level = levelAt(depth);
    if (levels.size() > depth + 1) {
      Level subtest = levels.get(depth + 1);
      if (subtest.planned == 0) {
        point.skip(subtest.planNote);
      } else if (subtest.planned < 0 && !subtest.points.isEmpty()) {
        problem("A subtest of the report has no plan, so it may have been cut short.");
      }
    }
    point.adopt(closeBelow(depth));
    level.points.add(point);
    int number = point.numberOr(level.points.size());
    if (!level.numbers.add(number)) {
      problem("The report has test " + number + " twice.");
    }
    last = point;
  }

  private List<TapPoint> closeBelow(int depth) {
    List<TapPoint> children = new ArrayList<>();
    while (levels.size() > depth + 1) {
      Level inner = levels.removeLast();
      checkPlan(inner);
      children.addAll(inner.points);
    }
    return children;
  }

  private Level levelAt(int depth) {
    while (levels.size() <= depth) {
      levels.add(new Level());
    }
    return levels.get(depth);
  }

  private Report finish() {
    Level top = levels.getFirst();
    List<Report.Case> cases = new ArrayList<>();
    top.points.forEach(point -> point.addCases("", cases));
    closeBelow(0).forEach(point -> point.addCases("", cases));
    if (top.planned < 0 && !bailedOut) {
      if (cases.isEmpty()) {
        throw new Report.Unreadable("is not JUnit XML, TRX or TAP.");
      }
      problem("The report has no plan, such as 1..3, so it may have been cut short.");
    }
    checkPlan(top);
    if (top.planned == 0 && cases.isEmpty()) {
      cases.add(new Report.Case("all", true, 0, top.planNote, List.of()));
    }
    return new Report(cases, problems);
  }

  private void checkPlan(Level level) {
    if (level.planned < 0 || bailedOut) {
      return;
    }
    if (level.pointsBeforePlan > 0 && level.pointsBeforePlan < level.points.size()) {
      problem("The report has its plan among its tests, and not before or after them.");
    } else if (level.planned != level.points.size()) {
      problem(
          "The report plans "
              + Words.count(level.planned, "test")
              + ", but has "
              + level.points.size()
              + ".");
    } else if (level.numbers.stream().anyMatch(number -> number < 1 || number > level.planned)) {
      problem("The report numbers a test outside its plan, 1.." + level.planned + ".");
    }
  }

  private void problem(String message) {
    if (problems.size() < 10) {
      problems.add(Finding.of(Finding.Kind.REPORT, message));
    }
  }
}
