package dev.umpire.report.ci;

import dev.umpire.config.Options;
import dev.umpire.model.CaseResult;
import dev.umpire.model.Evidence;
import dev.umpire.model.Finding;
import dev.umpire.model.Part;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import dev.umpire.report.console.FindingView;
import dev.umpire.report.digest.Cause;
import dev.umpire.report.digest.Problems;
import dev.umpire.report.digest.Sources;
import dev.umpire.report.digest.Tally;
import dev.umpire.report.digest.Text;
import dev.umpire.report.html.Embedded;
import java.io.File;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A result as JUnit XML. Whatever fails the run is a failed test case, so CI shows it. */
public final class JunitXml {
  private static final int MOST_CAUSES = 20;
  private static final int LONGEST_CASE_OUTPUT = 4000;

  /** GitLab refuses a report of 30 MB, so only so many failures repeat their test's output. */
  private static final int MOST_CASE_OUTPUTS = 1000;

  private final XMLStreamWriter xml;
  private final FindingView view;
  private final Path top;
  private final boolean namesFiles;
  private int caseOutputs;

  private record Case(CaseResult result, List<Finding> findings, List<Evidence.Attachment> files) {
    boolean failed() {
      return !findings.isEmpty() || result.status() == Status.FAILED;
    }

    boolean skipped() {
      return !failed() && result.status() != Status.PASSED;
    }
  }

  private record Suite(
      String id,
      String file,
      double startedAfter,
      double seconds,
      List<Case> cases,
      String output) {}

  private JunitXml(XMLStreamWriter xml, Options options, Map<String, String> environment) {
    this.xml = xml;
    view = FindingView.plain(options.project());
    top = options.workingFolder().resolve(environment.getOrDefault("CI_PROJECT_DIR", ""));
    // The schema of Jenkins' xUnit plugin has no such attribute.
    namesFiles = !environment.containsKey("JENKINS_URL");
  }

  public static String of(RunResult run, Options options) {
    return of(run, options, System.getenv());
  }

  static String of(RunResult run, Options options, Map<String, String> environment) {
    List<Suite> suites = new ArrayList<>();
    run.tests().stream()
        .map(JunitXml::suite)
        .filter(suite -> !suite.cases().isEmpty())
        .forEach(suites::add);
    boolean red = suites.stream().flatMap(suite -> suite.cases().stream()).anyMatch(Case::failed);
    if (!run.findings().isEmpty() || run.interrupted() || (!run.passed() && !red)) {
      String note = run.interrupted() ? "The run was interrupted." : "Not every test ran.";
      suites.add(
          new Suite(
              "umpire",
              "",
              0,
              0,
              List.of(standIn("(the run)", note, run.findings(), List.of())),
              ""));
    }
    var text = new StringWriter();
    try {
      new JunitXml(
              XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text),
              options,
              environment)
          .write(run, suites);
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text.toString();
  }

  private static Suite suite(TestResult test) {
    Map<String, List<Finding>> findings =
        test.findings().stream()
            .collect(
                Collectors.groupingBy(Problems::owner, LinkedHashMap::new, Collectors.toList()));
    List<Evidence.Attachment> files = test.evidence().attachments();
    List<Evidence.Attachment> shared =
        files.stream().filter(file -> file.caseId() == null).toList();
    List<Case> cases = new ArrayList<>();
    for (CaseResult result : test.cases()) {
      List<Evidence.Attachment> own =
          new ArrayList<>(
              files.stream().filter(file -> result.id().equals(file.caseId())).toList());
      if (result.status() == Status.FAILED || result.id().equals(test.id())) {
        own.addAll(shared);
      }
      cases.add(
          new Case(
              result, Objects.requireNonNullElse(findings.remove(result.id()), List.of()), own));
    }
    findings
        .values()
        .forEach(
            outside -> {
              String hook = outside.getFirst().hook();
              cases.add(
                  standIn(
                      "(" + Objects.requireNonNullElse(hook, "outside any case") + ")",
                      "",
                      outside,
                      shared));
            });
    return new Suite(
        test.id(),
        test.file(),
        test.startedAfter(),
        test.seconds(),
        cases,
        test.evidence().output());
  }

  private static Case standIn(
      String name, String note, List<Finding> findings, List<Evidence.Attachment> files) {
    return new Case(
        new CaseResult(name, name, Part.NO_ROW, Status.FAILED, 0, note), findings, files);
  }

