package dev.umpire.plan;

import dev.umpire.config.ConfigTable;
import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.model.CaseSpec;
import dev.umpire.model.Finding;
import dev.umpire.model.Part;
import dev.umpire.model.TestSpec;
import dev.umpire.model.UmpireException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads the words of a selection against what discovery found. */
final class Terms {
  private static final Pattern LABEL = Pattern.compile("(group|tag|module):.*");
  private static final Pattern WITH_ROW = Pattern.compile("(.+):(\\d{1,6})");
  private static final String REGEX = "regex:";
  private static final String ALL = "all";

  private final Options options;
  private final List<TestSpec> tests;
  private final Map<String, TestSpec> byId;
  private final List<Finding> problems;
  private final boolean excluding;
  private final Matches matches = new Matches();

  private Terms(
      Options options, Map<String, TestSpec> byId, List<Finding> problems, boolean excluding) {
    this.options = options;
    this.byId = byId;
    this.problems = problems;
    this.excluding = excluding;
    tests = List.copyOf(byId.values());
  }

  static Matches selected(Options options, Map<String, TestSpec> byId, List<Finding> problems) {
    List<String> words = options.selection();
    var terms = new Terms(options, byId, problems, false);
    if (words.isEmpty()) {
      terms.addFolder("");
    }
    return terms.read(words);
  }

  static Matches excluded(Options options, Map<String, TestSpec> byId, List<Finding> problems) {
    return new Terms(options, byId, problems, true).read(options.all(Flag.EXCLUDE_TESTS));
  }

  private Matches read(List<String> words) {
    for (String word : words) {
      // A file's name may hold a comma.
      if (word.contains(",") && !word.startsWith(REGEX) && addTests(word)) {
        continue;
      }
      for (String term : split(word)) {
        if (!add(term)) {
          throw noMatch(term);
        }
      }
    }
    return matches;
  }

  /** Splits at commas, but not at those within a pattern's brackets or escaped in it. */
  private static List<String> split(String word) {
    List<String> terms = new ArrayList<>();
    int start = 0;
    int depth = 0;
    for (int at = 0; at < word.length(); at++) {
      boolean inPattern = word.substring(start).stripLeading().startsWith(REGEX);
      char letter = word.charAt(at);
      if (letter == ',' && depth <= 0) {
        terms.add(word.substring(start, at).strip());
        start = at + 1;
      } else if (inPattern && letter == '\\') {
        at++;
      } else if (inPattern) {
        depth += "([{".indexOf(letter) >= 0 ? 1 : ")]}".indexOf(letter) >= 0 ? -1 : 0;
      }
    }
    terms.add(word.substring(start).strip());
    terms.removeIf(String::isEmpty);
    return terms.isEmpty() ? List.of(word) : terms;
  }

  private boolean add(String term) {
    if (term.startsWith(REGEX)) {
      return addPattern(compile(term));
    }
    if (LABEL.matcher(term).matches()) {
      boolean labelled = addGroup(where(test -> test.labels().contains(term)));
      boolean aliased = addCases(tests, term, Rows.ALL, false);
      return labelled || aliased;
    }
    if (term.isBlank()) {
      return false;
    }
    Matcher row = WITH_ROW.matcher(term);
    return addTests(term)
        || addCase(term, Rows.ALL)
        || (row.matches() && addCase(row.group(1), Rows.only(Integer.parseInt(row.group(2)))))
        || addOwnerOfUnplannedCase(term)
        || addEverything(term);
  }

  /** Tried last, so that a test or a folder of that name keeps it. */
  private boolean addEverything(String term) {
    if (term.equals(ALL)) {
      addFolder("");
    }
    return term.equals(ALL);
  }

  /** An id wins over a path, and a path over a bare name. */
  private boolean addTests(String term) {
    if (!byId.containsKey(term)) {
      for (String place : Places.meantBy(term, options)) {
        if (addFolder(place)) {
          return true;
        }
      }
    }
    List<TestSpec> found = testsCalled(term);
    found.forEach(test -> matches.add(test, true));
    boolean broken = addProblems(placeCalled(term));
    return !found.isEmpty() || broken;
  }

  private List<TestSpec> testsCalled(String name) {
    TestSpec exact = byId.get(name);
    if (exact != null) {
      return List.of(exact);
    }
    Predicate<String> called = placeCalled(name);
    return where(test -> called.test(Places.of(test.id())) || called.test(Places.of(test.file())));
  }

  private Predicate<String> placeCalled(String name) {
    TestSpec exact = byId.get(name);
    if (exact != null) {
      return Places.of(exact.id())::equals;
    }
    for (String place : Places.meantBy(name, options)) {
      if (Files.isRegularFile(options.project().resolve(place))
          || byId.containsKey("res://" + place)) {
        return place::equals;
      }
    }
    return place -> !place.equals(ConfigTable.FILE) && Places.endsIn(place, name);
  }

