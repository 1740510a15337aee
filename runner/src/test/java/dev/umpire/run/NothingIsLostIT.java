package dev.umpire.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.io.TextFiles;
import dev.umpire.process.Trees;
import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import dev.umpire.support.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is owed stays owed, and nothing of the user's is lost. */
class NothingIsLostIT {
  private static final String PASSES = "extends UmpireTest\nfunc test_x(): assert_true(true)\n";

  @TempDir Path folder;

  @Test
  void projectSettingsThatASuiteSavesArePutBack() {
    Game game =
        Game.withUmpire(folder)
            .write(
                "tools/saver.gd",
                "static func save():\n\tProjectSettings.set_setting('autoload/Gone', '*res://gone.gd')\n\tProjectSettings.save()\n")
            .write(
                "tests/a_test.gd",
                "extends UmpireTest\nfunc test_x(): load(\"res://tools/\" + \"saver.gd\").save()\n");
    String before = game.read("project.godot");

    assertThat(game.test().assertExit(0).output()).contains("yours was put back");

    assertThat(game.read("project.godot")).isEqualTo(before);
    assertThat(game.read(".umpire/project.godot.saved")).contains("gone.gd");
  }

  @Test
  void failedTakesWhatARedRunNeverReachedAndWhatItFailedOutside() {
    Game game =
        Game.withUmpire(folder)
            .write("tests/a_test.gd", PASSES + "func test_leaks(): Object.new()\n")
            .write(
                "umpire.toml",
                """
                [[build]]
                name = "make"
                run = ["test", "-f", "mended"]
                [[command]]
                name = "import-check"
                run = ["true"]
                after = ["make"]
                """);
    game.test().assertExit(1);
    game.write("mended", "");
    assertThat(game.test("--failed").assertExit(1).statuses())
        .containsKeys("import-check", "a_test.gd:test_x");
    game.test("--failed").assertExit(1).assertFindingsStartWith("leak -");
    game.write("tests/a_test.gd", PASSES);
    assertThat(game.test("--failed").assertExit(0).statuses()).containsOnlyKeys("a_test.gd:test_x");
    assertThat(game.test("--failed").assertExit(0).statuses()).isEmpty();
  }

  @Test
  void aSkipIsNeverKeptAsAPass() {
    Game game =
        Game.withUmpire(folder)
            .write("tests/a_test.gd", PASSES)
            .write("tests/b_test.gd", PASSES + "func test_y(): skip(\"not here\")\n");
    game.test().assertExit(0);
    game.test("--changed-only").assertExit(0);
    assertThat(game.test("--changed-only").assertExit(0).statuses())
        .isEqualTo(
            Outcome.table(
                "a_test.gd:test_x unchanged\nb_test.gd:test_x passed\nb_test.gd:test_y skipped"));
  }

  @Test
  void aBuildWithNoKnownProductsRunsAndACommandMayBeCalledImport() {
    Game game =
        Game.empty(folder)
            .write("source", "1")
            .write(
                "umpire.toml",
                """
                [[build]]
                name = "make"
                run = ["cp", "source", "made"]
                inputs = ["source"]
                [[command]]
                name = "import"
                run = ["true"]
                after = ["make"]
                """);
    assertThat(game.test().assertExit(0).statuses()).containsOnlyKeys("import");
    Trees.delete(game.root().resolve("made"));
    game.test().assertExit(0);
    assertThat(game.root().resolve("made")).exists();
  }

