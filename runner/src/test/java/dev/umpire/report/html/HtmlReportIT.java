package dev.umpire.report.html;

import dev.umpire.config.Options;
import dev.umpire.io.TextFiles;
import dev.umpire.model.CaseResult;
import dev.umpire.model.Evidence;
import dev.umpire.model.Finding;
import dev.umpire.model.Finding.Kind;
import dev.umpire.model.LaneResult;
import dev.umpire.model.Layer;
import dev.umpire.model.Part;
import dev.umpire.model.Progress;
import dev.umpire.model.Reason;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import dev.umpire.report.NodeScript;
import dev.umpire.report.ReportFile;
import dev.umpire.report.Runs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Writes reports for report.test.mjs, which uses them in Chromium. */
class HtmlReportIT {
  private static final String BAG = "res://tests/bag_test.gd";
  private static final String MAP = "res://tests/map_test.gd";
  @TempDir Path project;

  @Test
  void worksInChromium() throws IOException {
    write("red", red());
    write("awkward", Runs.awkward(project));
    write("long", manyFailures());
    write("large", Runs.large(project, 1000, 20));
    NodeScript.assertPasses("report.test.mjs", project, Map.of("REPORTS", project.toString()));
  }

  private void write(String name, RunResult run) {
    ReportFile.write(
        "report", project.resolve(name + ".html"), HtmlReport.of(run, Options.of(project)));
  }

  /** Long enough to scroll, with a test that ran for a reason and one that did not run. */
  private RunResult manyFailures() {
    List<TestResult> tests = new ArrayList<>(Runs.large(project, 150, 2).tests());
    for (int number = 0; number < 30; number++) {
      String id = "res://tests/red_" + number + "_test.gd";
      Finding finding =
          Runs.in(id, "test_x", Kind.ASSERTION, "Wrong " + number)
              .withDetail("in helper_" + number + "()");
      tests.add(
          standing(
              Runs.suite(
                  id, 1, List.of(Runs.passed(id, "test_y"), Runs.failed(id, "test_x")), finding),
              Status.FAILED));
    }
    tests.add(standing(Runs.suite(MAP, 0, List.of()), Status.NOT_RUN));
    return Runs.of(project, tests.toArray(TestResult[]::new))
        .adding(List.of(Finding.of(Kind.GUARD, "Nothing covers the shop.")), List.of());
  }

  private static TestResult standing(TestResult test, Status status) {
    return new TestResult(
        test.id(),
        test.layer(),
        test.file(),
        1,
        status,
        new Reason(Reason.Why.BINARY, "bag.gd changed"),
        true,
        1,
        0,
        1,
        test.cases(),
        test.findings(),
        List.of(),
        test.evidence());
  }

  private RunResult red() throws IOException {
    TextFiles.replace(
        project.resolve("tests/bag_test.gd"), "func test_packs():\n\tassert_eq(bag, \"an axe\")\n");
    Path sketch =
        Files.writeString(
            project.resolve("sketch.svg"),
            "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='30' onload='alert(1)'/>");
    Path log = Files.writeString(project.resolve("server.log"), "the server's last words");
    var roles =
        new Evidence(
            "",
            List.of(),
            List.of(
                new Evidence.Attachment("co-op", "client A", sketch.toString()),
                new Evidence.Attachment(null, "server log", log.toString())),
            List.of(
                new Progress.Span("server", "opens the door", 0, 1, false),
                new Progress.Span("client A", "walks in", 1, 0.001, true)),
            List.of(),
            0,
            "",
            List.of());
    return Runs.of(
            project,
            Runs.suite(
                MAP, 2, List.of(Runs.passed(MAP, "test_north"), Runs.passed(MAP, "test_south"))),
            Runs.test(
                BAG,
                Layer.SUITE,
                1,
                List.of(Runs.passed(BAG, "test_empty"), Runs.failed(BAG, "test_packs")),
                List.of(
                    Runs.in(BAG, "test_packs", Kind.ASSERTION, "The values differ.")
                        .at(BAG, 2)
                        .comparing("an axe", "an egg")),
                Runs.printed("packing")),
            Runs.test(
                "co-op",
                Layer.SCENARIO,
                0.5,
                List.of(new CaseResult("co-op", "", Part.NO_ROW, Status.FAILED, 0.5, "")),
                List.of(
                    Finding.of(Kind.SCENARIO, "The door stayed shut.")
                        .ownedBy("co-op", "co-op", null)),
                roles))
        .withLanes(
            List.of(
                new LaneResult(
                    1, 1, "suite", true, false, 0, 2.5, 0, false, List.of(MAP, BAG), "")),
            "");
  }
}
