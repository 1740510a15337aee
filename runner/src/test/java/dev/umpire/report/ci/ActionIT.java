package dev.umpire.report.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.process.Trees;
import dev.umpire.report.ResultFile;
import dev.umpire.support.Folders;
import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import dev.umpire.support.Running;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The GitHub Action's script, with the variables that action.yml gives it. */
class ActionIT {
  @TempDir Path temporary;

  @Test
  void itSplitsItsArgumentsExpandsNothingAndPassesTheVerdictOn() throws IOException {
    Game game =
        Game.empty(temporary)
            .write(
                "umpire.toml",
                """
        [[command]]
        name = "fails"
        run = ["false"]

        [[command]]
        name = "passes"
        run = ["true"]
        """);

    action(game, "passes\n--html 'my $(touch expanded).html'").assertExit(0);
    assertThat(game.root().resolve("expanded")).doesNotExist();
    assertThat(game.read("reports/junit.xml")).contains("passes").doesNotContain("fails");
    assertThat(game.read("my $(touch expanded).html")).contains("PASSED");

    assertThat(action(game, "").assertExit(1).output()).contains("::error ");
    assertThat(ResultFile.read(game.root().resolve("reports/result.json")).passed()).isFalse();
    assertThat(game.read("reports/report.html")).contains("FAILED");
  }

  @Test
  void whateverStopsItGetsAnAnnotation() {
    Game game = Game.empty(temporary).write("umpire.toml", "[[command]]\nnmae = 'a'\n");
    assertThat(action(game, "").assertExit(2).output())
        .containsPattern("::error .*umpire.toml:2: unknown key");
    assertThat(action(game, "'open").assertExit(2).output())
        .containsPattern("::error .*not closed");
    assertThat(
            step(Game.CHECKOUT, game, "test", Map.of("GODOT", "no-godot")).assertExit(2).output())
        .containsPattern("::error .*'no-godot', which is not a program");
    assertThat(
            step(Game.CHECKOUT, game, "install", Map.of("ARCHIVE", "gone.tar.gz"))
                .assertExit(2)
                .output())
        .containsPattern("::error .*'gone.tar.gz', which cannot be unpacked");
    assertThat(
            step(Game.CHECKOUT, game, "key", Map.of("GITHUB_OUTPUT", "no/folder"))
                .assertExit(2)
                .output())
        .containsPattern("::error .*key step failed");
  }

  @Test
  void aLaterJobUsesTheCachedBuildUntilASourceChanges() throws IOException {
    Game game = Game.empty(temporary);
    Game sources = Game.empty(temporary.resolve("sources"));
    Folders.copy(Game.CHECKOUT.resolve("tools"), sources.root().resolve("tools"));
    List.of("pom.xml", "runner/pom.xml", "runner/src/main/a", "engine/a", "addons/a")
        .forEach(file -> sources.write(file, ""));
    // It asks for Godot as the real one does, and installs the launcher that is already built.
    sources.write(
        "dev",
        """
        #!/bin/bash -e
        cd "$(dirname "$0")"; . tools/setup.sh
        refresh_apt() { exit 9; }; godot() { return 1; }; XDG_CACHE_HOME=$PWD; need_godot
        echo built >>builds; mkdir -p target/umpire/bin; ln -s '%s' target/umpire/bin/umpire
        """
            .formatted(Game.LAUNCHER));
    assertThat(sources.root().resolve("dev").toFile().setExecutable(true)).isTrue();

    for (int job = 0; job < 2; job++) {
      Trees.delete(sources.root().resolve("target"));
      step(sources.root(), game, "key", Map.of()).assertExit(0);
      assertThat(step(sources.root(), game, "install", Map.of()).assertExit(0).output())
          .startsWith("umpire ");
    }
    step(sources.write("engine/a", "edited").root(), game, "key", Map.of()).assertExit(0);

    assertThat(sources.read("builds")).isEqualTo("built\n");
    List<String> keys =
        game.read("outputs").lines().filter(line -> line.startsWith("key=")).toList();
    assertThat(keys.get(1)).isEqualTo(keys.get(0)).isNotEqualTo(keys.get(2));
  }

  private Outcome action(Game game, String arguments) {
    return step(Game.CHECKOUT, game, "test", Map.of("ARGUMENTS", arguments));
  }

  private Outcome step(Path checkout, Game game, String step, Map<String, String> inputs) {
    var script =
        new ProcessBuilder("bash", checkout + "/tools/action", step)
            .directory(game.root().toFile());
    Map<String, String> variables = script.environment();
    variables.keySet().removeAll(List.of("GITHUB_STEP_SUMMARY", "GODOT_PATH"));
    variables.put("PATH", Game.LAUNCHER.getParent() + File.pathSeparator + System.getenv("PATH"));
    variables.put("GITHUB_ACTIONS", "true");
    variables.put("GITHUB_OUTPUT", "outputs");
    variables.put("GITHUB_PATH", "path");
    variables.put("GODOT_ENGINE_SLOTS", temporary.resolve("slots").toString());
    variables.put("RUNNER_TEMP", temporary.toString());
    variables.put("PROJECT", ".");
    variables.put("REPORTS", "reports");
    variables.putAll(inputs);
    return Running.start(script, temporary.resolve("output")).finish();
  }
}
