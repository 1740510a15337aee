package dev.umpire.mcp;

import dev.umpire.model.Coverage;
import dev.umpire.model.Evidence;
import dev.umpire.model.Finding;
import dev.umpire.model.Finding.Kind;
import dev.umpire.model.LaneResult;
import dev.umpire.model.Part;
import dev.umpire.model.Picked;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.Words;
import dev.umpire.report.console.FindingView;
import dev.umpire.report.coverage.CoverageTable;
import dev.umpire.report.digest.Cause;
import dev.umpire.report.digest.Tally;
import dev.umpire.report.digest.Text;
import dev.umpire.run.Plan;
import dev.umpire.run.Profiling;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the tools answer: short enough for an agent to read whole, however much went wrong. */
final class Answers {
  private static final int MOST_ENTRIES = 20;
  private static final int MOST_LISTED = 300;
  private static final int MOST_FUNCTIONS = 30;
  private static final int MOST_OTHER_OWNERS = 3;
  private static final int LONGEST_TEXT = 1500;
  private static final int LONGEST_NAME = 300;

  private Answers() {}

  static Map<String, Object> verdict(RunResult run) {
    Map<String, Object> answer = new LinkedHashMap<>();
    answer.put("passed", run.passed());
    answer.put("summary", Tally.sentence(run));
    Map<String, List<Finding>> lists =
        run.allFindings().stream().collect(Collectors.groupingBy(Answers::listOf));
    var view = FindingView.plain(Path.of(run.project()));
    for (String list : List.of("failed", "undeclaredErrors", "declaredNotPrinted")) {
      List<Cause> causes = Cause.worstFirst(lists.getOrDefault(list, List.of()));
      put(answer, list, causes, MOST_ENTRIES, cause -> entry(cause, view));
    }
    List<String> windowed =
        run.lanes().stream()
            .filter(LaneResult::windowed)
            .flatMap(lane -> lane.tests().stream())
            .distinct()
            .toList();
    if (!windowed.isEmpty()) {
      answer.put(
          "windowNote",
          Text.clip("These ran with a window: " + String.join(", ", windowed), LONGEST_TEXT));
    }
    List<String> notes =
        Stream.concat(
                run.notes().stream(),
                run.tests().stream()
                    .flatMap(
                        test ->
                            test.evidence().notes().stream().map(note -> test.id() + ": " + note)))
            .toList();
    if (!notes.isEmpty()) {
      put(answer, "notes", notes, MOST_ENTRIES, note -> Text.clip(note, LONGEST_TEXT));
    }
    List<String> files =
        run.tests().stream()
            .filter(test -> test.status() == Status.FAILED)
            .flatMap(test -> test.evidence().attachments().stream())
            .map(Evidence.Attachment::path)
            .toList();
    if (!files.isEmpty()) {
      put(answer, "attachments", files, MOST_ENTRIES, file -> file);
    }
    if (!run.logs().isEmpty()) {
      answer.put("logs", run.logs());
    }
    return answer;
  }

  static Map<String, Object> uncovered(Coverage coverage, Function<String, IntPredicate> wanted) {
    Map<String, Object> answer = new LinkedHashMap<>();
    answer.put("coverage", CoverageTable.sentence(coverage));
    List<Map.Entry<String, String>> lines =
        coverage.files().stream()
            .map(file -> Map.entry(file.path(), file.linesNotRun(wanted.apply(file.path()))))
            .filter(each -> !each.getValue().isEmpty())
            .toList();
    put(
        answer,
        "uncovered",
        lines,
        MOST_ENTRIES,
        each -> Map.of("file", each.getKey(), "lines", Text.clip(each.getValue(), LONGEST_TEXT)));
    if (!coverage.unmeasured().isEmpty()) {
      put(answer, "withoutCoverage", coverage.unmeasured(), MOST_ENTRIES, path -> path);
    }
    return answer;
  }

