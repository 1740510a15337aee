package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.process.Trees;
import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import dev.umpire.support.Running;
import dev.umpire.support.Template;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadInputIT {
  private static final String SUITE = "extends UmpireTest\nfunc test_jump(): pass\n";

  @TempDir Path folder;

  private static void assertRefused(Outcome outcome, String... words) {
    assertThat(outcome.assertExit(2).output()).contains(words).hasLineCount(2);
  }

  @Test
  void aWrongSetUpIsNamedWithItsNextStep() {
    Game game = Game.withUmpire(folder).write("tests/player_test.gd", SUITE);

    assertRefused(game.umpire("test", "--engins", "2"), "--engins", "--engines");
    assertRefused(game.umpire("test", "--engines", "none"), "--engines needs a whole number");
    assertRefused(game.umpire("tset"), "tset", "test");
    assertThat(game.test("player_tset").assertExit(2).output())
        .contains("player_tset", "player_test");
    assertRefused(game.variable("GODOT_PATH", "/no/godot").test(), "GODOT_PATH", "/no/godot");
    assertRefused(Game.empty(folder.resolve("bare")).umpire("test"), "project.godot");
  }

  @Test
  void anUnsupportedFrameworkIsRefused() {
    Game game =
        Game.with(folder, Template.GDUNIT_6_2)
            .write("tests/a_test.gd", "extends GdUnitTestSuite\nfunc test_a():\n\tpass\n");
    game.write(
        "addons/gdUnit4/plugin.cfg",
        game.read("addons/gdUnit4/plugin.cfg").replace("6.2.0", "5.0.4"));
    Trees.delete(game.root().resolve("addons/gdUnit4/src/core/hooks"));

    assertRefused(game.test(), "5.0.4", "gdUnit4 6");
  }

  @Test
  void spacesAndAccentsInPathsWork() {
    Game game =
        Game.withUmpire(folder.resolve("Zoë's jeux"))
            .variable("LC_ALL", "C")
            .write("tests/épée rouillée/saut test.gd", "\uFEFF" + SUITE.replace("\n", "\r\n"));

    assertThat(game.test("tests/épée rouillée").assertExit(0).statuses())
        .containsOnlyKeys("épée rouillée/saut test.gd:test_jump");
  }

  @Test
  void aHugeScriptAndACycleAreRefusedByName() {
    Game game =
        Game.withUmpire(folder)
            .write("tests/huge_test.gd", SUITE + "#".repeat(11 << 20))
            .write("tests/hen_test.gd", "extends \"egg_test.gd\"\nfunc test_a(): pass\n")
            .write("tests/egg_test.gd", "extends \"hen_test.gd\"\n");

    assertThat(game.umpire("list").output())
        .contains("huge_test.gd", "10 MB", "hen_test.gd", "egg_test.gd");
  }

  @Test
  void twoRunsShareAProjectAndAClosedPipeEndsNothing() throws IOException {
    Game game =
        Game.withUmpire(folder)
            .write("tests/a_test.gd", SUITE + "func test_fails(): fail(\"no\")\n");
    Running first = game.start("test");
    Running second = game.start("test");
    first.finish().assertExit(1);
    second.finish().assertExit(1);

    var builder =
        new ProcessBuilder(
            Game.LAUNCHER.toString(),
            "test",
            "--slots",
            folder.resolve("slots").toString(),
            game.root().toString());
    Process unheard = builder.redirectErrorStream(true).start();
    unheard.getInputStream().close();

    assertThat(unheard.onExit().join().exitValue()).isEqualTo(1);
    assertThat(game.test("--failed").assertExit(1).statuses())
        .containsOnlyKeys("a_test.gd:test_fails");
    assertThat(game.survivors()).isEmpty();
  }
}
