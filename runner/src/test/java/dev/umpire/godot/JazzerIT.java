package dev.umpire.godot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.driver.scenario.lockstep.HubMessages;
import dev.umpire.godot.clock.Rewrite;
import dev.umpire.godot.output.Leaks;
import dev.umpire.godot.output.OutputParser;
import dev.umpire.godot.project.ResourceText;
import dev.umpire.godot.rewrite.Edit;
import dev.umpire.godot.script.Outline;
import dev.umpire.godot.script.StringLiterals;
import dev.umpire.godot.script.Syntax;
import dev.umpire.godot.script.Tokens;
import dev.umpire.godot.script.Value;
import dev.umpire.model.EngineMessage;
import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import dev.umpire.support.Running;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Short seeded runs of Jazzer. For a long one, give {@code -Dumpire.fuzz.runs} and {@code
 * -Dumpire.fuzz.seed}.
 */
class JazzerIT {
  @TempDir Path folder;

  @Test
  void scriptsAndResources() {
    fuzz(Text.class, ParserFuzzTest.SAMPLES);
  }

  @Test
  void engineOutput() {
    fuzz(
        Output.class,
        List.of(
            """
        SCRIPT ERROR: No such item
           at: open (res://chest.gd:12)
           GDScript backtrace (most recent call first):
               [0] open (res://chest.gd:12)
        WARNING: ObjectDB instances leaked at exit
        Leaked instance: Node:123 - Node path:
        Resource still in use: res://a.gd (GDScript)
        """));
  }

  @Test
  void hubMessages() {
    fuzz(HubMessages.class, HubMessages.SAMPLES);
  }

  private void fuzz(Class<?> target, List<String> samples) {
    Game corpus = Game.empty(folder);
    samples.forEach(sample -> corpus.write("sample" + sample.hashCode(), sample));
    var jazzer =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            "com.code_intelligence.jazzer.Jazzer",
            "--target_class=" + target.getName(),
            "--instrumentation_includes=dev.umpire.**",
            "-runs=" + Integer.getInteger("umpire.fuzz.runs", 3000),
            "-seed=" + Integer.getInteger("umpire.fuzz.seed", 1),
            "-timeout=60",
            corpus.root().toString());

    Outcome outcome =
        Running.start(jazzer.directory(folder.toFile()), folder.resolve("log")).finish();

    assertThat(outcome.assertExit(0).output()).containsPattern("DONE +cov: \\d\\d");
  }

  public static final class Text {
    public static void fuzzerTestOneInput(byte[] bytes) {
      String text = new String(bytes, UTF_8);
      checkTokens(text);
      Outline.of(Tokens.of(text));
      Outline.of(Tokens.ofHeader(text));
      var _ = Syntax.firstSlip(Tokens.of(text));
      ResourceText.parse(text).sections().forEach(all -> all.entries().keySet().forEach(all::get));
      assertThat(
              lineBreaks(
                  Edit.apply(text, Rewrite.of("a.gd", Tokens.of(text), "f", _ -> true).edits())))
          .isEqualTo(lineBreaks(text));
      assertThat(Value.parse(StringLiterals.quote(text)).text()).contains(text);
    }

    private static void checkTokens(String text) {
      Tokens tokens = Tokens.of(text);
      for (int at = 0; at < tokens.size(); at++) {
        int previousEnd = at == 0 ? 0 : tokens.end(at - 1);
        if (tokens.start(at) < previousEnd
            || tokens.end(at) <= tokens.start(at)
            || tokens.line(at) != 1 + lineBreaks(text.substring(0, tokens.start(at)))) {
          throw new AssertionError("Token " + at + " is out of place");
        }
      }
    }

    private static int lineBreaks(String text) {
      return text.length() - text.replace("\n", "").length();
    }
  }

  public static final class Output {
    public static void fuzzerTestOneInput(byte[] bytes) {
      List<String> lines = List.of(new String(bytes, UTF_8).split("\n"));
      List<EngineMessage> messages = new ArrayList<>();
      var parser = new OutputParser(_ -> false, messages::add);
      var leaks = new Leaks();
      lines.forEach(parser::line);
      parser.flush();
      messages.forEach(leaks::take);
      lines.forEach(leaks::line);
      leaks.findings();
      assertThat(messages)
          .as("no error is lost")
          .hasSizeGreaterThanOrEqualTo(
              // A line with no place after it is the game's own print.
              (int)
                  IntStream.range(1, lines.size())
                      .filter(
                          at ->
                              lines.get(at - 1).startsWith("ERROR: ")
                                  && lines
                                      .get(at)
                                      .matches(" {3}at: \\w{1,99} \\([\\w:/.]{1,99}:\\d{1,9}\\)"))
                      .count());
    }
  }
}
