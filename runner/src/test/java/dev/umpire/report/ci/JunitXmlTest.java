package dev.umpire.report.ci;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.config.Options;
import dev.umpire.io.TextFiles;
import dev.umpire.model.CaseResult;
import dev.umpire.model.Evidence;
import dev.umpire.model.Finding;
import dev.umpire.model.Finding.Kind;
import dev.umpire.model.Layer;
import dev.umpire.model.Part;
import dev.umpire.model.Reason;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import dev.umpire.report.Runs;
import dev.umpire.report.digest.Text;
import dev.umpire.support.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class JunitXmlTest {
  private static final Path PROJECT = Path.of("/game");
  private static final String BAG = "res://tests/bag_test.gd";

  @Test
  void everyFindingIsAFailedCase() {
    var shot =
        new Evidence(
            "[[ATTACHMENT|secret]]",
            List.of(),
            List.of(new Evidence.Attachment(BAG + ":test_b", "screen", "/game/shots/b.png")),
            List.of(),
            List.of(),
            0,
            "",
            List.of());
    RunResult run =
        Runs.of(
                PROJECT,
                Runs.test(
                    BAG,
                    Layer.SUITE,
                    1234.5678,
                    List.of(
                        Runs.passed(BAG, "test_a"),
                        Runs.failed(BAG, "test_b"),
                        new CaseResult(BAG + ":test_c:0", "test_c", 0, Status.UNCHANGED, 0, "")),
                    List.of(
                        Runs.in(BAG, "test_b", Kind.ASSERTION, "1 < 2").at(BAG, 7),
                        Runs.in(BAG, "test_b", Kind.ORPHAN, "A node"),
                        Finding.of(Kind.UNDECLARED_ERROR, "Late").ownedBy(BAG, null, "after")),
                    shot),
                Runs.test("import", Layer.BUILD, 1, List.of(), List.of(), Evidence.NONE))
            .adding(List.of(Finding.of(Kind.LEAK, "Leaked")), List.of());
    assertThat(JunitXml.of(run, Options.of(PROJECT), Map.of()))
        .isEqualTo(
            """
        <?xml version="1.0" encoding="UTF-8"?>
        <testsuites name="umpire" tests="5" failures="3" errors="0" time="2.500">
          <testsuite name="tests/bag_test.gd" tests="4" failures="2" errors="0" time="1234.568" skipped="1" timestamp="2027-01-15T08:00:00Z">
            <testcase name="test_a" classname="tests.bag_test" time="0.010"></testcase>
            <testcase name="test_b" classname="tests.bag_test" time="0.020">
              <failure message="1 &lt; 2" type="assertion">1 &lt; 2
        at res://tests/bag_test.gd:7

        orphan: A node</failure>
              <system-out>[[ATTACHMENT|shots/b.png]]
        [[ATTACHMENT\\|secret]]</system-out></testcase>
            <testcase name="test_c:0" classname="tests.bag_test" time="0.000">
              <skipped message="unchanged">unchanged</skipped></testcase>
            <testcase name="(after)" classname="tests.bag_test" time="0.000">
              <failure message="Late" type="undeclared-error">undeclared error: Late</failure>
              <system-out>[[ATTACHMENT\\|secret]]</system-out></testcase>
            <system-out>[[ATTACHMENT\\|secret]]</system-out>
          </testsuite>
          <testsuite name="umpire" tests="1" failures="1" errors="0" time="0.000" skipped="0" timestamp="2027-01-15T08:00:00Z">
            <testcase name="(the run)" classname="umpire" time="0.000">
              <failure message="Leaked" type="leak">leak: Leaked</failure></testcase>
          </testsuite>
        </testsuites>
        """);
  }

  @Test
  void gitLabFindsAllThatItReadsOnTheTestcase(@TempDir Path repository) throws Exception {
    Path project = repository.resolve("game");
    TextFiles.replace(project.resolve("tests/bag_test.gd"), "");
    var evidence =
        new Evidence(
            "packing",
            List.of(),
            List.of(
                new Evidence.Attachment(BAG + ":test_a", "log", project + "/runs/a.log"),
                new Evidence.Attachment(null, "screen", project + "/runs/a.png")),
            List.of(),
            List.of(),
            0,
            "",
            List.of());
    var skipped =
        new CaseResult(BAG + ":test_b", "test_b", Part.NO_ROW, Status.SKIPPED, 0, "no pad");
    RunResult run =
        Runs.of(
            project,
            Runs.test(
                BAG,
                Layer.SUITE,
                1,
                List.of(Runs.failed(BAG, "test_a"), skipped),
                List.of(Runs.in(BAG, "test_a", Kind.ASSERTION, "No")),
                evidence));

    String xml =
        JunitXml.of(run, Options.of(project), Map.of("CI_PROJECT_DIR", repository.toString()));

    assertThat(value(xml, "//testcase[1]/@file")).isEqualTo("game/tests/bag_test.gd");
    assertThat(value(xml, "//testcase[1]/system-out"))
        .isEqualTo("[[ATTACHMENT|game/runs/a.png]]\n[[ATTACHMENT|game/runs/a.log]]\npacking");
    assertThat(value(xml, "//testcase[2]")).isEqualToIgnoringWhitespace("no pad");
    assertThat(JunitXml.of(run, Options.of(project), Map.of("JENKINS_URL", "set")))
        .doesNotContain("file=");
  }

  @Test
  void theGitLabExampleUploadsWhatARunAttaches() throws Exception {
    String pipeline = TextFiles.read(Game.CHECKOUT.resolve("examples/ci/gitlab.yml"));
    assertThat(pipeline.substring(pipeline.indexOf("artifacts:")))
        .containsPattern("paths: .*\\.umpire/runs/");
  }

  @Test
  void aRunThatWasCutShortIsNotGreen() throws Exception {
    var unfinished =
        new TestResult(
            BAG,
            Layer.SUITE,
            BAG,
            1,
            Status.NOT_RUN,
            new Reason(Reason.Why.FULL, ""),
            true,
            0,
            0,
            0,
            List.of(new CaseResult(BAG + ":test_a", "test_a", Part.NO_ROW, Status.NOT_RUN, 0, "")),
            List.of(),
            List.of(),
            Evidence.NONE);
    assertThat(value(Runs.of(PROJECT, unfinished), "//failure/@message"))
        .isEqualTo("Not every test ran.");
    assertThat(value(Runs.large(PROJECT, 2, 2), "/testsuites/@failures")).isEqualTo("0");
  }

  @Test
  void whatATestPrintsStaysText() throws Exception {
    RunResult run = Runs.awkward(PROJECT);
    assertThat(value(run, "count(//b)")).isEqualTo("0");
    assertThat(value(run, "//testcase/@name"))
        .isEqualTo(Text.line(Runs.AWKWARD))
        .contains("<b id=\"x\">&amp;]]>", "\\u0000", "é😀");
    assertThat(value(run, "//testsuite/system-out")).isEqualTo(Text.block(Runs.AWKWARD));
  }

  private static String value(RunResult run, String path) throws Exception {
    return value(JunitXml.of(run, Options.of(PROJECT)), path);
  }

  private static String value(String xml, String path) throws Exception {
    var bytes = new java.io.ByteArrayInputStream(xml.getBytes(UTF_8));
    Document document =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new InputSource(bytes));
    return XPathFactory.newDefaultInstance().newXPath().evaluate(path, document);
  }
}
