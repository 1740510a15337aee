package dev.umpire.report.json;

import static java.util.Objects.requireNonNull;

import dev.umpire.io.Json;
import dev.umpire.model.CaseResult;
import dev.umpire.model.Finding;
import dev.umpire.model.Layer;
import dev.umpire.model.RunResult;
import dev.umpire.model.TestResult;
import dev.umpire.report.coverage.CoverageJson;
import dev.umpire.report.digest.Group;
import dev.umpire.report.digest.Problems;
import dev.umpire.report.json.Entries.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A result as JSON, with one list item a line. Each fact stands once: a case or a finding points at
 * its test by {@code of}, which is that test's {@code index}.
 */
public final class ResultWriter {
  static final int SCHEMA = 1;

  private final StringBuilder json = new StringBuilder("{\n  \"schema\": " + SCHEMA);

  private ResultWriter() {}

  public static String write(RunResult run) {
    var writer = new ResultWriter();
    writer.head(run);
    writer.tests(run);
    writer.lanes("engines", run, true);
    writer.lanes("workers", run, false);
    if (!run.coverage().isEmpty()) {
      writer.value("coverage", CoverageJson.write(run.coverage()));
    }
    return writer.json.append("\n}\n").toString();
  }

  private void head(RunResult run) {
    value("passed", run.passed());
    value("seconds", run.seconds());
    value("project", run.project());
    value("started", run.started());
    value("interrupted", run.interrupted());
    value("whole", run.whole());
    value("logs", run.logs());
    Entries.capacity(run.capacity())
        .fields
        .forEach((key, value) -> value(key, requireNonNull(value)));
    RunResult.Shard shard = run.shard();
    if (shard != null) {
      value(
          "shard",
          new Entry()
              .put("index", shard.index())
              .put("count", shard.count())
              .put("plan", shard.plan())
              .put("cases", shard.cases())
              .fields);
    }
    list("problems", Problems.of(run));
    list("notes", run.notes());
    Map<String, List<String>> groups = new LinkedHashMap<>();
    for (Group group : Group.values()) {
      groups.put(group.key(), group.in(run));
    }
    value("groups", groups);
  }

  private void tests(RunResult run) {
    List<Integer> slowestFirst =
        IntStream.range(0, run.tests().size())
            .boxed()
            .sorted(Comparator.comparingDouble(index -> -run.tests().get(index).seconds()))
            .toList();
    List<Object> suites = new ArrayList<>();
    List<Object> steps = new ArrayList<>();
    for (int index : slowestFirst) {
      TestResult test = run.tests().get(index);
      (test.layer() == Layer.BUILD ? steps : suites)
          .add(Entries.test(test).put("index", index).fields);
    }
    List<Object> cases = new ArrayList<>();
    for (int index = 0; index < run.tests().size(); index++) {
      TestResult test = run.tests().get(index);
      String reason = test.reason().why().toString();
      for (CaseResult result : test.cases()) {
        cases.add(Entries.caseOf(test.id(), result).put("reason", reason).put("of", index).fields);
      }
    }
    findings("findings", run, TestResult::findings, run.findings());
    findings("accepted", run, TestResult::accepted, run.accepted());
    list("suites", suites);
    list("steps", steps);
    list("cases", cases);
  }

  private void findings(
      String key, RunResult run, Function<TestResult, List<Finding>> owned, List<Finding> unowned) {
    List<Object> entries = new ArrayList<>();
    for (int index = 0; index < run.tests().size(); index++) {
      for (Finding finding : owned.apply(run.tests().get(index))) {
        entries.add(Entries.finding(finding).put("of", index).fields);
      }
    }
    entries.addAll(Entries.each(unowned, Entries::finding));
    list(key, entries);
  }

  private void lanes(String key, RunResult run, boolean engine) {
    list(
        key,
        Entries.each(
            run.lanes().stream().filter(lane -> lane.engine() == engine).toList(), Entries::lane));
  }

  private void value(String key, Object value) {
    json.append(",\n  \"").append(key).append("\": ").append(Json.line(value));
  }

  private void list(String key, List<?> items) {
    json.append(",\n  \"").append(key).append("\": [");
    String separator = "\n    ";
    for (Object item : items) {
      json.append(separator).append(Json.line(item));
      separator = ",\n    ";
    }
    json.append(items.isEmpty() ? "]" : "\n  ]");
  }
}
