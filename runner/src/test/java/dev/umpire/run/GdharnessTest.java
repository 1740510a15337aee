package dev.umpire.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.godot.output.KnownMessages;
import dev.umpire.godot.output.OutputParser;
import dev.umpire.judge.Audit;
import dev.umpire.judge.journal.JobRecorder;
import dev.umpire.model.CaseResult;
import dev.umpire.model.Clock;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Job;
import dev.umpire.model.Part;
import dev.umpire.model.Progress;
import dev.umpire.model.Status;
import dev.umpire.model.TestSpec;
import dev.umpire.schedule.Work;
import dev.umpire.support.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules in docs/gdharness.md that need no engine, and that each row there names a test. */
class GdharnessTest {
  private static final TestSpec SUITE = Work.suite("res://a.gd", "test_rows");

  @Test
  void eachRowThatAnyEngineFoundMustRunExactlyOnce() {
    assertThat(problems(2, 0, 1)).isEmpty();
    assertThat(problems(0, 2)).containsExactly("res://a.gd:test_rows:1 The row never ran");
    assertThat(problems(0, 1, 2, 1))
        .containsExactly("res://a.gd:test_rows:1 The case ran more than once");
    assertThat(problems(0, 1, 2, 3))
        .containsExactly("res://a.gd:test_rows:3 The case ran, but was not planned");
  }

  @Test
  void aLateErrorIsTheLastCasesWhileAnotherFollowsAndThenTheAfterHooks() {
    TestSpec suite = Work.suite("res://a.gd", "test_a", "test_b");
    var judge = new JobRecorder(new Job(1, suite, suite.whole(), Clock.AUTO), (_, _) -> {});
    for (String name : List.of("test_a", "test_b")) {
      judge.hear(new Progress.CaseStarted(name, Part.NO_ROW));
      judge.hear(new Progress.CaseFinished(Status.PASSED, 0, ""));
      judge.hear(new Progress.Printed(message("ERROR: late", "core/object/object.cpp")));
    }

    assertThat(judge.finish(new Progress.JobFinished(0, false)).findings())
        .extracting(finding -> finding.caseId() + " " + finding.hook())
        .containsExactly("res://a.gd:test_a null", "null after");
  }

  @Test
  void onlyWhatThePlatformOrADriverSaysOfItselfIsTheMachines() {
    assertThat(
            List.of(
                message("WARNING: Switching to ANGLE.", "platform/macos/display_server_macos.mm"),
                message(
                    "ERROR: Required extension VK_KHR_surface not found.",
                    "drivers/vulkan/context.cpp"),
                message(
                    "ERROR: Condition is true.",
                    "drivers/vulkan/rendering_context_driver_vulkan.cpp")))
        .allMatch(KnownMessages::isAboutTheMachine);
    assertThat(
            List.of(
                message("WARNING: Can't change embedding.", "scene/main/viewport.cpp"),
                message(
                    "ERROR: timeout waiting for fence",
                    "drivers/metal/rendering_device_driver_metal.mm"),
                message("ERROR: Cannot open the file.", "drivers/unix/file_access_unix.cpp")))
        .noneMatch(KnownMessages::isAboutTheMachine);
  }

  @Test
  void eachRowOfThePageNamesATestThatExists() throws IOException {
    Map<String, Path> classes = new HashMap<>();
    try (Stream<Path> files = Files.walk(Game.CHECKOUT.resolve("runner/src/test/java"))) {
      files.forEach(file -> classes.put(file.getFileName().toString(), file));
    }
    String page = Files.readString(Game.CHECKOUT.resolve("docs/gdharness.md"));
    List<String> rows =
        page.replaceAll("(?m)^\\|.*\\n\\|---.*\\n", "")
            .lines()
            .filter(line -> line.startsWith("|"))
            .toList();

    assertThat(rows)
        .isNotEmpty()
        .allSatisfy(
            row -> {
              List<MatchResult> named =
                  Pattern.compile("<!-- (\\w+)\\.(\\w+) -->").matcher(row).results().toList();
              assertThat(named).as(row).isNotEmpty();
              for (MatchResult test : named) {
                assertThat(classes.get(test.group(1) + ".java"))
                    .as(row)
                    .content()
                    .contains("void " + test.group(2) + "(");
              }
            });
  }

  private static EngineMessage message(String head, String source) {
    List<EngineMessage> messages = new ArrayList<>();
    var parser = new OutputParser(_ -> false, messages::add);
    parser.line(head);
    parser.line("   at: f (" + source + ":1)");
    parser.flush();
    return messages.getFirst();
  }

  private static List<String> problems(int... rows) {
    List<CaseResult> ran =
        IntStream.of(rows)
            .mapToObj(
                row ->
                    new CaseResult(
                        SUITE.caseId("test_rows", row), "test_rows", row, Status.PASSED, 1, ""))
            .toList();
    return Audit.of(Work.whole(SUITE), ran, Map.of("test_rows", 3), false).findings().stream()
        .map(finding -> finding.caseId() + " " + finding.message())
        .toList();
  }
}
