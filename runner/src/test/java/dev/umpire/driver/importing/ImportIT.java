package dev.umpire.driver.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.support.Folders;
import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportIT {
  private static final String IMPORTING = "Importing the project";
  private static final String PICTURE =
      "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='4'/>";

  @TempDir Path folder;

  private Game withSuite() {
    return Game.withUmpire(folder)
        .write("tests/a_test.gd", "extends UmpireTest\nfunc test_x(): pass\n");
  }

  private Game withPlugin(String members) {
    return withSuite()
        .settings("[editor_plugins]\nenabled=PackedStringArray(\"res://addons/bad/plugin.cfg\")\n")
        .write(
            "addons/bad/plugin.cfg",
            "[plugin]\nname=\"Bad\"\ndescription=\"\"\nauthor=\"\"\nversion=\"1\"\nscript=\"plugin.gd\"\n")
        .write("addons/bad/plugin.gd", "@tool\nextends EditorPlugin\n" + members);
  }

  @Test
  void aFreshCloneAndANewClassJustWork() throws IOException {
    Game game = Game.empty(folder);
    Folders.copy(Game.CHECKOUT.resolve("addons/umpire"), game.root().resolve("addons/umpire"));
    game.write("project.godot", "config_version=5\n[autoload]\nArt=\"*res://art.gd\"\n")
        .write("art.gd", "extends Node\nconst SHIP = preload('ship.svg')\n")
        .write("ship.svg", PICTURE.formatted(8))
        .write("broken.png", "not a picture")
        .write(
            "tests/a_test.gd",
            "extends UmpireTest\nfunc test_x(): assert_eq(Art.SHIP.get_width(), 8)\n");
    assertThat(game.test().assertExit(0).output()).contains(IMPORTING);

    Files.delete(game.root().resolve("art.gd.uid"));
    assertThat(game.test().assertExit(0).output()).doesNotContain(IMPORTING);

    game.write("ship.gd", "class_name Ship\nconst WIDTH = 8\n")
        .write("tests/a_test.gd", game.read("tests/a_test.gd").replace("8", "Ship.WIDTH"));
    assertThat(game.test().assertExit(0).output())
        .contains("the class Ship is new")
        .doesNotContain(IMPORTING);

    game.write("ship.gd", "class_name Ship\nconst WIDTH = 16\n")
        .write("ship.svg", PICTURE.formatted(16));
    assertThat(game.test().assertExit(0).output()).contains("ship.svg has changed");
  }

  @Test
  void anImportThatCrashesIsTriedOnOneThreadAndNamesItsFile() {
    Game game =
        withPlugin(
                """
                class Importer extends EditorImportPlugin:
                  func _get_importer_name(): return "bad"
                  func _get_visible_name(): return "bad"
                  func _get_recognized_extensions(): return ["level"]
                  func _get_save_extension(): return "res"
                  func _get_resource_type(): return "Resource"
                  func _get_import_options(_path, _preset): return []
                  func _import(_source, _save, _options, _variants, _files):
                    print("threads: ", ProjectSettings.get_setting("editor/import/use_multiple_threads"))
                    return OS.kill(OS.get_process_id())
                func _enter_tree(): add_import_plugin(Importer.new())
                """)
            .write("maps/cave.level", "");
    String settings = game.read("project.godot");

    Outcome outcome = game.test("--import").assertExit(1);

    assertThat(outcome.findings())
        .singleElement()
        .asString()
        .contains("The import failed on res://maps/cave.level, on one thread as well");
    assertThat(outcome.output()).contains("threads: false");
    assertThat(game.read("project.godot")).isEqualTo(settings);
  }

  @Test
  void anImportThatOnlyRepeatsItselfIsStuck() {
    Game game =
        withPlugin(
            """
            func _enter_tree():
              while ProjectSettings.get_setting("editor/import/use_multiple_threads"):
                print("one\\ntwo")
                OS.delay_msec(100)
            """);
    assertThat(game.test("--import", "--silence", "8").assertExit(0).output())
        .contains("only repeated itself for 8 s", "on one thread");
  }

  @Test
  void anAssetThatDoesNotDecodeIsNamedUntilItIsMended() {
    Game game = withSuite().write("ship.svg", "no picture");
    assertThat(game.test().assertExit(1).output())
        .contains("could not import 1 file: res://ship.svg");
    assertThat(game.test().assertExit(0).output())
        .contains("could not import 1 file: res://ship.svg")
        .doesNotContain(IMPORTING);

    game.write("ship.svg", PICTURE.formatted(8))
        .write(
            "tests/a_test.gd",
            "extends UmpireTest\nfunc test_x(): assert_eq(load('res://ship.svg').get_width(), 8)\n");
    assertThat(game.test().assertExit(0).output()).doesNotContain("could not import");
  }

  @Test
  void hasACopyOfTheUsersEditorSettingsAndLeavesTheProjectsAlone() {
    String users =
        """
        [gd_resource type="EditorSettings" format=3]
        [resource]
        filesystem/import/blender/blender_path = "/opt/mine"
        """;
    String file = "../config/godot/editor_settings-4.5.tres";
    Game game =
        withPlugin(
                """
                func _enter_tree():
                  push_warning(EditorInterface.get_editor_settings().get("filesystem/import/blender/blender_path").get_file())
                  ProjectSettings.set_setting("bad/visits", 1)
                  ProjectSettings.save()
                """)
            .write(file, users)
            .variable("XDG_CONFIG_HOME", folder.resolve("config").toString());
    String settings = game.read("project.godot");

    Outcome outcome = game.test("--import").assertExit(1);

    assertThat(outcome.findings()).singleElement().asString().endsWith("mine");
    assertThat(outcome.output())
        .contains("project.godot changed during the import, and was put back");
    assertThat(game.read("project.godot")).isEqualTo(settings);
    assertThat(game.read(file)).isEqualTo(users);
    assertThat(folder.resolve("config/godot").toFile().list()).hasSize(1);
  }

  @Test
  void runsASecondTimeOnlyForErrorsThatMayPassAway() {
    Game game =
        withPlugin(
                """
                func _enter_tree():
                  push_warning("No server")
                  var path = "res://passes.txt"
                  var before = FileAccess.get_file_as_string(path)
                  FileAccess.open(path, FileAccess.WRITE).store_string(before + "x")
                """)
            .write("passes.txt", "");
    // Nothing to import; then an asset, with a message that is known to last.
    assertThat(game.test("--import").findings()).singleElement().asString().endsWith("No server");
    game.write("a.svg", PICTURE.formatted(8));
    assertThat(game.test().findings()).singleElement().asString().endsWith("No server");
    assertThat(game.read("passes.txt")).isEqualTo("xx");

    game.write("b.svg", PICTURE.formatted(8))
        .write(
            "addons/bad/plugin.gd", game.read("addons/bad/plugin.gd") + "  load('res://b.svg')\n");
    assertThat(game.test().findings()).singleElement().asString().endsWith("No server");
    assertThat(game.read("passes.txt")).isEqualTo("xxxx");
  }

  @Test
  void namesAProjectThatCannotBeWritten() {
    // A file in the folder's place stops even a user who may write everywhere.
    Game game =
        withSuite()
            .settings("[application]\nconfig/use_hidden_project_data_directory=false\n")
            .write("godot", "");
    assertThat(game.test().assertExit(1).findings())
        .singleElement()
        .asString()
        .contains("must be imported", "godot cannot be written");
  }

  @Test
  void needsNoHome() {
    Game game = withSuite().write("a.svg", PICTURE.formatted(8));
    for (String name : List.of("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "GODOT_ENGINE_SLOTS")) {
      game.variable(name, null);
    }
    game.variable("UMPIRE_JAVA_OPTIONS", "-Duser.home=? -Djava.io.tmpdir=" + folder);
    assertThat(game.test().assertExit(0).output()).contains(IMPORTING);
    assertThat(game.root().toFile().list())
        .containsOnly(
            ".godot", ".umpire", "a.svg", "a.svg.import", "addons", "project.godot", "tests");
  }
}
