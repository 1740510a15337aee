package dev.umpire.addon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import dev.umpire.support.Running;
import dev.umpire.support.Template;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExampleGameIT {
  @Test
  void aPictureCatchesAButtonMovedByFourPixels(@TempDir Path folder) {
    Game game = Game.copyOf(folder, Game.CHECKOUT.resolve("examples/lantern-keep"));
    String suite = "tests/player/title_screen_test.gd";
    assertThat(game.test(suite).assertExit(0).statuses().values()).containsExactly("passed");

    // Its container would undo a move made in the scene.
    game.write(
        "ui/menu.gd",
        game.read("ui/menu.gd")
            + "\n\nfunc _process(_delta: float) -> void:\n\t%Quit.position.x = %Coop.position.x + 4\n");
    Outcome moved = game.test(suite).assertExit(1);
    assertThat(moved.findings())
        .singleElement()
        .asString()
        .containsPattern("test_looks_the_same--menu.png differs in \\d+ pixels");
    assertThat(moved.output()).contains("difference.png", "expected.png", "actual.png");
  }

  @Test
  void passesInEveryLayerAndExportsNoTest(@TempDir Path folder) throws IOException {
    Game game = Game.copyOf(folder, Game.CHECKOUT.resolve("examples/lantern-keep"));
    Outcome outcome = game.test().assertExit(0);
    assertThat(outcome.statuses())
        .containsKeys(
            "dialog-links",
            "unit/inventory_test.gd:test_takes_all_or_nothing",
            "game/lanterns_test.gd:test_needs_oil",
            "save-and-load",
            "player/title_screen_test.gd:test_looks_the_same",
            "player/warden_test.gd:test_gives_a_flask");
    assertThat(outcome.statuses().values()).containsOnly("passed");
    assertThat(outcome.output()).doesNotContain("not judged");

    game.write(
        "export_presets.cfg",
        """
        [preset.0]
        name="Linux"
        platform="Linux"
        runnable=true
        export_filter="all_resources"
        include_filter=""
        exclude_filter=""
        [preset.0.options]
        binary_format/embed_pck=false
        """);
    Path pack = folder.resolve("game.zip");
    var export =
        new ProcessBuilder(
            Template.godot(),
            "--headless",
            "--path",
            game.root().toString(),
            "--export-pack",
            "Linux",
            pack.toString());
    Running.start(export, folder.resolve("export.log")).finish().assertExit(0);
    try (var zip = new java.util.zip.ZipFile(pack.toFile())) {
      assertThat(zip.stream().map(java.util.zip.ZipEntry::getName))
          .contains("core/inventory.gdc")
          .noneMatch(name -> name.contains("tests/") || name.contains("umpire"));
    }
  }
}