  @Test
  void shardsOfDifferentDataDoNotMergeAndOneThatFailsToStartLeavesNoResult() {
    Game game =
        Game.withUmpire(folder)
            .write("tests/a_test.gd", PASSES)
            .write("tests/b_test.gd", PASSES)
            .write("data/items.json", "[1]");
    game.umpire("test", "--shard", "1/2", "--result", "1.json").assertExit(0);
    game.umpire("test", "--shard", "2/2", "--result", "2.json").assertExit(0);
    game.umpire("merge", "1.json", "2.json").assertExit(0);
    game.write("data/items.json", "[2]")
        .umpire("test", "--shard", "2/2", "--result", "2.json")
        .assertExit(0);
    assertThat(game.umpire("merge", "1.json", "2.json").assertExit(1).output())
        .contains("the same code");
    game.umpire("test", "--shard", "1/2", "--result", "1.json", "--godot", "/no/such/godot")
        .assertExit(2);
    assertThat(game.root().resolve("1.json")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--result", "--junit", "--html"})
  void aReportReplacesOnlyAReport(String flag) {
    Game game =
        Game.empty(folder).write("umpire.toml", "[[command]]\nname = \"c\"\nrun = [\"true\"]\n");
    for (String text :
        List.of(
            "{\"schema\": 1, \"levels\": []}",
            "<!doctype html><title>My game</title>",
            "<?xml version=\"1.0\"?><map/>")) {
      assertThat(game.write("mine", text).umpire("test", flag, "mine").assertExit(2).output())
          .contains("is not a report");
      assertThat(game.read("mine")).isEqualTo(text);
    }
    game.umpire("test", flag, "report").assertExit(0);
    game.umpire("test", flag, "report").assertExit(0);
  }

  @Test
  void noProcessGetsThePlayersSavesAndNoEngineTheHomeFolder() throws IOException {
    Path home = Files.createDirectories(folder.resolve("home"));
    Path data = Files.createDirectories(home.resolve(".local/share"));
    TextFiles.replace(data.resolve("godot/app_userdata/game/slot"), "80 hours");
    TextFiles.replace(data.resolve("godot/export_templates/linux"), "");
    TextFiles.replace(data.resolve("Keep/slot"), "80 hours");
    String script =
        "cd $XDG_DATA_HOME && test -f godot/export_templates/linux && mkdir -p Keep godot/app_userdata/game && echo new | tee Keep/slot godot/app_userdata/game/slot";
    Game game =
        Game.withUmpire(folder)
            .variable("HOME", home.toString())
            .variable("XDG_DATA_HOME", null)
            .settings(
                "[application]\nconfig/use_custom_user_dir=true\nconfig/custom_user_dir_name=\"Keep\"\n")
            .write(
                "tests/a_test.gd",
                "extends UmpireTest\nfunc test_x(): FileAccess.open(OS.get_environment(\"HOME\") + \"/.mine\", FileAccess.WRITE).close()\n")
            .write(
                "umpire.toml",
                "[[build]]\nname = \"b\"\nrun = [\"sh\", \"-c\", \"%1$s\"]\n[[command]]\nname = \"c\"\nrun = [\"sh\", \"-c\", \"%1$s\"]\n"
                    .formatted(script));
    game.test().assertExit(0);
    assertThat(List.of(data.resolve("godot/app_userdata/game/slot"), data.resolve("Keep/slot")))
        .allSatisfy(save -> assertThat(save).hasContent("80 hours"));
    assertThat(home.resolve(".mine")).doesNotExist();
    assertThat(data.resolve("godot/export_templates/linux")).exists();
  }

  @Test
  void anInterruptedRepeatIsNotAPass() {
    Running run =
        Game.empty(folder)
            .write("umpire.toml", "[[command]]\nname = \"c\"\nrun = [\"true\"]\n")
            .start("test", "--repeat", "100000");
    Running.await("a round has passed", () -> run.output().contains("Round 2"));
    run.process().destroy();
    run.finish().assertExit(130);
  }

  @Test
  void aSignalEndsUmpireEvenWhileItIsStuckOnAFile() throws Exception {
    Game game =
        Game.empty(folder).write("umpire.toml", "[[command]]\nname = \"c\"\nrun = [\"true\"]\n");
    new ProcessBuilder("mkfifo", folder.resolve("nobody-reads").toString()).start().waitFor();
    Running run = game.start("test", "--junit", folder.resolve("nobody-reads").toString());
    Running.await(
        "it writes its reports",
        () -> Files.exists(game.root().resolve(".umpire/last-result.json")));
    run.process().destroy();
    run.finish().assertExit(130);
  }

  @Test
  void anInternalErrorHasAnExitCodeOfItsOwn() {
    Outcome outcome =
        Game.empty(folder)
            .write("umpire.toml", "# " + "x".repeat(60_000_000))
            .variable("UMPIRE_JAVA_OPTIONS", "-Xmx40m")
            .umpire("test");
    assertThat(outcome.output()).contains("Internal error");
    assertThat(outcome.exit()).isEqualTo(70);
  }
}
