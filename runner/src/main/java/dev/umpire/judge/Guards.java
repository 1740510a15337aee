package dev.umpire.judge;

import dev.umpire.godot.module.GameCaseName;
import dev.umpire.model.CaseResult;
import dev.umpire.model.Finding;
import dev.umpire.model.Layer;
import dev.umpire.model.Progress;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Judges coverage guards on a whole run. */
public final class Guards {
  /** The label of a suite that declares a guard. */
  public static final String LABEL = "tag:guard";

  public static final String NOT_JUDGED =
      "The coverage guards were not judged, as only part of the tests ran.";

  private Guards() {}

  private record Entry(String guard, String name) {}

  /**
   * Adds a finding for each uncovered entry, or for a partial run a note.
   *
   * @param declared whether any test of the project has {@link #LABEL}, selected or not
   */
  static RunResult judge(RunResult result, boolean declared) {
    Map<Entry, Set<String>> coverers = new LinkedHashMap<>();
    Map<Entry, TestResult> listedBy = new HashMap<>();
    for (TestResult test : result.tests()) {
      for (Progress.Registered registered : test.evidence().registered()) {
        Entry entry = new Entry(registered.guard(), registered.entry());
        coverers.computeIfAbsent(entry, _ -> new LinkedHashSet<>()).addAll(registered.coveredBy());
        if (registered.coveredBy().isEmpty()) {
          listedBy.putIfAbsent(entry, test);
        }
      }
    }
    if (isPartial(result)) {
      boolean guarded = declared || !coverers.isEmpty();
      return guarded && !result.notes().contains(NOT_JUDGED)
          ? result.adding(List.of(), List.of(NOT_JUDGED))
          : result;
    }
    Map<String, Status> statuses = coverers.isEmpty() ? Map.of() : statusesByName(result);
    List<Finding> findings = new ArrayList<>();
    coverers.forEach(
        (entry, names) -> {
          TestResult lister = listedBy.get(entry);
          if (lister != null
              && names.stream().noneMatch(name -> statuses.get(name) == Status.PASSED)) {
            findings.add(
                Finding.of(Finding.Kind.GUARD, describe(entry, names, statuses))
                    .at(lister.file(), 0));
          }
        });
    return result.adding(findings, List.of());
  }

  private static boolean isPartial(RunResult result) {
    Set<Status> leftOut = Set.of(Status.UNREPAIRED, Status.NOT_RUN);
    return !result.whole()
        || result.interrupted()
        || result.shard() != null
        || result.tests().stream()
            .anyMatch(test -> test.layer() != Layer.BUILD && leftOut.contains(test.status()));
  }

  /** The verdict under every name that a guard may give a test, a case or a row. */
  private static Map<String, Status> statusesByName(RunResult result) {
    Map<String, Status> statuses = new HashMap<>();
    for (TestResult test : result.tests()) {
      for (CaseResult each : test.cases()) {
        Set<String> names =
            new HashSet<>(List.of(each.id(), test.id(), test.id() + ":" + each.name()));
        if (test.layer() == Layer.GAME || test.layer() == Layer.PLAYER) {
          names.add(GameCaseName.of(test.id(), each.name()));
        }
        // An unchanged test ran and passed on these very inputs, and skipped nothing.
        Status status = each.status() == Status.UNCHANGED ? Status.PASSED : each.status();
        names.forEach(name -> statuses.merge(name, status, Guards::together));
      }
      if (test.status() == Status.FAILED) {
        statuses.put(test.id(), Status.FAILED);
      }
    }
    return statuses;
  }

  private static Status together(Status one, Status other) {
    return one == Status.FAILED || other == Status.SKIPPED ? one : other;
  }

  private static String describe(Entry entry, Set<String> names, Map<String, Status> statuses) {
    String start = "Guard '" + entry.guard() + "': '" + entry.name() + "' has no test";
    if (names.isEmpty()) {
      return start;
    }
    return names.stream()
        .map(
            name ->
                name
                    + switch (statuses.get(name)) {
                      case null -> " does not exist";
                      case SKIPPED -> " was skipped";
                      default -> " failed";
                    })
        .collect(Collectors.joining(", ", start + " that ran and passed: ", ""));
  }
}