  private void write(RunResult run, List<Suite> suites) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    open(0, "testsuites");
    counts(
        "umpire", suites.stream().flatMap(suite -> suite.cases().stream()).toList(), run.seconds());
    for (Suite suite : suites) {
      open(1, "testsuite");
      counts(Text.name(suite.id()), suite.cases(), suite.seconds());
      xml.writeAttribute(
          "skipped", Long.toString(suite.cases().stream().filter(Case::skipped).count()));
      xml.writeAttribute(
          "timestamp",
          Instant.ofEpochSecond(run.started() / 1000 + (long) suite.startedAfter()).toString());
      for (Case each : suite.cases()) {
        testCase(suite, each);
      }
      if (!suite.output().isEmpty()) {
        open(2, "system-out");
        printed(suite.output());
        xml.writeEndElement();
      }
      close(1);
    }
    close(0);
    xml.writeCharacters("\n");
    xml.close();
  }

  private void testCase(Suite suite, Case each) throws XMLStreamException {
    CaseResult result = each.result();
    open(2, "testcase");
    xml.writeAttribute(
        "name",
        result.name().isEmpty()
            ? Text.name(result.id())
            : Text.line(result.name()) + (result.row() == Part.NO_ROW ? "" : ":" + result.row()));
    // Jenkins splits it at the last dot, into a package and a class.
    xml.writeAttribute(
        "classname", Text.name(suite.id()).replaceFirst("\\.gd$", "").replace('/', '.'));
    Optional<Path> source = namesFiles ? view.sources().find(suite.file()) : Optional.empty();
    if (source.isPresent()) {
      xml.writeAttribute("file", fromTop(source.get()));
    }
    xml.writeAttribute("time", time(result.seconds()));
    if (each.failed()) {
      failure(each);
    } else if (each.skipped()) {
      open(3, "skipped");
      String reason =
          result.note().isEmpty() ? Tally.spoken(result.status()) : Text.line(result.note());
      // Jenkins reads the attribute, and GitLab the text.
      xml.writeAttribute("message", reason);
      xml.writeCharacters(reason);
      xml.writeEndElement();
    } else if (result.isFlaky()) {
      // Surefire's element, which Jenkins reads. Other hosts pass over it.
      open(3, "flakyFailure");
      xml.writeAttribute("message", result.note());
      xml.writeAttribute("type", "flaky");
      xml.writeEndElement();
    }
    evidence(suite, each);
    xml.writeEndElement();
  }

  /** GitLab shows no suite's output, and takes a case's first attachment for its screenshot. */
  private void evidence(Suite suite, Case each) throws XMLStreamException {
    boolean withOutput =
        each.failed() && !suite.output().isBlank() && caseOutputs++ < MOST_CASE_OUTPUTS;
    if (!withOutput && each.files().isEmpty()) {
      return;
    }
    open(3, "system-out");
    for (Evidence.Attachment file :
        each.files().stream()
            .sorted(Comparator.comparing(it -> !Embedded.isPicture(it)))
            .toList()) {
      xml.writeCharacters("[[ATTACHMENT|" + fromTop(Path.of(file.path())) + "]]\n");
    }
    if (withOutput) {
      printed(Text.tail(suite.output(), LONGEST_CASE_OUTPUT));
    }
    xml.writeEndElement();
  }

  /** Jenkins and GitLab would publish any file that printed text names as an attachment. */
  private void printed(String output) throws XMLStreamException {
    xml.writeCharacters(Text.block(output).replace("[[ATTACHMENT|", "[[ATTACHMENT\\|"));
  }

  private String fromTop(Path file) {
    return Text.line(Sources.shortest(file, top).replace(File.separatorChar, '/'));
  }

  /** One element for all of a case's findings, since readers show only the first. */
  private void failure(Case each) throws XMLStreamException {
    List<Cause> causes = Cause.byMessage(each.findings());
    open(3, "failure");
    xml.writeAttribute(
        "message",
        Text.line(
            causes.isEmpty()
                ? each.result().note()
                : Problems.headline(causes.getFirst().first())));
    xml.writeAttribute(
        "type", causes.isEmpty() ? "failed" : causes.getFirst().first().kind().toString());
    xml.writeCharacters(
        causes.stream()
            .limit(MOST_CAUSES)
            .map(cause -> view.text(cause.first(), cause.count()))
            .collect(Collectors.joining("\n\n")));
    if (causes.size() > MOST_CAUSES) {
      xml.writeCharacters("\n\n… and " + (causes.size() - MOST_CAUSES) + " more");
    }
    xml.writeEndElement();
  }

  private void counts(String name, List<Case> cases, double seconds) throws XMLStreamException {
    xml.writeAttribute("name", name);
    xml.writeAttribute("tests", Integer.toString(cases.size()));
    xml.writeAttribute("failures", Long.toString(cases.stream().filter(Case::failed).count()));
    xml.writeAttribute("errors", "0");
    xml.writeAttribute("time", time(seconds));
  }

  private static String time(double seconds) {
    return java.math.BigDecimal.valueOf(Math.round(Math.max(0, seconds) * 1000), 3).toPlainString();
  }

  private void open(int depth, String element) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(element);
  }

  private void close(int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeEndElement();
  }
}
