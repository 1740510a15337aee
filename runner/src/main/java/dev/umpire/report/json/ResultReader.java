package dev.umpire.report.json;

import dev.umpire.io.Json;
import dev.umpire.io.JsonObject;
import dev.umpire.model.Capacity;
import dev.umpire.model.CaseResult;
import dev.umpire.model.Evidence;
import dev.umpire.model.Finding;
import dev.umpire.model.LaneResult;
import dev.umpire.model.Layer;
import dev.umpire.model.Part;
import dev.umpire.model.Progress;
import dev.umpire.model.Reason;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import dev.umpire.model.Words;
import dev.umpire.report.coverage.CoverageJson;
import dev.umpire.report.digest.Group;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what {@link ResultWriter} wrote. Anything else is {@link Json.Malformed}. */
public final class ResultReader {
  private static final int NO_TEST = -1;

  private ResultReader() {}

  public static RunResult read(String text) {
    JsonObject json = Json.object(text);
    if (json.integer("schema", 0) != ResultWriter.SCHEMA) {
      throw malformed("\"schema\" is not " + ResultWriter.SCHEMA);
    }
    for (String key : List.of("passed", "project", "suites", "cases", "findings")) {
      if (!json.has(key)) {
        throw malformed("\"" + key + "\" is missing");
      }
    }
    List<JsonObject> tests =
        Stream.concat(json.objects("suites").stream(), json.objects("steps").stream())
            .sorted(Comparator.comparingInt(test -> test.integer("index", NO_TEST)))
            .toList();
    var cases = byTest(json, "cases", 0, tests.size());
    var findings = byTest(json, "findings", NO_TEST, tests.size());
    var accepted = byTest(json, "accepted", NO_TEST, tests.size());
    List<TestResult> results = new ArrayList<>();
    for (JsonObject test : tests) {
      int index = results.size();
      if (test.integer("index", NO_TEST) != index) {
        throw malformed("the test with \"index\" " + index + " is missing");
      }
      results.add(test(test, cases.apply(index), findings.apply(index), accepted.apply(index)));
    }
    JsonObject groups = json.object("groups");
    JsonObject shard = json.object("shard");
    var run =
        new RunResult(
            json.text("project"),
            (long) json.number("started", 0),
            json.number("seconds", 0),
            json.flag("interrupted", false),
            json.flag("whole", false),
            List.copyOf(results),
            findings(findings.apply(NO_TEST)),
            findings(accepted.apply(NO_TEST)),
            json.texts("notes"),
            new RunResult.Standings(
                groups.texts(Group.NEW_FAILED.key()),
                groups.texts(Group.REPAIRED.key()),
                groups.texts(Group.EXCLUDED.key())),
            Stream.concat(lanes(json, "engines", true), lanes(json, "workers", false))
                .sorted(Comparator.comparingInt(LaneResult::index))
                .toList(),
            new Capacity(
                json.integer("enginesAllowed", 0),
                json.integer("enginesAsked", 0),
                json.integer("slotsFree", 0),
                json.text("limitedBy"),
                json.text("dealing")),
            json.has("shard")
                ? new RunResult.Shard(
                    shard.integer("index", 0),
                    shard.integer("count", 0),
                    shard.text("plan"),
                    shard.texts("cases"))
                : null,
            json.text("logs"),
            CoverageJson.read(json.object("coverage")));
    if (run.passed() != json.flag("passed", false)) {
      throw malformed("\"passed\" contradicts its tests and findings");
    }
    return run;
  }

  private static IntFunction<List<JsonObject>> byTest(
      JsonObject json, String key, int first, int tests) {
    Map<Integer, List<JsonObject>> owned =
        json.objects(key).stream()
            .collect(Collectors.groupingBy(entry -> entry.integer("of", NO_TEST)));
    if (owned.keySet().stream().anyMatch(index -> index < first || index >= tests)) {
      throw malformed("one of \"" + key + "\" belongs to a test that is not there");
    }
    return index -> owned.getOrDefault(index, List.of());
  }

