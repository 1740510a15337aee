package dev.umpire.report.ci;

import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import dev.umpire.config.Options;
import dev.umpire.model.CaseResult;
import dev.umpire.model.Finding;
import dev.umpire.model.Layer;
import dev.umpire.model.RunResult;
import dev.umpire.model.TestResult;
import dev.umpire.model.Words;
import dev.umpire.report.console.FindingView;
import dev.umpire.report.coverage.CoverageTable;
import dev.umpire.report.digest.Cause;
import dev.umpire.report.digest.Commands;
import dev.umpire.report.digest.Sources;
import dev.umpire.report.digest.Tally;
import dev.umpire.report.digest.Text;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A result as GitHub Actions shows it: annotations on the failing lines, and a job summary. */
public final class GitHub {
  /** GitHub drops a step's later errors. */
  private static final int MOST_ANNOTATIONS = 10;

  /** GitHub refuses a summary over 1 MiB. */
  private static final int MOST_CAUSES = 50;

  private static final int LONGEST_TEXT = 2500;
  private static final int LONGEST_OUTPUT = 1500;
  private static final int LONGEST_TITLE = 200;

  private final RunResult run;
  private final Options options;
  private final FindingView view;
  private final List<Cause> causes;

  public GitHub(RunResult run, Options options) {
    this.run = run;
    this.options = options;
    view = FindingView.plain(options.project());
    causes = inTurns(Cause.worstFirst(run.allFindings()));
  }

  /** Workflow commands, one a line. Files are named from the repository's root. */
  public List<String> annotations(Path workspace) {
    List<String> lines = new ArrayList<>();
    causes.stream()
        .limit(MOST_ANNOTATIONS)
        .forEach(cause -> lines.add(annotation(cause, workspace)));
    if (causes.size() > MOST_ANNOTATIONS) {
      lines.add(
          "::notice title=Umpire::GitHub shows only "
              + MOST_ANNOTATIONS
              + " errors. The job summary and the log have "
              + (causes.size() - MOST_ANNOTATIONS)
              + " more.");
    }
    run.allCases().stream()
        .filter(CaseResult::isFlaky)
        .limit(MOST_ANNOTATIONS)
        .forEach(
            each ->
                lines.add(
                    "::warning title=" + property(Text.name(each.id())) + "::" + each.note()));
    return lines;
  }

  /** What cannot be accepted comes first, and every test gets a turn before any gets another. */
  private static List<Cause> inTurns(List<Cause> worstFirst) {
    record Turn(Cause cause, int round) {}
    Map<String, Integer> taken = new HashMap<>();
    List<Turn> turns = new ArrayList<>();
    for (Cause cause : worstFirst) {
      turns.add(
          new Turn(cause, taken.merge(String.valueOf(cause.first().test()), 1, Integer::sum)));
    }
    turns.sort(
        Comparator.comparing((Turn turn) -> turn.cause().first().acceptable())
            .thenComparingInt(Turn::round));
    return turns.stream().map(Turn::cause).toList();
  }

  /** All in HTML, each block on one line, so that no name or message is read as Markdown. */
  public String summary() {
    List<String> blocks = new ArrayList<>();
    blocks.add(
        "<h3>"
            + (run.passed() ? "✅" : "❌")
            + " Umpire: "
            + Tally.verdict(run).toLowerCase(Locale.ROOT)
            + "</h3>");
    blocks.add("<p>" + Tally.sentence(run) + "</p>");
    if (!run.coverage().isEmpty()) {
      blocks.add("<p>Coverage: " + CoverageTable.sentence(run.coverage()) + "</p>");
    }
    var commands = Commands.of(options);
    for (Cause cause : causes.subList(0, Math.min(causes.size(), MOST_CAUSES))) {
      String rerun = commands.rerun(cause.first(), run);
      blocks.add(
          (cause.first().acceptable() ? "<details>" : "<details open>")
              + "<summary><code>"
              + html(title(cause))
              + "</code></summary><pre>"
              + html(
                  text(cause)
                      + (rerun.isEmpty() ? "" : "\nrerun: " + Text.clip(rerun, LONGEST_TEXT / 5)))
              + "</pre></details>");
    }
    if (causes.size() > MOST_CAUSES) {
      blocks.add("<p>… and " + (causes.size() - MOST_CAUSES) + " more.</p>");
    }
    run.allCases().stream()
        .filter(CaseResult::isFlaky)
        .limit(MOST_CAUSES)
        .forEach(
            each ->
                blocks.add(
                    "<p><code>"
                        + html(Text.clip(Text.name(each.id()), LONGEST_TITLE))
                        + "</code> is "
                        + each.note()
                        + ".</p>"));
    List<TestResult> slowest = Tally.slowest(run);
    if (slowest.size() > 1) {
      blocks.add(
          slowest.stream()
              .limit(5)
              .map(
                  test ->
                      "<tr><td><code>"
                          + html(Text.clip(Text.name(test.id()), LONGEST_TITLE))
                          + "</code></td><td>"
                          + Words.seconds(test.seconds())
                          + "</td></tr>")
              .collect(
                  Collectors.joining(
                      "", "<table><tr><th>Slowest</th><th>Time</th></tr>", "</table>")));
    }
    return String.join("\n\n", blocks) + "\n\n";
  }

  private String annotation(Cause cause, Path workspace) {
    Finding finding = cause.first();
    // An error from inside the engine has no line in the repository, so its test's file gets it.
    String place =
        view.sources()
            .find(finding.file())
            .map(
                file ->
                    file(file, workspace)
                        + (finding.line() > 0 ? "line=" + finding.line() + "," : ""))
            .or(() -> view.sources().find(finding.test()).map(file -> file(file, workspace)))
            .orElse("");
    return "::error " + place + "title=" + property(title(cause)) + "::" + data(text(cause));
  }

  private static String file(Path file, Path workspace) {
    return "file="
        + property(Text.line(Sources.shortest(file, workspace).replace(File.separatorChar, '/')))
        + ",";
  }

  private static String title(Cause cause) {
    return Text.clip(cause.heldAgainst(), LONGEST_TITLE);
  }

  /** A program's exit code explains nothing without what it printed. */
  private String text(Cause cause) {
    String output =
        run.tests().stream()
            .filter(test -> test.layer() == Layer.COMMAND || test.layer() == Layer.BUILD)
            .filter(test -> test.id().equals(cause.first().test()))
            .map(test -> Text.tail(Text.block(test.evidence().output()).strip(), LONGEST_OUTPUT))
            .filter(printed -> !printed.isEmpty() && !cause.first().detail().contains(printed))
            .map(printed -> "\nIts output:\n" + printed)
            .findFirst()
            .orElse("");
    return Text.clip(view.text(cause.first(), cause.count()), LONGEST_TEXT - output.length())
        + output;
  }

  private static String data(String text) {
    return text.replace("%", "%25").replace("\n", "%0A");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }

  private static String html(String text) {
    return escapeXml10(text).replace("\n", "&#10;");
  }
}
