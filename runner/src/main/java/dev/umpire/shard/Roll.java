package dev.umpire.shard;

import dev.umpire.model.CaseResult;
import dev.umpire.model.Finding;
import dev.umpire.model.TestResult;
import dev.umpire.model.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Checks that results are the shards of one plan, each once, and that each case ran in just one.
 *
 * @param shards those that count, in order
 */
record Roll(List<ShardResult> shards, List<Finding> findings) {
  private static final int MOST_NAMED = 20;

  static Roll of(List<ShardResult> results) {
    var roll = new Roll(new ArrayList<>(), new ArrayList<>());
    Map<List<Object>, List<ShardResult>> byPlan = new LinkedHashMap<>();
    for (ShardResult result : results) {
      if (result.run().shard() == null) {
        roll.fail(result.name() + " is not a shard's result: its run had no --shard");
      } else {
        byPlan
            .computeIfAbsent(
                List.of(result.shard().plan(), result.shard().count()), _ -> new ArrayList<>())
            .add(result);
      }
    }
    byPlan.values().stream()
        .max(Comparator.comparingInt(List::size))
        .ifPresent(
            most -> {
              byPlan.values().stream()
                  .filter(others -> !others.equals(most))
                  .flatMap(List::stream)
                  .forEach(other -> roll.foreign(other, most.getFirst()));
              roll.call(most);
              roll.auditCases();
            });
    return roll;
  }

  private void foreign(ShardResult other, ShardResult usual) {
    findings.add(
        Finding.of(Finding.Kind.SHARD, other.name() + " is from another plan than " + usual.name())
            .withDetail(
                "All shards need the same code, the same selection, the same times file and the same M in --shard N/M."));
  }

  private void call(List<ShardResult> results) {
    int count = results.getFirst().shard().count();
    Map<Integer, ShardResult> byIndex = new TreeMap<>();
    for (ShardResult result : results) {
      ShardResult first = byIndex.putIfAbsent(result.shard().index(), result);
      if (first != null) {
        fail(
            "Shard %d/%d is repeated: in %s and in %s"
                .formatted(result.shard().index(), count, first.name(), result.name()));
      }
    }
    shards.addAll(byIndex.values());
    List<String> missing =
        IntStream.rangeClosed(1, count)
            .filter(index -> !byIndex.containsKey(index))
            .mapToObj(index -> index + "/" + count)
            .toList();
    if (!missing.isEmpty()) {
      fail(
          (missing.size() == 1 ? "Shard %s is missing" : "Shards %s are missing")
              .formatted(listed(missing)));
    }
  }

  private void auditCases() {
    Set<String> ran = new HashSet<>();
    Set<String> twice = new TreeSet<>();
    Set<String> never = new TreeSet<>();
    Set<String> unplanned = new TreeSet<>();
    for (ShardResult result : shards) {
      Set<String> planned = Set.copyOf(result.shard().cases());
      Set<String> unseen = new HashSet<>(planned);
      Set<String> own = new HashSet<>();
      for (TestResult test : result.run().tests()) {
        for (CaseResult each : test.cases()) {
          String id = planned.contains(test.id()) ? test.id() : test.id() + ":" + each.name();
          unseen.remove(id);
          own.add(each.id());
          if (!planned.contains(id)) {
            unplanned.add(each.id());
          }
        }
      }
      own.stream().filter(id -> !ran.add(id)).forEach(twice::add);
      never.addAll(unseen);
    }
    unplanned.removeAll(twice);
    failFor(twice, "ran twice");
    failFor(never, "never ran");
    failFor(unplanned, "ran outside the plan");
  }

  private void failFor(Set<String> cases, String what) {
    if (!cases.isEmpty()) {
      fail(Words.count(cases.size(), "case") + " " + what + ": " + listed(cases));
    }
  }

  private static String listed(Collection<String> names) {
    return names.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
        + (names.size() > MOST_NAMED ? ", …" : "");
  }

  private void fail(String message) {
    findings.add(Finding.of(Finding.Kind.SHARD, message));
  }
}
