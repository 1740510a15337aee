package dev.umpire.plan;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.model.CaseSpec;
import dev.umpire.model.Finding;
import dev.umpire.model.Layer;
import dev.umpire.model.Needs;
import dev.umpire.model.Part;
import dev.umpire.model.Picked;
import dev.umpire.model.TestSpec;
import dev.umpire.model.UmpireException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The tests that a command line asks for.
 *
 * @param picked the build steps that they need, each after its own, and then the tests
 * @param problems those of discovery that lie within the selection
 * @param excluded the ids that {@code --exclude-tests} left out
 * @param whole whether nothing narrowed it
 */
public record Selection(
    List<Picked> picked, List<Finding> problems, List<String> excluded, boolean whole) {
  /** The build step that every test with an engine needs. */
  static final String IMPORT = "import";

  public static Selection of(Options options, List<TestSpec> tests, List<Finding> problems) {
    Map<String, TestSpec> byId = indexed(tests);
    var steps = new BuildSteps(tests);
    Filters filters = Filters.of(options, tests);
    Matches asked = Terms.selected(options, byId, problems);
    Matches unwanted = Terms.excluded(options, byId, problems);

    List<TestSpec> matched = tests.stream().filter(asked::touches).filter(filters::holds).toList();
    List<Finding> within = problemsWithin(problems, asked, filters, tests, matched);
    if (matched.isEmpty() && within.isEmpty() && filters.narrows()) {
      throw new UmpireException(
          "No selected test is in " + describe(options) + ".", Suggestions.nextStep(List.of()));
    }

    Set<String> excluded = new LinkedHashSet<>();
    List<Picked> kept = new ArrayList<>();
    for (TestSpec test : matched) {
      // The import is pulled in by what needs it, so that a run of commands needs no Godot.
      if (test.layer() != Layer.BUILD
          || !test.id().equals(IMPORT)
          || asked.names(test)
          || options.has(Flag.IMPORT)) {
        pick(test, asked, unwanted, excluded).ifPresent(kept::add);
      }
    }
    List<Picked> picked = withSteps(kept, steps, unwanted::holdsAllOf);

    List<Finding> reported = within.stream().filter(problem -> !unwanted.holds(problem)).toList();
    return new Selection(
        withoutMissingSteps(picked),
        reported,
        List.copyOf(excluded),
        reported.size() == problems.size() && coversAll(picked, tests));
  }

  /** Only these cases, each with all its rows, and the build steps that they need. */
  public Selection narrowedTo(Set<String> caseIds) {
    Set<String> ids = new HashSet<>(caseIds);
    caseIds.forEach(id -> ids.add(id.replaceFirst(":\\d+$", "")));
    List<Picked> kept = new ArrayList<>();
    for (Picked each : picked) {
      TestSpec test = each.test();
      List<Part> parts =
          each.parts().stream()
              .filter(
                  part ->
                      ids.contains(test.id())
                          || ids.contains(test.caseId(part.name(), Part.NO_ROW)))
              .toList();
      if (test.cases().isEmpty()
          ? ids.stream().anyMatch(id -> id.equals(test.id()) || id.startsWith(test.id() + ":"))
          : !parts.isEmpty()) {
        kept.add(new Picked(test, parts, true));
      }
    }
    var steps = new BuildSteps(picked.stream().map(Picked::test).toList());
    List<Picked> narrowed = withSteps(kept, steps, _ -> false);
    return new Selection(
        narrowed,
        problems,
        excluded,
        whole && coversAll(narrowed, picked.stream().map(Picked::test).toList()));
  }

  static String whereIs(TestSpec test) {
    return test.file() + (test.line() > 0 ? ":" + test.line() : "");
  }

  private static Map<String, TestSpec> indexed(List<TestSpec> tests) {
    Map<String, TestSpec> byId = new LinkedHashMap<>();
    for (TestSpec test : tests) {
      TestSpec first = byId.putIfAbsent(test.id(), test);
      if (first != null) {
        throw new UmpireException(
            "%s: the name '%s' is already taken by the %s at %s."
                .formatted(whereIs(test), test.id(), first.layer(), whereIs(first)),
            "Give each test and build step a name of its own.");
      }
    }
    return byId;
  }

  private static List<Finding> problemsWithin(
      List<Finding> problems,
      Matches asked,
      Filters filters,
      List<TestSpec> tests,
      List<TestSpec> matched) {
    Set<String> filesOfTests = tests.stream().map(TestSpec::file).collect(Collectors.toSet());
    Set<String> filesMatched = matched.stream().map(TestSpec::file).collect(Collectors.toSet());
    return problems.stream()
        .filter(
            problem ->
                problem.file() == null
                    || (filesOfTests.contains(problem.file())
                        ? filesMatched.contains(problem.file())
                        : asked.holds(problem) && filters.mayHold(problem.file(), tests)))
        .toList();
  }

  private static Optional<Picked> pick(
      TestSpec test, Matches asked, Matches unwanted, Set<String> excluded) {
    List<Part> parts = new ArrayList<>();
    List<String> dropped = new ArrayList<>();
    for (CaseSpec spec : test.cases()) {
      Rows wanted = asked.rowsOf(test, spec.name());
      Rows without = unwanted.rowsOf(test, spec.name());
      Rows rows = without.equals(Rows.NONE) ? wanted : wanted.without(without);
      if (!rows.equals(Rows.NONE)) {
        parts.add(rows.asPart(spec.name()));
      }
      if (!rows.equals(wanted)) {
        Stream<Integer> left =
            without.open() ? Stream.of(Part.NO_ROW) : without.listed().stream().sorted();
        left.forEach(row -> dropped.add(test.caseId(spec.name(), row)));
      }
    }
    if (unwanted.holdsAllOf(test) || (parts.isEmpty() && !test.cases().isEmpty())) {
      excluded.add(test.id());
      return Optional.empty();
    }
    excluded.addAll(dropped);
    return Optional.of(new Picked(test, parts, asked.names(test)));
  }

  private static List<Picked> withSteps(
      List<Picked> tests, BuildSteps steps, Predicate<TestSpec> leftOut) {
    List<Picked> picked = new ArrayList<>();
    for (TestSpec step : steps.neededBy(tests.stream().map(Picked::test).toList(), leftOut)) {
      boolean named =
          tests.stream().anyMatch(each -> each.explicit() && each.test().id().equals(step.id()));
      picked.add(new Picked(step, List.of(), named));
    }
    tests.stream().filter(each -> each.test().layer() != Layer.BUILD).forEach(picked::add);
    return picked;
  }

  /** Leaving out a build step says that its work is done, so nothing waits for it. */
  private static List<Picked> withoutMissingSteps(List<Picked> picked) {
    Set<String> ids = picked.stream().map(each -> each.test().id()).collect(Collectors.toSet());
    return picked.stream()
        .map(
            each ->
                ids.containsAll(each.test().needs().after())
                    ? each
                    : new Picked(waitingOnlyFor(ids, each.test()), each.parts(), each.explicit()))
        .toList();
  }

  private static TestSpec waitingOnlyFor(Set<String> steps, TestSpec test) {
    Needs needs = test.needs();
    return new TestSpec(
        test.id(),
        test.driver(),
        test.layer(),
        test.file(),
        test.line(),
        test.cases(),
        test.labels(),
        new Needs(
            needs.after().stream().filter(steps::contains).toList(),
            needs.engine(),
            needs.window(),
            needs.exclusive(),
            needs.locks(),
            needs.together(),
            needs.clock()),
        test.declared(),
        test.onRequest());
  }

  private static boolean coversAll(List<Picked> picked, List<TestSpec> tests) {
    Predicate<TestSpec> counts = test -> !test.onRequest() && test.layer() != Layer.BUILD;
    return picked.stream().filter(each -> counts.test(each.test()) && each.whole()).count()
        == tests.stream().filter(counts).count();
  }

  private static String describe(Options options) {
    return Stream.of(Flag.LAYER, Flag.MODULE)
        .filter(options::has)
        .map(flag -> flag + " " + String.join(",", options.names(flag)))
        .collect(Collectors.joining(" and "));
  }
}
