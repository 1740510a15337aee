package dev.umpire.driver.command.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
  private static final String JUNIT =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuites><testsuite name="s" failures="2">
        <testcase classname="Saves" name="loads é" time="1,234.5"><system-out>noise</system-out></testcase>
        <testcase classname="Saves" name="breaks" time="0,25"><failure message="save_test.cc:12&#x0A;Expected 1 &lt; 0"/></testcase>
        <testcase classname="Saves" name="throws"><error type="NullPointerException"><![CDATA[boom
          at Saves.load]]></error></testcase>
        <testcase classname="Saves" name="later"><skipped message="not yet"/></testcase>
        <testcase classname="Saves" name="DISABLED_old" status="notrun"/>
        <testcase classname="Saves" name="retried"><flakyFailure message="once"/></testcase>
      </testsuite></testsuites>
      """;

  @TempDir Path folder;

  @Test
  void readsJUnitHoweverItIsSaved() throws IOException {
    for (byte[] saved :
        List.of(
            JUNIT.getBytes(UTF_8),
            ("\uFEFF" + JUNIT.replace("\n", "\r\n")).getBytes(UTF_8),
            JUNIT.replace("UTF-8", "UTF-16").getBytes(StandardCharsets.UTF_16),
            JUNIT.replace("UTF-8", "ISO-8859-1").getBytes(StandardCharsets.ISO_8859_1))) {
      assertThat(read(saved))
          .containsExactly(
              "Saves.loads é passed 1234.5",
              "Saves.breaks failed 0.25 save_test.cc:12 Expected 1 < 0",
              "Saves.throws failed 0.0 boom",
              "Saves.later skipped 0.0 not yet",
              "Saves.DISABLED_old skipped 0.0",
              "Saves.retried failed 0.0 It passed only on a retry: once");
    }
  }

  @Test
  void readsAReportFullOfEscapes() throws IOException {
    String cases =
        "<testcase name=\"a\"><system-out>" + "&lt;".repeat(300_000) + "</system-out></testcase>";
    assertThat(read("<testsuite>" + cases + "</testsuite>")).containsExactly("a passed 0.0");
  }

  @Test
  void readsTrx() throws IOException {
    String trx =
        """
        <TestRun xmlns="http://microsoft.com/schemas/VisualStudio/TeamTest/2010"><Results>
          <UnitTestResult testId="1" testName="Adds" duration="00:01:02.5000000" outcome="Passed"/>
          <UnitTestResult testId="2" testName="Game.Bag.Drops" outcome="Failed"><Output><ErrorInfo>
            <Message>Expected 1</Message><StackTrace>at Bag.Drops() in C:\\game\\Bag.cs:line 7</StackTrace>
          </ErrorInfo></Output></UnitTestResult>
          <UnitTestResult testId="3" testName="Later" outcome="NotExecuted"/>
          <UnitTestResult testId="4" testName="Rows" outcome="Failed"><InnerResults>
            <UnitTestResult testId="4" testName="Rows (1)" outcome="Timeout"/>
          </InnerResults></UnitTestResult>
        </Results><TestDefinitions>
          <UnitTest id="1"><TestMethod className="Game.Bag, Game, Version=1.0" name="Adds"/></UnitTest>
          <UnitTest id="2"><TestMethod className="Game.Bag" name="Drops"/></UnitTest>
        </TestDefinitions><ResultSummary outcome="Failed"/></TestRun>
        """;
    assertThat(read(trx))
        .containsExactly(
            "Game.Bag.Adds passed 62.5",
            "Game.Bag.Drops failed 0.0 C:\\game\\Bag.cs:7 Expected 1",
            "Later skipped 0.0",
            "Rows (1) failed 0.0 Its outcome is 'Timeout'.");
  }

  @Test
  void readsTap() throws IOException {
    String tap =
        """
        TAP version 14
        okay, starting
        ok 1 - adds \\#1 # time=250ms
        not ok 2 - drops
          ---
          message: 'expected 1'
          duration_ms: 1500
          log: |
            not ok 9 - only text
          ...
        ok 3 # SKIP no display
        not ok 4 - later # TODO soon
        # Subtest: bag
            ok 1 - opens
            not ok 2 - closes
            1..2
        not ok 5 - bag
        1..5
        """;
    for (String saved : List.of(tap, "\uFEFF" + tap.replace("\n", "\r\n"))) {
      assertThat(read(saved))
          .containsExactly(
              "adds #1 passed 0.25",
              "drops failed 1.5 expected 1",
              "test 3 skipped 0.0 no display",
              "later skipped 0.0 soon",
              "bag/opens passed 0.0",
              "bag/closes failed 0.0 It is not ok.");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1..1~not ok 1 - bag # opens # todo | bag # opens # todo failed 0.0 It is not ok.
          1..1~not ok 1 - bag # TODO see # 4 | bag skipped 0.0 see # 4
          1..1~not ok 1 - bug #12 # TODO soon | bug #12 skipped 0.0 soon
          1..1~not ok 1 - the #skipper | the #skipper failed 0.0 It is not ok.
          1..1~ok 1 - page.html#skip | page.html#skip passed 0.0
          1..1~ok 1 - #SkIp any case | test 1 skipped 0.0 any case
          1..1~not ok 1 - bag \\# todo | bag # todo failed 0.0 It is not ok.
          1..1~not ok 1 - bag \\\\# todo a \\# b | bag \\ skipped 0.0 a # b
          1..1~ok 1 - a\\\\\\# skip c:\\d | a\\# skip c:\\d passed 0.0
          1..1~ok 1 -1 is less | -1 is less passed 0.0
          1..0 | all skipped 0.0
          1..0 # no \\# display | all skipped 0.0 no # display
          1..0 # Skipped: no display | all skipped 0.0 no display
          1..1~    1..0 # no disk~ok 1 - saves | saves skipped 0.0 no disk
          1..1~    1..1~    not ok 1~not ok 1 - saves # SKIP | saves skipped 0.0
          ^[1m1..1^[0m~^[31mnot ok^[0m 1 - red^[K | red failed 0.0 It is not ok.
          """)
  void readsTapByItsSpecification(String text, String only) throws IOException {
    assertThat(read(text.replace('~', '\n').replace('^', '\u001b'))).containsExactly(only);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          `` | is empty
          all good | is not JUnit XML, TRX or TAP
          <html/> | is neither JUnit XML nor TRX
          <testsuite><testcase name="a"/> | is malformed at line 1
          <testsuite failures="1"><testcase name="a"/></testsuite> | counts failures, but names none
          <testsuite><testcase name="a"/><error message="no database"/></testsuite> | no database
          <!DOCTYPE t [<!ENTITY x SYSTEM "other.txt">]><testsuite>&x;</testsuite> | names an external entity
          <!DOCTYPE t [<!ENTITY % x SYSTEM "other.txt"> %x;]><testsuite/> | names an external entity
          <!DOCTYPE t SYSTEM "other.txt"><testsuite/> | names an external entity
          <!DOCTYPE t [<!ENTITY x "y">]><testsuite>&x;</testsuite> | declares an entity
          <TestRun><ResultSummary outcome="Aborted"/></TestRun> | outcome as Aborted
          1..2~ok 1 | plans 2 tests, but has 1
          ok 1 | has no plan
          1..2~ok 1~ok 1 | has test 1 twice
          1..2~ok 1~Bail out! no disk | Bail out! no disk
          1..2~ok 1~Bail out! \\# and \\\\ | Bail out! # and \\
          ok 1~1..2~ok 2 | has its plan among its tests
          1..1~    ok 1~    1..2~    ok 2~ok 1 | has its plan among its tests
          1..1~    ok 1~ok 1 | subtest of the report has no plan
          1..0~ok 1 | plans 0 tests, but has 1
          """)
  void findsTheProblem(String text, String problem) throws IOException {
    assertThat(read(text.replace('~', '\n')).getLast()).startsWith("problem").contains(problem);
  }

  private List<String> read(String text) throws IOException {
    return read(text.getBytes(UTF_8));
  }

  private List<String> read(byte[] content) throws IOException {
    Report report = Report.read(Files.write(folder.resolve("report"), content), "report");
    List<String> lines = new ArrayList<>();
    for (Report.Case each : report.cases()) {
      String failures =
          each.failures().stream()
              .map(
                  it -> (it.file() == null ? "" : it.file() + ":" + it.line() + " ") + it.message())
              .collect(Collectors.joining());
      lines.add(
          (each.name() + " " + each.status() + " " + each.seconds() + " " + each.note() + failures)
              .strip());
    }
    report.problems().forEach(problem -> lines.add("problem " + problem.message()));
    return lines;
  }
}
