package dev.umpire.driver.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.support.Game;
import dev.umpire.support.Running;
import dev.umpire.support.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Starts from a project that real Godot has imported. */
class ImportCheckTest {
  private static final String PICTURE =
      "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'/>";

  @TempDir static Path shared;
  private static Game imported;
  private Game game;

  @BeforeAll
  static void importOnce() {
    imported =
        Game.empty(shared)
            .write("project.godot", "config_version=5\n")
            .write("hull.gd", "class_name Hull extends Node\n")
            .write("ship.gd", "class_name Ship extends Hull\n")
            .write("art é/a.svg", PICTURE);
    importWithGodot(imported);
  }

  private static void importWithGodot(Game game) {
    var importer =
        new ProcessBuilder(
            Template.godot(), "--headless", "--import", "--path", game.root().toString());
    Running.start(importer, game.root().resolveSibling("import.log")).finish().assertExit(0);
  }

  @BeforeEach
  void copy(@TempDir Path folder) {
    game = Game.copyOf(folder, imported.root());
    assertThat(reason()).isEmpty();
  }

  private ImportCheck check() {
    return new ImportCheck(GodotProject.at(game.root()).orElseThrow());
  }

  private String reason() {
    return check().reason().orElse("");
  }

  @Test
  void editsThatGodotNeedNotKnowOfAreNoReason() throws IOException {
    game.write("ship.gd", game.read("ship.gd") + "var speed = 1\n")
        .write("art é/a.svg", PICTURE)
        .write("plain.gd", "const A = '" + game.read("hull.gd.uid").strip() + "'")
        .write("plain.gd.uid", "uid://bcdefg");
    Files.delete(game.root().resolve("ship.gd.uid"));
    assertThat(reason()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "gun.gd, class_name Gun, the class Gun is new",
    "ship.gd, extends Hull, the class Ship has gone",
    "hull.gd, class_name Hull extends Node2D, the class Hull has another base",
    "ship.gd, class_name Ship extends Resource, the class Ship has another base",
    "ship.gd, @tool class_name Ship extends Hull, the class Ship has other annotations",
    "b.PNG, x, res://b.PNG is new",
    "art é/a.svg, <svg/>, res://art é/a.svg has changed",
    "x.gdextension, x, res://x.gdextension is new",
    ".godot/extension_list.cfg, res://y.gdextension, res://y.gdextension has gone"
  })
  void saysWhatIsStale(String file, String text, String expected) {
    game.write(file, text);
    assertThat(reason()).isEqualTo(expected);
  }

  @Test
  void anUnknownUidCountsOnceItIsUsed() {
    game.write("a.tscn", "[gd_scene format=3 uid=\"uid://bcdefg\"]");
    assertThat(reason()).isEmpty();
    game.write("user.gd", "const A = preload('uid://bcdefg')");
    assertThat(reason()).isEqualTo("Godot does not know the uid of res://a.tscn");
  }

  @Test
  void otherImportSettingsCount() {
    String settings = game.read("art é/a.svg.import");
    game.write("art é/a.svg.import", settings.replace("svg/scale=1.0", "svg/scale=2.0"));
    assertThat(reason()).endsWith("has other import settings");
  }

  @Test
  void whatAnImportDidNotCureIsNoReasonUntilItChanges() {
    game.write("model.blend", "x");
    check().imported(List.of());
    assertThat(check().notes()).singleElement().asString().contains("model.blend", "Blender");
    assertThat(reason()).isEmpty();
    game.write("model.blend", "longer");
    assertThat(reason()).isEqualTo("res://model.blend is new");
  }

  @Test
  void aModelIsNoReasonWhereBlenderIsTurnedOff() {
    game.write("model.blend", "x").settings("[filesystem]\nimport/blender/enabled=false");
    assertThat(reason()).isEmpty();
  }

  @Test
  void writesTheCachesAsTheEditorDoes(@TempDir Path other) throws IOException {
    Files.createDirectory(game.root().resolve("it's é"));
    for (String file : List.of("hull.gd", "hull.gd.uid")) {
      Files.move(game.root().resolve(file), game.root().resolve("it's é/" + file));
    }
    String hull = game.read("it's é/hull.gd.uid").strip();
    game.write("ship.gd", "extends Hull\n")
        .write(
            "a.tres",
            "[gd_resource type=\"Resource\" format=3 uid=\"uid://made_up\"]\n[resource]\n");
    Map<String, String> scripts =
        Map.of(
            "a/gun.gd", "@tool\n@icon('../art é/a.svg')\nclass_name gun extends '../ship.gd'\n",
            "a/zoé.gd", "\uFEFF@abstract\r\nextends Node2D\r\nclass_name Zoé\r\n",
            "a/two.gd", "extends Resource\nclass_name First\nclass_name Second\nextends Node\n",
            "a/bare.gd",
                "## Text\n@icon('res://a//./b.svg')\nclass_name _Bare\n@abstract class In:\n  pass\n",
            "a/user.gd",
                "class_name User extends 'res://ship.gd'\nconst A = ['uid://c0', '"
                    + hull
                    + "']\n");
    int number = 0;
    for (String path : scripts.keySet()) {
      game.write(path, scripts.get(path)).write(path + ".uid", "uid://c" + number++ + "\n");
    }
    Game reference = Game.copyOf(other, game.root());
    importWithGodot(reference);

    assertThat(check().needsEditor()).isFalse();
    check().writeCaches();

    String classes = ".godot/global_script_class_cache.cfg";
    assertThat(game.read(classes)).isEqualTo(reference.read(classes)).contains("Zoé");
    assertThat(UidCache.read(game.root().resolve(".godot/uid_cache.bin")))
        .isEqualTo(UidCache.read(reference.root().resolve(".godot/uid_cache.bin")))
        .containsValue("res://it's é/hull.gd");
    assertThat(reason()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "twin.gd, class_name Hull",
    "gun.gd, class_name Gun extends Hull.Inner",
    "gun.gd, class_name Gun extends Gun",
    "gun.gd, class_name Gun extends \"uid://c0\""
  })
  void leavesToTheEditorWhatOnlyItCanTell(String file, String text) throws IOException {
    Files.setLastModifiedTime(ClassCache.fileOf(check().project()), FileTime.fromMillis(0));
    game.write(file, text);
    assertThat(check().needsEditor()).isTrue();
  }

  @Test
  void leavesACacheOfAnotherFormatToTheEditor() {
    String cache = ".godot/global_script_class_cache.cfg";
    game.write(cache, game.read(cache).replace("\"icon\"", "\"new\": 1,\n\"icon\""));
    assertThat(reason()).isEmpty();
    game.write("gun.gd", "class_name Gun");
    assertThat(check().needsEditor()).isTrue();
  }

  @Test
  void namesPointersAndFontsThatAreNone() {
    String pointer = "version https://git-lfs.example/spec/v1\noid sha256:" + "ab".repeat(32);
    game.write("level.res", pointer + "\nsize 4711\n").write("title.ttf", "not a font");
    assertThat(check().notes())
        .satisfiesExactly(
            note -> assertThat(note).contains("LFS", "res://level.res"),
            note -> assertThat(note).contains("does not decode", "res://title.ttf"));
  }
}
