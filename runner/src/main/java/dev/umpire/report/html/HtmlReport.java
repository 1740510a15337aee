package dev.umpire.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.umpire.config.Options;
import dev.umpire.model.CaseResult;
import dev.umpire.model.Evidence;
import dev.umpire.model.Finding;
import dev.umpire.model.Layer;
import dev.umpire.model.Part;
import dev.umpire.model.Reason;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import dev.umpire.model.Words;
import dev.umpire.report.console.FindingView;
import dev.umpire.report.digest.Cause;
import dev.umpire.report.digest.Commands;
import dev.umpire.report.digest.Problems;
import dev.umpire.report.digest.Sources;
import dev.umpire.report.digest.Tally;
import dev.umpire.report.digest.Text;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A result as one HTML file that needs no network. The templates in src/main/jte read this. */
public final class HtmlReport {
  /** More open failures than this would bury the list of tests, and slow the page down. */
  private static final int MOST_OPEN = 20;

  private static final List<Status> ORDER =
      List.of(
          Status.FAILED,
          Status.UNREPAIRED,
          Status.NOT_RUN,
          Status.PASSED,
          Status.SKIPPED,
          Status.UNCHANGED);

  private static final int MOST_HEADLINES = 3;

  private final RunResult run;
  private final Options options;
  private final FindingView view;
  private final Embedded embedded = new Embedded();
  private final Map<String, String> anchors = new HashMap<>();
  private int opened;

  /** A case with what it has to show. */
  public record Row(CaseResult result, List<Cause> causes, List<Evidence.Attachment> files) {
    public String name() {
      return result.name().isEmpty()
          ? Text.name(result.id())
          : Text.line(result.name()) + (result.row() == Part.NO_ROW ? "" : ":" + result.row());
    }
  }

  /** A test with its cases, failures first, and what belongs to none of them. */
  public record Section(
      int index,
      TestResult test,
      List<Row> rows,
      List<Cause> causes,
      List<Evidence.Attachment> files) {
    /** In a failed test, the cases that would stand between its failures and the next test's. */
    public List<Row> folded() {
      return rows.stream().filter(this::folds).toList();
    }

    public List<Row> unfolded() {
      return rows.stream().filter(row -> !folds(row)).toList();
    }

    private boolean folds(Row row) {
      return test.status() == Status.FAILED
          && row.result().status() != Status.FAILED
          && row.causes().isEmpty();
    }
  }

  private HtmlReport(RunResult run, Options options) {
    this.run = run;
    this.options = options;
    view = FindingView.plain(options.project());
  }

  public static String of(RunResult run, Options options) {
    var output = new StringOutput();
    TemplateEngine.createPrecompiled(ContentType.Html)
        .render("report.jte", new HtmlReport(run, options), output);
    return output.toString();
  }

  public RunResult run() {
    return run;
  }

  public String title() {
    return Text.line(run.project().replaceFirst(".*[/\\\\](?=.)", ""));
  }

  public Sources sources() {
    return view.sources();
  }

  public SourcePages sourcePages() {
    return new SourcePages(run.coverage(), sources());
  }

  public Embedded embedded() {
    return embedded;
  }

  public Commands commands() {
    return Commands.of(options);
  }

  public String place(Finding finding) {
    return view.place(finding);
  }

  /** Whether a finding's file was saved after the run, so that its lines may have moved. */
  public boolean savedSince(Finding finding) {
    long ended = run.started() + (long) (run.seconds() * 1000);
    return sources()
        .find(finding.file())
        .filter(file -> file.toFile().lastModified() > ended)
        .isPresent();
  }

  /** The id of the element that shows a finding, with those of its case that say the same. */
  public String anchor(Finding finding) {
    String key = finding.test() + "\n" + finding.caseId() + "\n" + Cause.key(finding);
    return anchors.computeIfAbsent(key, _ -> "failure-" + (anchors.size() + 1));
  }

  /** A failure as plain text, to paste into an issue or a chat. */
  public String pasted(Cause cause, String rerun) {
    return cause.heldAgainst()
        + "\n"
        + view.text(cause.first(), cause.count())
        + (rerun.isEmpty() ? "" : "\nrerun: " + rerun);
  }

