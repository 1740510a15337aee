package dev.umpire.driver.command.report;

import dev.umpire.model.Finding;
import dev.umpire.model.Status;
import dev.umpire.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** JUnit XML, as JUnit, Surefire, Gradle, GoogleTest, CTest and pytest write it. */
final class JUnitFormat implements XmlFormat {
  /** GoogleTest opens each message with where the check stands. */
  private static final Pattern PLACED = Pattern.compile("(?s)([^\\n]+?):(\\d{1,9})\\n(.+)");

  private static final Set<String> NOT_RUN = Set.of("notrun", "disabled", "skipped", "suppressed");
  private static final Set<String> FAILED = Set.of("fail", "failed", "failure", "error");

  /** GoogleTest gives these to every test that it ran, and to none that it only listed. */
  private static final Set<String> OUTCOME = Set.of("status", "result", "time");

  private final List<Report.Case> cases = new ArrayList<>();
  private final List<Finding> problems = new ArrayList<>();
  private boolean countsFailures;
  private boolean hasOutcomes;
  private boolean listing;

  @Override
  public boolean ended(Element element) {
    switch (element.name()) {
      case "testcase" -> {
        cases.add(read(element));
        hasOutcomes |= OUTCOME.stream().anyMatch(element.attributes()::containsKey);
      }
      case "testsuite", "testsuites" -> {
        problems.addAll(failures(element));
        countsFailures |= number(element, "failures") + number(element, "errors") > 0;
        listing =
            element.attribute("name").equals("AllTests")
                && !element.attributes().containsKey("failures");
      }
      case "system-out", "system-err", "properties" -> {}
      default -> {
        return false;
      }
    }
    return true;
  }

  @Override
  public Report report() {
    if (listing
        && !hasOutcomes
        && !cases.isEmpty()
        && cases.stream().allMatch(it -> it.status() == Status.PASSED)) {
      String message = "GoogleTest listed " + Words.count(cases.size(), "test") + ", and ran none.";
      return new Report(List.of(), List.of(Finding.of(Finding.Kind.NO_TESTS, message)));
    }
    if (countsFailures
        && problems.isEmpty()
        && cases.stream().allMatch(it -> it.failures().isEmpty())) {
      problems.add(Finding.of(Finding.Kind.REPORT, "The report counts failures, but names none."));
    }
    return new Report(cases, problems);
  }

  private static Report.Case read(Element test) {
    String owner = test.attribute("classname");
    String name = test.attribute("name");
    String status = test.attribute("status").toLowerCase(Locale.ROOT);
    Optional<Element> skip = test.find("skipped").findFirst();
    List<Finding> failures = failures(test);
    if (failures.isEmpty() && FAILED.contains(status)) {
      failures = List.of(Finding.of(Finding.Kind.ASSERTION, "Its status is '" + status + "'."));
    }
    return new Report.Case(
        owner.isEmpty() || name.equals(owner) || name.startsWith(owner + ".")
            ? name
            : owner + "." + name,
        skip.isPresent() || NOT_RUN.contains(status) || NOT_RUN.contains(test.attribute("result")),
        number(test, "time"),
        skip.map(JUnitFormat::message)
            .map(text -> PLACED.matcher(text).replaceFirst("$3"))
            .orElse(""),
        failures);
  }

  private static List<Finding> failures(Element owner) {
    List<Finding> failures = new ArrayList<>();
    for (Element child : owner.children()) {
      switch (child.name()) {
        case "failure", "error" -> failures.add(finding(Finding.Kind.ASSERTION, "", child, owner));
        case "flakyFailure", "flakyError" ->
            failures.add(finding(Finding.Kind.FLAKY, "It passed only on a retry: ", child, owner));
        default -> {}
      }
    }
    return failures;
  }

  private static Finding finding(
      Finding.Kind kind, String opening, Element failure, Element owner) {
    String message = message(failure);
    Matcher placed = PLACED.matcher(message);
    if (placed.matches()) {
      return Finding.of(kind, opening + placed.group(3))
          .at(placed.group(1), Integer.parseInt(placed.group(2)));
    }
    String file = owner.attribute("file");
    return Finding.of(kind, opening + (message.isEmpty() ? "It failed, with no message." : message))
        .withDetail(failure.text().equals(message) ? "" : failure.text())
        .at(file.isEmpty() ? null : file, (int) number(owner, "line"));
  }

  private static String message(Element element) {
    return Stream.of(
            element.attribute("message").strip(),
            element.text().lines().findFirst().orElse(""),
            element.attribute("type"))
        .filter(text -> !text.isEmpty())
        .findFirst()
        .orElse("");
  }

  /** Some writers follow their locale: 1,234.5 and 0,25. Anything else is no time at all. */
  private static double number(Element element, String key) {
    String text = element.attribute(key).strip();
    String plain = text.contains(".") ? text.replace(",", "") : text.replace(',', '.');
    return plain.matches("\\d{0,12}\\.?\\d{0,30}(?<=[\\d.])(?<!^\\.)([eE]-?\\d{1,2})?")
        ? Double.parseDouble(plain)
        : 0;
  }
}