  private boolean addFolder(String folder) {
    Predicate<String> inside = place -> Places.isUnder(place, folder);
    List<TestSpec> found = where(test -> inside.test(Places.of(test.file())));
    boolean any =
        addGroup(
            folder.isEmpty() ? found.stream().filter(test -> !test.onRequest()).toList() : found);
    boolean broken = addProblems(inside);
    return any || broken;
  }

  /** Tests that run on request are taken only by a folder or a label that holds nothing else. */
  private boolean addGroup(List<TestSpec> group) {
    boolean takeAll = excluding || group.stream().allMatch(TestSpec::onRequest);
    group.stream()
        .filter(test -> takeAll || !test.onRequest())
        .forEach(test -> matches.add(test, false));
    return !group.isEmpty();
  }

  private boolean addCase(String term, Rows rows) {
    for (int colon = term.indexOf(':'); colon >= 0; colon = term.indexOf(':', colon + 1)) {
      String suite = term.substring(0, colon);
      if (addCases(testsCalled(suite), term.substring(colon + 1), rows, true)
          || addUnreadSuite(suite)) {
        return true;
      }
    }
    return addCases(tests, term, rows, true);
  }

  /** A case of a file that could not be read is not a mistyped name: the file's problem is why. */
  private boolean addUnreadSuite(String suite) {
    return !excluding && testsCalled(suite).isEmpty() && addProblems(placeCalled(suite));
  }

  private boolean addCases(List<TestSpec> among, String name, Rows rows, boolean explicit) {
    boolean any = false;
    String inInnerClass = "." + name;
    for (TestSpec test : among) {
      boolean exact = test.cases().stream().anyMatch(spec -> spec.name().equals(name));
      for (CaseSpec spec : test.cases()) {
        if (spec.name().equals(name)
            || spec.aliases().contains(name)
            || (!exact && spec.name().endsWith(inInnerClass))
            || (spec.name().startsWith(name) && spec.name().startsWith(".", name.length()))) {
          matches.add(test, spec.name(), rows, explicit);
          any = true;
        }
      }
    }
    return any;
  }

  /** A command's cases are known only once it has run, so the id of one selects the command. */
  private boolean addOwnerOfUnplannedCase(String term) {
    List<TestSpec> owners =
        where(test -> test.cases().isEmpty() && term.startsWith(test.id() + ":"));
    if (excluding && !owners.isEmpty()) {
      throw new UmpireException(
          Flag.EXCLUDE_TESTS + " cannot leave out '" + term + "': its test runs as a whole.",
          "Leave out all of '" + owners.getFirst().id() + "', or filter with its own arguments.");
    }
    owners.forEach(test -> matches.add(test, true));
    return !owners.isEmpty();
  }

  private boolean addPattern(Predicate<String> pattern) {
    boolean any = addGroup(where(test -> pattern.test(test.id())));
    for (TestSpec test : where(each -> excluding || !each.onRequest())) {
      for (CaseSpec spec : test.cases()) {
        if (pattern.test(test.caseId(spec.name(), Part.NO_ROW))
            || pattern.test(spec.name())
            || spec.aliases().stream().anyMatch(pattern)) {
          matches.add(test, spec.name(), Rows.ALL, false);
          any = true;
        }
      }
    }
    boolean broken = addProblems(place -> pattern.test("res://" + place));
    return any || broken;
  }

  private static Predicate<String> compile(String term) {
    try {
      return Pattern.compile(term.substring(REGEX.length())).asPredicate();
    } catch (PatternSyntaxException e) {
      throw new UmpireException(
          "'" + term + "' is not a regular expression: " + e.getDescription() + ".",
          "Write .* for any text, and put a backslash before a bracket that is meant as it is.",
          e);
    }
  }

  private boolean addProblems(Predicate<String> atPlace) {
    List<Finding> found =
        problems.stream()
            .filter(problem -> problem.file() != null && atPlace.test(Places.of(problem.file())))
            .toList();
    found.forEach(matches::add);
    return !found.isEmpty();
  }

  private List<TestSpec> where(Predicate<TestSpec> condition) {
    return tests.stream().filter(condition).toList();
  }

  private UmpireException noMatch(String term) {
    int colon = term.indexOf(':', term.startsWith("res://") ? "res://".length() : 0);
    List<TestSpec> suites = colon < 0 ? List.of() : testsCalled(term.substring(0, colon));
    List<String> nearest =
        term.startsWith(REGEX)
            ? List.of()
            : LABEL.matcher(term).matches()
                ? Suggestions.labels(term, tests)
                : suites.isEmpty()
                    ? Suggestions.names(colon < 0 ? term : term.substring(0, colon), tests)
                    : Suggestions.cases(term.substring(colon + 1), suites);
    return new UmpireException(
        "No test matches " + (excluding ? Flag.EXCLUDE_TESTS + " '" : "'") + term + "'.",
        Suggestions.nextStep(nearest));
  }
}