  /** The sentences that say why the run is red. */
  public String whyRed() {
    List<String> reasons = new ArrayList<>();
    long notRun = run.tests().stream().filter(test -> test.status() == Status.NOT_RUN).count();
    if (run.interrupted()) {
      reasons.add("The run was interrupted.");
    }
    if (!run.allFindings().isEmpty()) {
      reasons.add("It failed on " + Tally.kinds(run.allFindings()) + ".");
    }
    if (notRun > 0) {
      reasons.add(Words.count(notRun, "test") + " did not run.");
    }
    return String.join(" ", reasons);
  }

  /** The first few causes, for the header. */
  public List<Cause> headlines() {
    return Cause.worstFirst(run.allFindings()).stream().limit(MOST_HEADLINES).toList();
  }

  /** Why a test ran or was left out, where that was not simply because all ran. */
  public static String why(Reason reason) {
    String words =
        switch (reason.why()) {
          case FULL -> "";
          case ALWAYS_RUN -> "it always runs";
          case EXPLICIT -> "it was named";
          case NO_HISTORY -> "it has no earlier result";
          case STALE -> "its last result is too old";
          case BINARY -> "its code changed";
          case TESTDATA -> "its data changed";
          case ENVIRONMENT -> "its environment changed";
          case ARGUMENT -> "its settings changed";
          case RETRY -> "it failed last time";
          case UNCHANGED -> "nothing changed since it passed";
          case UNREPAIRED -> "nothing changed since it failed";
        };
    return words.isEmpty()
        ? ""
        : (reason.runs() ? "Why it ran: " : "Why it was left out: ")
            + words
            + (reason.detail().isEmpty() ? "" : " (" + Text.line(reason.detail()) + ")")
            + ".";
  }

  /** Whether the next failure is among those that start open. */
  public boolean opensNext() {
    return opened++ < MOST_OPEN;
  }

  public List<Section> sections() {
    return IntStream.range(0, run.tests().size())
        .mapToObj(index -> section(index, run.tests().get(index)))
        .sorted(
            Comparator.<Section>comparingInt(section -> ORDER.indexOf(section.test().status()))
                .thenComparing(
                    section -> section.test().findings().stream().allMatch(Finding::acceptable)))
        .toList();
  }

  /** What {@code umpire accept} could record, the most frequent first. */
  public List<Cause> acceptable() {
    return Cause.worstFirst(run.allFindings().stream().filter(Finding::acceptable).toList());
  }

  /** How many cases have each status, failures first. */
  public List<Map.Entry<Status, Long>> counts() {
    return Tally.byStatus(run.allCases()).entrySet().stream()
        .sorted(Comparator.comparingInt(count -> ORDER.indexOf(count.getKey())))
        .toList();
  }

  public List<Layer> layers() {
    return run.tests().stream().map(TestResult::layer).distinct().sorted().toList();
  }

  public static String resource(String name) {
    try (InputStream stream = requireNonNull(HtmlReport.class.getResourceAsStream(name))) {
      return new String(stream.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Section section(int index, TestResult test) {
    Map<String, List<Finding>> findings =
        test.findings().stream()
            .collect(
                Collectors.groupingBy(Problems::owner, LinkedHashMap::new, Collectors.toList()));
    Map<String, List<Evidence.Attachment>> files =
        test.evidence().attachments().stream()
            .collect(
                Collectors.groupingBy(
                    file -> Objects.requireNonNullElse(file.caseId(), ""),
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<Row> rows = new ArrayList<>();
    for (CaseResult result : test.cases()) {
      rows.add(
          new Row(
              result,
              Cause.worstFirst(Objects.requireNonNullElse(findings.remove(result.id()), List.of())),
              Objects.requireNonNullElse(files.remove(result.id()), List.of())));
    }
    rows.sort(Comparator.comparingInt(row -> ORDER.indexOf(row.result().status())));
    return new Section(
        index,
        test,
        rows,
        Cause.worstFirst(findings.values().stream().flatMap(List::stream).toList()),
        files.values().stream().flatMap(List::stream).toList());
  }
}