  static Map<String, Object> listing(Plan plan) {
    List<Picked> tests = plan.tests();
    int cases = tests.stream().mapToInt(picked -> Math.max(1, picked.parts().size())).sum();
    Map<String, Object> answer = new LinkedHashMap<>();
    answer.put("summary", Words.count(cases, "case") + " in " + Words.count(tests.size(), "test"));
    put(
        answer,
        "tests",
        tests,
        MOST_LISTED,
        picked -> {
          Map<String, Object> entry = new LinkedHashMap<>();
          entry.put("id", picked.test().id());
          entry.put("layer", picked.test().layer().toString());
          if (!picked.parts().isEmpty()) {
            entry.put(
                cases <= MOST_LISTED ? "cases" : "caseCount",
                cases <= MOST_LISTED
                    ? picked.parts().stream().map(Part::name).toList()
                    : picked.parts().size());
          }
          return entry;
        });
    var view = FindingView.plain(plan.options().project());
    put(
        answer,
        "problems",
        Cause.worstFirst(plan.selection().problems()),
        MOST_ENTRIES,
        cause -> entry(cause, view));
    return answer;
  }

  static Map<String, Object> costs(Profiling.Profile profile) {
    Map<String, Object> answer = new LinkedHashMap<>();
    put(
        answer,
        "functions",
        profile.functions(),
        MOST_FUNCTIONS,
        function -> {
          Map<String, Object> entry = new LinkedHashMap<>();
          entry.put("name", function.name());
          entry.put("file", function.file());
          entry.put("line", function.line());
          entry.put("calls", function.calls());
          entry.put("selfMs", Math.round(function.selfSeconds() * 1e4) / 10.0);
          entry.put("totalMs", Math.round(function.totalSeconds() * 1e4) / 10.0);
          return entry;
        });
    profile.speedscope().ifPresent(file -> answer.put("speedscope", file.toString()));
    profile
        .failure()
        .ifPresent(cause -> answer.put("notWritten", String.valueOf(cause.getMessage())));
    return answer;
  }

  private static String listOf(Finding finding) {
    return switch (finding.kind()) {
      case UNDECLARED_ERROR, UNDECLARED_WARNING -> "undeclaredErrors";
      case DECLARED_NOT_PRINTED -> "declaredNotPrinted";
      default -> "failed";
    };
  }

  private static Map<String, Object> entry(Cause cause, FindingView view) {
    Finding finding = cause.first();
    Map<String, Object> entry = new LinkedHashMap<>();
    BiConsumer<String, @Nullable String> text =
        (key, value) -> {
          if (value != null && !value.isEmpty()) {
            entry.put(key, Text.block(Text.clip(value, LONGEST_TEXT)));
          }
        };
    text.accept("id", finding.caseId() == null ? finding.test() : finding.caseId());
    text.accept("hook", finding.hook());
    entry.put("kind", finding.kind().toString());
    text.accept("message", finding.message());
    Finding.Difference difference = finding.difference();
    if (difference != null
        && Math.max(difference.expected().length(), difference.actual().length()) <= LONGEST_NAME) {
      entry.put("expected", difference.expected());
      entry.put("actual", difference.actual());
    } else if (difference != null) {
      text.accept("difference", String.join("\n", view.difference(difference)));
    }
    text.accept("file", finding.file());
    if (finding.line() > 0) {
      entry.put("line", finding.line());
    }
    text.accept("detail", finding.detail());
    if (finding.kind() == Kind.UNDECLARED_WARNING) {
      entry.put("warning", true);
    }
    if (cause.count() > 1) {
      entry.put("times", cause.count());
    }
    if (cause.owners().size() > 1) {
      entry.put(
          "alsoIn",
          cause.owners().stream()
              .skip(1)
              .limit(MOST_OTHER_OWNERS)
              .map(owner -> Text.clip(owner, LONGEST_NAME))
              .toList());
    }
    return entry;
  }

  /** The first of the items, and how many were left out. */
  private static <T> void put(
      Map<String, Object> answer, String key, List<T> items, int most, Function<T, Object> entry) {
    answer.put(key, items.stream().limit(most).map(entry).toList());
    if (items.size() > most) {
      answer.put(key + "Omitted", items.size() - most);
    }
  }
}
