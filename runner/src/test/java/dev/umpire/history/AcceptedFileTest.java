package dev.umpire.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.accepted.Accepted;
import dev.umpire.judge.accepted.AcceptedLine;
import dev.umpire.model.Finding;
import dev.umpire.model.SuiteNeed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AcceptedFileTest {
  private static final String RELEASED =
      """
      # format 1
      # What this project's tests print today, and may go on printing. Anything else fails the run.
      # Written by `umpire accept`. Review it, commit it, and delete lines as you mend their causes.
      # place | kind | count | message
      engine | leak | any | "An object of class Object was still held at exit"
      # ticket 4711
      res://noise.gd | warning | any | "a | b"
      res://tests/a_test.gd:test_x | error | 2 | "took 15 ms"
      # the end
      """;

  @TempDir Path project;

  @Test
  void aReleasedFileStillCoversWhatItDid() throws IOException {
    Files.writeString(
        project.resolve(AcceptedFile.NAME), "\uFEFF" + RELEASED.replace("\n", "\r\n"));
    Finding inCase =
        Finding.of(Finding.Kind.UNDECLARED_ERROR, "took 16 ms")
            .ownedBy("res://tests/a_test.gd", "res://tests/a_test.gd:test_x", null);
    List<Finding> covered =
        List.of(
            Finding.of(Finding.Kind.LEAK, "An object of class Object was still held at exit")
                .ownedBy(null, null, Finding.EXIT),
            Finding.of(Finding.Kind.UNDECLARED_WARNING, "a | b")
                .at("res://noise.gd", 3)
                .ownedBy("res://tests/b_test.gd", null, "before"),
            inCase,
            inCase.from(new Finding.Source("f", "res://game.gd", true, 1, "")));
    Accepted accepted = AcceptedFile.read(project).accepted();
    assertThat(accepted.sort(covered).against()).isEmpty();
    assertThat(accepted.sort(List.of(inCase, inCase, inCase)).against()).hasSize(1);
    assertThat(
            accepted
                .sort(
                    List.of(
                        inCase.withMessage("took 16 ms\nand broke"),
                        inCase.from(inCase.source().refused("it ended the case"))))
                .excused())
        .isEmpty();
  }

  @Test
  void writingKeepsCommentsAboveTheirLinesAndReadsBackTheSame() throws IOException {
    Files.writeString(project.resolve(AcceptedFile.NAME), RELEASED);
    Files.writeString(project.resolve("b.gd"), "extends Node");
    AcceptedFile file = AcceptedFile.read(project);
    Map<AcceptedLine, Integer> lines = new HashMap<>(file.accepted().lines());
    lines.put(
        new AcceptedLine(
            "exit",
            AcceptedLine.Kind.SCRIPT_ERROR,
            "res://a b.gd:<anonymous lambda>",
            "\"x\" | 1 | y\nz"),
        3);
    var need =
        KeptNeed.of(
            new SuiteNeed("res://b.gd", SuiteNeed.Kind.FOLLOWS, "res://my tests/a.gd"), project);
    file.write(lines, List.of(need));
    assertThat(project.resolve(AcceptedFile.NAME))
        .content()
        .startsWith("# format 2\n")
        .contains("# ticket 4711\nres://noise.gd")
        .endsWith("# the end\n");
    assertThat(AcceptedFile.read(project).accepted().lines()).isEqualTo(lines);
    assertThat(AcceptedFile.read(project).needs()).containsExactly(need);

    Files.writeString(project.resolve("b.gd"), "extends Node2D");
    assertThat(AcceptedFile.read(project).needs()).as("a need lapses with its cause").isEmpty();
    AcceptedFile.read(project).write(Map.of(), List.of());
    assertThat(project.resolve(AcceptedFile.NAME))
        .content()
        .contains("# ticket 4711", "# the end")
        .doesNotContain("noise.gd");
  }

  @Test
  void theClocksThatAReleasedUmpireLearntCarryOver() throws IOException {
    State state = State.of(project);
    state.write(
        "confirmed.json",
        1,
        Map.of(
            "failures",
            Map.of("res://a.gd", "1f"),
            "ownEngine",
            Map.of(),
            "realClock",
            Map.of("res://b.gd", "why")));
    assertThat(Confirmed.read(state, project).needs())
        .extracting(KeptNeed::need)
        .containsExactly(SuiteNeed.of("res://b.gd", SuiteNeed.Kind.ORDINARY_CLOCK));
  }
}
