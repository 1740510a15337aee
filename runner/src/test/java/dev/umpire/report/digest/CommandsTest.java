package dev.umpire.report.digest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.model.Finding;
import dev.umpire.model.Layer;
import dev.umpire.report.Runs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
  private static final Options HERE = Options.of(Path.of("/games/my game"));
  private static final Finding FINDING =
      Runs.in("res://a.gd", "test_x:2", Finding.Kind.ASSERTION, "");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a b",
        "it's",
        "$HOME `id` !x *",
        "é\"\\",
        "tab\there\nline'\u001b\\n",
        "~",
        "a;b&c|d>e"
      })
  void aShellReadsTheNameBack(String name) throws Exception {
    String command =
        new Commands(HERE, false)
            .rerun(Finding.of(Finding.Kind.EXIT, "").ownedBy(name, name, null), Layer.COMMAND);
    Process shell = new ProcessBuilder("bash").start();
    try (var input = shell.outputWriter(UTF_8)) {
      input.write("umpire() { printf '%s|' \"$@\"; }; " + command + "\n");
    }
    assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8))
        .isEqualTo("test|" + name + "|");
  }

  @Test
  void keepsTheProjectAndWhatChangesBehaviour() {
    var options =
        new Options(HERE.project(), Path.of("/games"), List.of("tests"), Map.of(), List.of("-v"))
            .with(Flag.CLOCK, "real")
            .with(Flag.ISOLATE)
            .with(Flag.JUNIT, "out.xml");
    assertThat(new Commands(options, false).rerun(FINDING, Layer.SUITE))
        .isEqualTo("umpire test 'my game' res://a.gd:test_x:2 --isolate --clock real -- -v");
    assertThat(new Commands(options, true).umpire("accept", List.of()))
        .isEqualTo("umpire accept \"my game\"");
  }

  @Test
  void rerunsAnOrderWholeAndACommandByItsName() {
    assertThat(
            new Commands(HERE.selecting(List.of("tests")).with(Flag.ORDER, "7"), false)
                .rerun(FINDING, Layer.SUITE))
        .isEqualTo("umpire test tests --order 7");
    assertThat(
            new Commands(HERE, false)
                .rerun(Runs.in("unit", "Math.adds", Finding.Kind.ASSERTION, ""), Layer.COMMAND))
        .isEqualTo("umpire test unit");
  }
}
