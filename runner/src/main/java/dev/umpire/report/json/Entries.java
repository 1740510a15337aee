package dev.umpire.report.json;

import dev.umpire.model.Capacity;
import dev.umpire.model.CaseResult;
import dev.umpire.model.Evidence;
import dev.umpire.model.Finding;
import dev.umpire.model.LaneResult;
import dev.umpire.model.Part;
import dev.umpire.model.Progress;
import dev.umpire.model.TestResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The model's records as JSON objects, in the result file and the event stream alike. */
final class Entries {
  private Entries() {}

  /** An object whose keys keep their order. */
  static final class Entry {
    final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    Entry put(String key, @Nullable Object value) {
      fields.put(key, value);
      return this;
    }

    Entry and(Entry more) {
      fields.putAll(more.fields);
      return this;
    }

    /** Leaves the key out when the value is what a reader assumes of a missing one. */
    Entry unless(@Nullable Object assumed, String key, @Nullable Object value) {
      return Objects.equals(assumed, value) ? this : put(key, value);
    }
  }

  static Entry test(TestResult test) {
    Evidence evidence = test.evidence();
    return new Entry()
        .put("path", test.id())
        .put("seconds", test.seconds())
        .put("verdict", test.status().toString())
        .put("engine", test.lane())
        .put("layer", test.layer().toString())
        .put("file", test.file())
        .put("line", test.line())
        .put("reason", test.reason().why().toString())
        .unless("", "reasonDetail", test.reason().detail())
        .put("whole", test.whole())
        .put("startedAfter", test.startedAfter())
        .unless(0.0, "skippedSeconds", evidence.skippedSeconds())
        .unless("", "realTimeCause", evidence.realTimeCause())
        .unless(List.of(), "notes", evidence.notes())
        .unless(List.of(), "ranAfter", evidence.ranAfter())
        .unless(List.of(), "attachments", each(evidence.attachments(), Entries::attachment))
        .unless(List.of(), "spans", each(evidence.spans(), Entries::span))
        .unless(List.of(), "registered", each(evidence.registered(), Entries::registered))
        .unless("", "output", evidence.output());
  }

  static Entry caseOf(String test, CaseResult result) {
    return new Entry()
        .put("id", result.id())
        .put("status", result.status().toString())
        .put("seconds", result.seconds())
        .unless(nameIn(result.id(), test, result.row()), "name", result.name())
        .unless(Part.NO_ROW, "row", result.row())
        .unless("", "note", result.note());
  }

  /** The name that a case's id spells, which then need not be written twice. */
  static String nameIn(String id, String test, int row) {
    int start = test.length() + 1;
    int end = id.length() - (row == Part.NO_ROW ? 0 : (":" + row).length());
    return start < end ? id.substring(start, end) : "";
  }

  static Entry finding(Finding finding) {
    Entry entry =
        new Entry()
            .put("kind", finding.kind().toString())
            .put("case", finding.caseId())
            .put("message", finding.message())
            .put("file", finding.file())
            .put("line", finding.line())
            .unless(null, "test", finding.test())
            .unless(null, "hook", finding.hook())
            .unless("", "detail", finding.detail())
            .unless("", "function", finding.source().function())
            .unless("", "raisedIn", finding.source().origin())
            .unless(false, "scriptError", finding.source().scriptError())
            .unless(1, "count", finding.source().count())
            .unless("", "refusal", finding.source().refusal());
    Finding.Difference difference = finding.difference();
    return difference == null
        ? entry
        : entry.put("expected", difference.expected()).put("actual", difference.actual());
  }

  static Entry lane(LaneResult lane) {
    return new Entry()
        .put("index", lane.index())
        .put("lane", lane.seat())
        .put("startedAfter", lane.startedAfter())
        .put("seconds", lane.seconds())
        .put("dealt", lane.dealt())
        .put("passed", lane.passed())
        .put("windowed", lane.windowed())
        .put("suites", lane.tests())
        .put("log", lane.log())
        .put("driver", lane.driver());
  }

  static Entry capacity(Capacity capacity) {
    return new Entry()
        .put("enginesAllowed", capacity.engines())
        .put("enginesAsked", capacity.enginesAsked())
        .put("slotsFree", capacity.slotsFree())
        .put("limitedBy", capacity.limitedBy())
        .put("dealing", capacity.dealing());
  }

  static <T> List<Map<String, @Nullable Object>> each(List<T> items, Function<T, Entry> entry) {
    return items.stream().map(item -> entry.apply(item).fields).toList();
  }

  private static Entry attachment(Evidence.Attachment attachment) {
    return new Entry()
        .put("case", attachment.caseId())
        .put("title", attachment.title())
        .put("path", attachment.path());
  }

  private static Entry span(Progress.Span span) {
    return new Entry()
        .put("track", span.track())
        .put("title", span.title())
        .put("start", span.start())
        .put("seconds", span.seconds())
        .put("failed", span.failed());
  }

  private static Entry registered(Progress.Registered registered) {
    return new Entry()
        .put("guard", registered.guard())
        .put("entry", registered.entry())
        .put("coveredBy", registered.coveredBy());
  }
}