  private static TestResult test(
      JsonObject test,
      List<JsonObject> cases,
      List<JsonObject> findings,
      List<JsonObject> accepted) {
    String id = test.text("path");
    return new TestResult(
        id,
        word(test, "layer", Layer.values()),
        test.text("file"),
        test.integer("line", 0),
        word(test, "verdict", Status.values()),
        new Reason(word(test, "reason", Reason.Why.values()), test.text("reasonDetail")),
        test.flag("whole", false),
        test.integer("engine", 0),
        test.number("startedAfter", 0),
        test.number("seconds", 0),
        cases.stream().map(entry -> caseOf(id, entry)).toList(),
        findings(findings),
        findings(accepted),
        evidence(test));
  }

  private static CaseResult caseOf(String test, JsonObject entry) {
    String id = entry.text("id");
    int row = entry.integer("row", Part.NO_ROW);
    return new CaseResult(
        id,
        entry.has("name") ? entry.text("name") : Entries.nameIn(id, test, row),
        row,
        word(entry, "status", Status.values()),
        entry.number("seconds", 0),
        entry.text("note"));
  }

  private static List<Finding> findings(List<JsonObject> entries) {
    return entries.stream()
        .map(
            entry ->
                new Finding(
                    word(entry, "kind", Finding.Kind.values()),
                    entry.text("message"),
                    textOrNull(entry, "file"),
                    entry.integer("line", 0),
                    entry.text("detail"),
                    entry.has("expected")
                        ? new Finding.Difference(entry.text("expected"), entry.text("actual"))
                        : null,
                    textOrNull(entry, "test"),
                    textOrNull(entry, "case"),
                    textOrNull(entry, "hook"),
                    new Finding.Source(
                        entry.text("function"),
                        entry.text("raisedIn"),
                        entry.flag("scriptError", false),
                        entry.integer("count", 1),
                        entry.text("refusal"))))
        .toList();
  }

  private static Evidence evidence(JsonObject test) {
    return new Evidence(
        test.text("output"),
        test.texts("notes"),
        test.objects("attachments").stream()
            .map(
                file ->
                    new Evidence.Attachment(
                        textOrNull(file, "case"), file.text("title"), file.text("path")))
            .toList(),
        test.objects("spans").stream()
            .map(
                span ->
                    new Progress.Span(
                        span.text("track"),
                        span.text("title"),
                        span.number("start", 0),
                        span.number("seconds", 0),
                        span.flag("failed", false)))
            .toList(),
        test.objects("registered").stream()
            .map(
                entry ->
                    new Progress.Registered(
                        entry.text("guard"), entry.text("entry"), entry.texts("coveredBy")))
            .toList(),
        test.number("skippedSeconds", 0),
        test.text("realTimeCause"),
        test.texts("ranAfter"));
  }

  private static Stream<LaneResult> lanes(JsonObject json, String key, boolean engine) {
    return json.objects(key).stream()
        .map(
            lane ->
                new LaneResult(
                    lane.integer("index", 0),
                    lane.integer("lane", 0),
                    lane.text("driver"),
                    engine,
                    lane.flag("windowed", false),
                    lane.number("startedAfter", 0),
                    lane.number("seconds", 0),
                    lane.number("dealt", 0),
                    lane.flag("passed", false),
                    lane.texts("suites"),
                    lane.text("log")));
  }

  private static @Nullable String textOrNull(JsonObject entry, String key) {
    return entry.has(key) ? entry.text(key) : null;
  }

  private static <T extends Enum<T>> T word(JsonObject entry, String key, T[] known) {
    String word = entry.text(key);
    for (T value : known) {
      if (Words.of(value).equals(word)) {
        return value;
      }
    }
    throw malformed("'" + word + "' is no \"" + key + "\"");
  }

  private static Json.Malformed malformed(String message) {
    return new Json.Malformed(message, 0, null);
  }
}
