package dev.umpire.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.io.TextFiles;
import dev.umpire.support.Game;
import dev.umpire.support.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However Umpire ends, no engine, display, command or descendant of theirs is left. */
class SurvivorsIT {
  @TempDir Path temporary;

  @ParameterizedTest
  @CsvSource({"INT, 130", "TERM, 130", "KILL, 137"})
  void nothingOutlivesASignal(String signal, int exit) throws Exception {
    Game game =
        game(Game.withUmpire(temporary))
            .write(
                "tests/stuck_test.gd",
                """
                extends UmpireTest
                const UMPIRE_NEEDS_WINDOW: bool = true
                func test_stuck() -> void:
                \tOS.create_process("sleep", ["600"])
                \tFileAccess.open("res://engine-is-up", FileAccess.WRITE).close()
                \tOS.delay_msec(600000)
                """)
            .write(
                "umpire.toml",
                """
                [[command]]
                name = "deaf"
                run = ["sh", "-c", "trap '' INT TERM; setsid sleep 600 & sleep 600 & touch \\"$GAME/command-is-up\\"; wait"]
                """);
    Running run = game.start("test", "--test-jobs", "2");
    Running.await(
        "both are up",
        () ->
            !run.process().isAlive()
                || Stream.of("engine", "command")
                    .allMatch(name -> Files.exists(game.root().resolve(name + "-is-up"))));
    assertThat(survivors()).as(run.output()).contains("Xvfb", "sleep");

    new ProcessBuilder("sh", "-c", "kill -s " + signal + " " + run.process().pid())
        .start()
        .waitFor();
    run.finish().assertExit(exit);
    if (signal.equals("KILL")) {
      Running.await("the watchdog has ended them all", () -> survivors().isEmpty());
    } else {
      assertThat(temporary.resolve("slots")).isEmptyDirectory();
    }
    assertThat(survivors()).isEmpty();
    assertThat(temporary.resolve("tmp")).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, Linux.STARTS_BEFORE_DIRECT})
  void noChildEscapesAKillThatComesWhileChildrenAreStarting(int earlier) throws Exception {
    StringBuilder commands = new StringBuilder();
    StringJoiner steps = new StringJoiner("', '", "after = ['", "']\n").setEmptyValue("");
    for (int n = 0; n < earlier; n++) {
      commands.append("[[build]]\nname = 'b" + n + "'\nrun = ['true']\n");
      steps.add("b" + n);
    }
    commands.append("[commands]\n" + steps);
    for (int n = 0; n < 60; n++) {
      commands.append("[[command]]\nname = \"c" + n + "\"\nrun = [\"sleep\", \"600\"]\n");
    }
    Running run =
        game(Game.empty(temporary))
            .write("umpire.toml", commands.toString())
            .start("test", "--test-jobs", "60");
    Running.await(
        "one has started", () -> !run.process().isAlive() || survivors().contains("sleep"));
    run.process().destroyForcibly();

    run.finish().assertExit(137);
    Running.await("the watchdog has ended them all", () -> survivors().isEmpty());
  }

  private Game game(Game game) throws IOException {
    return game.variable("GAME", game.root().toString())
        .variable("TMPDIR", Files.createDirectory(temporary.resolve("tmp")).toString());
  }

  /** The names of the processes that inherited this test's variable. */
  private List<String> survivors() {
    List<String> names = new ArrayList<>();
    for (ProcessHandle process : ProcessHandle.allProcesses().toList()) {
      try {
        Path folder = Path.of("/proc", "" + process.pid());
        if (TextFiles.read(folder.resolve("environ")).contains("GAME=" + temporary)) {
          names.add(TextFiles.read(folder.resolve("comm")).strip());
        }
      } catch (IOException goneOrAnothers) {
        // It is no survivor.
      }
    }
    return names;
  }
}
