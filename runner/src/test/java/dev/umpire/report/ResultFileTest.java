package dev.umpire.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.history.State;
import dev.umpire.io.Json;
import dev.umpire.io.JsonObject;
import dev.umpire.model.CaseResult;
import dev.umpire.model.Evidence;
import dev.umpire.model.Finding;
import dev.umpire.model.LaneResult;
import dev.umpire.model.Layer;
import dev.umpire.model.Part;
import dev.umpire.model.Reason;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import dev.umpire.model.UmpireException;
import dev.umpire.report.json.ResultReader;
import dev.umpire.report.json.ResultWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultFileTest {
  private static final String SUITE = "res://tests/a_test.gd";
  @TempDir Path project;

  @Test
  void readsBackAllThatItWrote() {
    RunResult run = everything();
    assertThat(ResultReader.read(ResultWriter.write(run))).isEqualTo(run);
    assertThat(ResultFile.read(written(red()))).isEqualTo(red());
    assertThat(ResultFile.last(State.of(project))).contains(red());
  }

  @Test
  void hasTheFixedFields() throws IOException {
    JsonObject json = Json.object(Files.readString(written(red())));
    assertThat(json.fields())
        .containsEntry("schema", 1)
        .containsEntry("passed", false)
        .containsKeys("seconds", "engines", "logs", "enginesAsked", "slotsFree", "dealing");
    assertThat(json.texts("problems")).containsExactly(SUITE + ":test_x: one two");
    assertThat(json.objects("suites"))
        .extracting(suite -> suite.text("path"))
        .containsExactly("res://slow.gd", SUITE);
    assertThat(json.objects("cases").getFirst().fields())
        .containsEntry("id", SUITE + ":test_x")
        .containsEntry("status", "failed")
        .containsEntry("reason", "full");
    assertThat(json.objects("findings").getFirst().fields())
        .containsEntry("kind", "undeclared-error")
        .containsEntry("case", SUITE + ":test_x")
        .containsEntry("line", 12);
    assertThat(json.object("groups").fields())
        .containsOnlyKeys(
            "passed", "failed", "unchanged", "repaired", "new_failed", "unrepaired", "excluded")
        .containsEntry("failed", List.of(SUITE));
  }

  @Test
  void readsAFileSavedOnWindows() throws IOException {
    Path file = written(red());
    Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
    assertThat(ResultFile.read(file)).isEqualTo(red());
  }

  @Test
  void refusesADamagedFile() throws IOException {
    Path file = written(red());
    String whole = Files.readString(file);
    for (String damaged :
        List.of(
            "",
            "[]",
            "{}",
            "null",
            whole.substring(0, whole.length() / 2),
            whole.replace("\"schema\": 1", "\"schema\": 2"),
            whole.replace("\"passed\": false", "\"passed\": true"),
            whole.replace("\"of\":1", "\"of\":7"),
            whole.replace("\"status\":\"failed\"", "\"status\":\"fine\""),
            whole.replace("\"line\":12", "\"line\":[]"))) {
      Files.writeString(file, damaged);
      assertThatThrownBy(() -> ResultFile.read(file), damaged)
          .isInstanceOf(UmpireException.class)
          .hasMessageContaining(file.toString());
    }
    Files.writeString(project.resolve(".umpire/last-result.json"), "{");
    assertThat(ResultFile.last(State.of(project))).isEmpty();
  }

  @Test
  void namesAFileThatCannotBeWrittenAndStillKeepsTheResult() throws IOException {
    Files.writeString(project.resolve("file"), "mine");
    for (Path target : List.of(project.resolve("file/result.json"), project)) {
      assertThatThrownBy(
              () -> ResultFile.write(red(), State.of(project), Optional.of(target), _ -> {}))
          .isInstanceOf(UmpireException.class)
          .hasMessageContaining("could not be written to " + target);
    }
    assertThat(project.resolve("file")).hasContent("mine");
    assertThat(ResultFile.last(State.of(project))).contains(red());
  }

  @Test
  void writesThroughALink() throws IOException {
    Path real = Files.writeString(project.resolve("real.json"), "");
    Path link = Files.createSymbolicLink(project.resolve("result.json"), real);
    assertThat(written(red())).isEqualTo(link).isSymbolicLink();
    assertThat(ResultFile.read(real)).isEqualTo(red());
  }

  private Path written(RunResult run) {
    Path file = project.resolve("result.json");
    ResultFile.write(
        run,
        State.of(project),
        Optional.of(file),
        warning -> {
          throw new AssertionError(warning);
        });
    return file;
  }

  private RunResult red() {
    return Runs.of(
        project,
        Runs.suite(
            SUITE,
            1,
            List.of(Runs.failed(SUITE, "test_x")),
            Runs.in(SUITE, "test_x", Finding.Kind.UNDECLARED_ERROR, "one\n two").at(SUITE, 12)),
        Runs.suite("res://slow.gd", 2, List.of(Runs.passed("res://slow.gd", "test_y"))));
  }

  private RunResult everything() {
    Finding leak = Finding.of(Finding.Kind.LEAK, "leaked");
    List<TestResult> tests = new ArrayList<>(Runs.awkward(project).tests());
    tests.add(Runs.test("import", Layer.BUILD, 9, List.of(), List.of(), Evidence.NONE));
    tests.add(
        new TestResult(
            "lint",
            Layer.COMMAND,
            "umpire.toml",
            4,
            Status.UNREPAIRED,
            new Reason(Reason.Why.UNREPAIRED, "since May"),
            false,
            0,
            0,
            1 / 3.0,
            List.of(
                new CaseResult("lint", "", Part.NO_ROW, Status.UNREPAIRED, 0, ""),
                new CaseResult("odd", "another name", 3, Status.NOT_RUN, 0, "why")),
            List.of(),
            List.of(leak),
            Evidence.NONE));
    return new RunResult(
        project.toString(),
        1_800_000_000_123L,
        0.1,
        true,
        false,
        tests,
        List.of(leak),
        List.of(leak, leak),
        List.of("note"),
        new RunResult.Standings(List.of("a"), List.of("b"), List.of("c")),
        List.of(
            new LaneResult(1, 2, "command", false, false, 0.1, 0.2, 0.3, true, List.of("lint"), ""),
            new LaneResult(
                2, 1, "suite", true, true, 1, 2, 3, false, List.of(SUITE), "engine.log")),
        Runs.CAPACITY,
        new RunResult.Shard(1, 2, "digest"),
        "logs");
  }
}
