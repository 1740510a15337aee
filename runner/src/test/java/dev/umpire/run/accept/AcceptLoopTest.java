package dev.umpire.run.accept;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.judge.accepted.Accepted;
import dev.umpire.model.Evidence;
import dev.umpire.model.Finding;
import dev.umpire.model.Layer;
import dev.umpire.model.Reason;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.TestResult;
import dev.umpire.plan.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A run is given as its messages: each a suite, a case and the text, which all come from one
 * function.
 */
class AcceptLoopTest {
  private static final Accepted NOTHING = new Accepted(Map.of(), "/game");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a:x oops                  | a:x oops                | a:x oops  | a:x 1 oops
          a:x oops; a:x oops        | a:x oops; a:x oops      |           | a:x 2 oops
          a:x oops                  | a:x oops; a:x oops      |           | a:x any oops
          a:x oops                  | a:y oops                |           | a any oops
          a:x oops                  | a:x oops                | b:x oops  | anywhere any oops
          a:x oops                  | a:x oops                | a:x oops; b:x other | a:x 1 oops
          a:x took 12.5 ms          | a:x took 12.5 ms        |           | a:x 1 took <time> ms
          a:x rolled 3 of 6         | a:x rolled 5 of 6       |           | a:x 1 rolled <number> of 6
          a:x no file tmp_k3Xq here | a:x no file tmp_Zz here |           | a:x 1 no file tmp_<word> here
          a:x slot 1; a:x slot 2    | a:x slot 1; a:x slot 2  |           | a:x 1 slot 1; a:x 1 slot 2
          a:x no sword              | a:x no shield           |           | a any no shield; a any no sword
          """)
  void leavesOpenOnlyWhatVaries(String last, String later, String backwards, String expected) {
    AcceptLoop.Outcome outcome =
        AcceptLoop.run(
            NOTHING,
            run(last, NOTHING),
            _ -> true,
            (lines, way, _) ->
                run(
                    way == AcceptLoop.Way.BACKWARDS && backwards != null ? backwards : later,
                    new Accepted(lines, "/game")));
    assertThat(outcome.lines().entrySet())
        .extracting(
            line ->
                line.getKey().place().replace("res://", "")
                    + " "
                    + (line.getValue() == Accepted.ANY ? "any" : line.getValue())
                    + " "
                    + line.getKey().text())
        .containsExactlyInAnyOrder(expected.split("; "));
    assertThat(outcome.proof().passed()).isTrue();
    assertThat(run(last, new Accepted(outcome.lines(), "/game")).passed()).isTrue();
  }

  @Test
  void aMaskCoversOtherValuesAndNoOtherWords() {
    var accepted =
        new Accepted(
            AcceptLoop.run(
                    NOTHING,
                    run("a:x rolled 3 of 6", NOTHING),
                    _ -> true,
                    (lines, _, _) -> run("a:x rolled 5 of 6", new Accepted(lines, "/game")))
                .lines(),
            "/game");
    assertThat(run("a:x rolled -1.5 of 6", accepted).passed()).isTrue();
    assertThat(
            Stream.of(
                "a:x rolled none of 6",
                "a:x rolled 3 of 20",
                "a:y rolled 3 of 6",
                "b:x rolled 3 of 6"))
        .noneMatch(messages -> run(messages, accepted).passed());
  }

  @Test
  void takesOnlyWhatIsAskedFor() {
    String messages = "a:x noise; b:x a real bug";
    AcceptLoop.Outcome outcome =
        AcceptLoop.run(
            NOTHING,
            run(messages, NOTHING),
            finding -> finding.message().contains("noise"),
            (lines, _, _) -> run(messages, new Accepted(lines, "/game")));
    assertThat(outcome.proof().allFindings())
        .extracting(Finding::message)
        .containsExactly("a real bug");
  }

  private static RunResult run(String messages, Accepted accepted) {
    List<TestResult> tests = new ArrayList<>();
    for (String suite : List.of("a", "b")) {
      String id = "res://" + suite;
      List<Finding> found =
          Stream.of(messages.split("; "))
              .filter(message -> message.startsWith(suite))
              .map(
                  message ->
                      Finding.of(Finding.Kind.UNDECLARED_WARNING, message.substring(4))
                          .at("res://game.gd", 1)
                          .from(
                              new Finding.Source(
                                  "play", "core/variant/variant_utility.cpp", false, 1, ""))
                          .ownedBy(id, "res://" + message.substring(0, 3), null))
              .toList();
      Accepted.Sorted sorted = accepted.sort(found);
      Status status = sorted.against().isEmpty() ? Status.PASSED : Status.FAILED;
      tests.add(
          new TestResult(
              id,
              Layer.SUITE,
              id,
              1,
              status,
              Reason.FULL,
              true,
              1,
              0,
              0,
              List.of(),
              sorted.against(),
              sorted.excused(),
              Evidence.NONE));
    }
    return Results.run(tests, List.of());
  }
}
