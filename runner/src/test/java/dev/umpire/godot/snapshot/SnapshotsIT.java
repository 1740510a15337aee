package dev.umpire.godot.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import dev.umpire.support.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotsIT {
  private static final String UPDATE = "--update-snapshots";
  private static final String SHOP = "tests/shop_test.gd";
  private static final String STOCK = "tests/shop_test.snapshots/test_stock.txt";

  @TempDir Path folder;

  /** The manual's blocks that start with their file's name. */
  private static String example(String file) throws IOException {
    Map<String, String> blocks =
        Pattern.compile("(?s)```\\w+\n# (tests/\\S+)\n(.*?)```")
            .matcher(Files.readString(Game.CHECKOUT.resolve("docs/snapshots.md")))
            .results()
            .collect(Collectors.toMap(block -> block.group(1), block -> block.group(2)));
    return blocks.get(file);
  }

  private static List<Path> pictures(Game game) throws IOException {
    try (Stream<Path> files = Files.walk(game.root().resolve("tests"))) {
      return files.filter(file -> file.toString().contains(".png")).sorted().toList();
    }
  }

  @Test
  void theFirstExampleIsWrittenThenHeldAndItsChangesAreShown() throws IOException {
    Game game = Game.withUmpire(folder).write(SHOP, example(SHOP));
    assertThat(game.test().assertExit(1).findings())
        .hasSize(2)
        .allMatch(finding -> finding.contains("is missing. umpire test " + UPDATE));
    assertThat(game.root().resolve("tests/shop_test.snapshots")).doesNotExist();

    assertThat(game.test(UPDATE).assertExit(0).output()).contains("Wrote the snapshot " + STOCK);
    assertThat(game.read(STOCK)).isEqualTo(example(STOCK));

    game.write(STOCK, "\uFEFF" + example(STOCK).replace("\n", "\r\n"));
    assertThat(game.test().assertExit(0).output()).doesNotContain("Stale", "mport");
    assertThat(pictures(game)).hasSize(1);

    game.write(SHOP, example(SHOP).replace("1.5", "2.5").replace("(40, 40)", "(44, 40)"));
    Outcome changed = game.test("--junit", "../j.xml", "--html", "../r.html").assertExit(1);
    for (String report : List.of(changed.output(), game.read("../j.xml"))) {
      assertThat(report)
          .containsPattern("- +\"price\": 1.5")
          .containsPattern("\\+ +\"price\": 2.5")
          .containsPattern("test_counter.png differs in \\d+ pixels, from \\(40, 40\\)")
          .containsSubsequence("difference.png", "expected.png", "actual.png");
    }
    assertThat(game.read("../r.html"))
        .contains("class=\"code diff\"")
        .containsPattern("<img src=\"data:image/png[^\"]+\" alt=\"test_counter: difference\"")
        .contains("alt=\"test_counter: expected\"", "alt=\"test_counter: actual\"");

    Path renderer = pictures(game).getFirst().getParent();
    Files.move(renderer, renderer.resolveSibling("forward_plus-vulkan-other"));
    game.write(SHOP, example(SHOP));
    assertThat(game.test().assertExit(1).output())
        .contains("test_counter.png is missing", "There is one from: forward_plus-vulkan-other")
        .doesNotContain("Stale");
  }

  @Test
  void gdUnitAndGutTakeThemByCaseAndRow() throws IOException {
    String gdUnit =
        """
        extends GdUnitTestSuite
        const Looks = preload("res://looks.gd")
        func test_rows(n: int, _test_parameters := [[1], [2]]):
        \tUmpireSnapshot.assert_value(self, n * 10)
        func test_drawn():
        \tvar box: ColorRect = auto_free(ColorRect.new())
        \tbox.size = Vector2(10, 10)
        \tadd_child(box)
        \tawait Looks.check(self)
        """;
    String gut =
        """
        extends GutTest
        class TestInner extends GutTest:
        \tfunc test_rows(n = use_parameters([1, 2])):
        \t\tUmpireSnapshot.assert_value(self, n * 10, "Ten fold")
        """;
    Game game =
        Game.with(folder, Template.UMPIRE, Template.GDUNIT_6_2, Template.GUT)
            .write("looks.gd", "static func check(t):\n\tawait UmpireSnapshot.assert_picture(t)\n")
            .write("tests/a_test.gd", gdUnit)
            .write("tests/test_b.gd", gut)
            .write("tests/test_hud.gd", example("tests/test_hud.gd"));
    game.test(UPDATE).assertExit(0);
    assertThat(game.read("tests/a_test.snapshots/test_rows-1.txt")).isEqualTo("20\n");
    assertThat(game.read("tests/test_b.snapshots/TestInner.test_rows-0--ten-fold.txt"))
        .isEqualTo("10\n");

    game.write("tests/a_test.gd", gdUnit.replace("[2]]", "[3]]").replace("10, 10", "11, 10"));
    game.write("tests/test_b.gd", gut.replace("[1, 2]", "[5, 2]"));
    Outcome changed = game.test().assertExit(1);
    assertThat(changed.statuses())
        .as(changed.output())
        .isEqualTo(
            Outcome.table(
                """
                a_test.gd:test_rows:0 passed
                a_test.gd:test_rows:1 failed
                a_test.gd:test_drawn failed
                test_b.gd:TestInner.test_rows:0 failed
                test_b.gd:TestInner.test_rows:1 passed
                test_hud.gd:test_hud passed
                """));
    assertThat(changed.output()).contains("differs in 10 pixels").doesNotContain("Stale");
  }

  @Test
  void eachRoleOfAScenarioHasItsOwn() throws IOException {
    String file = "tests/lobby_scenario.gd";
    String players = "tests/lobby_scenario.snapshots/server--players.txt";
    Game game = Game.withUmpire(folder).write(file, example(file));
    game.write("tests/lobby_scenario.snapshots/B--old.txt", "1\n");
    assertThat(game.test(UPDATE).assertExit(0).output())
        .contains("Wrote the snapshot " + players, "A--lobby.png")
        .containsOnlyOnce("Stale")
        .contains("nothing takes: tests/lobby_scenario.snapshots/B--old.txt");
    assertThat(game.read(players)).isEqualTo("[\n  \"A\",\n]\n");

    game.write(players, "[]\n");
    assertThat(game.test().assertExit(1).findings())
        .singleElement()
        .asString()
        .contains("server", "differs from line 1");
  }

  @Test
  void spellsValuesStablyCountsThemAsInputsAndNamesTheStale() {
    String suite =
        """
        extends UmpireTest
        class Hero:
        \tvar level = 3
        \tvar friend
        \tvar _cache = randi()
        func test_all():
        \tvar hero = Hero.new()
        \thero.friend = hero
        \tvar room = spawn(Node2D.new())
        \troom.position = Vector2(0.1 + 0.2, -0.0000001)
        \troom.add_child(Node.new())
        \tvar loop = []
        \tloop.append(loop)
        \tUmpireSnapshot.assert_value(self, {"s": "50%\\r\\n", 10: hero, 9: room, "f": [1.0 / 3, -0.0, INF], "l": loop})
        \tloop.clear()
        \thero.friend = null
        func test_text():
        \tUmpireSnapshot.assert_value(self, "a\\r\\nb\\n")
        func test_long(_n, _rows := [[1]]):
        \tUmpireSnapshot.assert_value(self, range(5000))
        """;
    String kept = "tests/a_test.snapshots/";
    Game game = Game.withUmpire(folder).write("tests/a_test.gd", suite);
    game.test(UPDATE).assertExit(0);
    assertThat(game.read(kept + "test_all.txt"))
        .isEqualTo(
            """
            {
              9: Node2D {
                position: Vector2(0.3, 0),
                Node {},
              },
              10: RefCounted {
                friend: <RefCounted>,
                level: 3,
              },
              "f": [
                0.33333,
                0.0,
                inf,
              ],
              "l": [
                ...,
              ],
              "s": "50%\\r\\n",
            }
            """);

    List<String> stale = List.of("test_gone.txt", "test_text--old.txt", "test_long-1.txt");
    stale.forEach(file -> game.write(kept + file, "1\n"));
    game.write("tests/gone_test.snapshots/.gdignore", "");
    String output = game.test("--changed-only").assertExit(0).output();
    assertThat(output.lines().filter(line -> line.contains("Stale"))).as(output).hasSize(4);
    assertThat(output).contains(stale).contains("whose test is gone: tests/gone_test.snapshots");
    assertThat(game.test("--changed-only").assertExit(0).output()).contains("unchanged");

    game.write(
        kept + "test_long-0.txt", game.read(kept + "test_long-0.txt").replace(" 3500,", " 77,"));
    assertThat(game.test("--changed-only").assertExit(1).output())
        .contains("differs from line 3502")
        .containsPattern("- +77,")
        .containsPattern("\\+ +3500,");
  }

  @Test
  void toleratesOnlyWhatItIsToldTo() {
    String suite =
        """
        extends UmpireTest
        const CHANGED = false
        func test_options(options, _rows := [
        \t[{}], [{"tolerance": 0.1}], [{"tolerance": 0.09}], [{"pixels": 4}], [{"pixels": 3}],
        \t[{"mask": [Rect2i(2, 2, 2, 2)]}], [{"mask": [Rect2(2, 2, 1, 2)]}],
        ]):
        \tvar image = Image.create_empty(8, 8, false, Image.FORMAT_RGB8)
        \timage.fill_rect(Rect2i(2, 2, 2, 2), Color8(0, 25 if CHANGED else 0, 0))
        \tawait UmpireSnapshot.assert_picture(self, "", options.merged({"of": image}))
        func test_size():
        \tawait UmpireSnapshot.assert_picture(self, "", {"of": Image.create_empty(8, 9 if CHANGED else 8, false, Image.FORMAT_L8)})
        func test_stretched(mode, _rows := [[Window.CONTENT_SCALE_MODE_VIEWPORT], [Window.CONTENT_SCALE_MODE_CANVAS_ITEMS]]):
        \tget_tree().root.content_scale_mode = mode
        \tget_tree().root.content_scale_size = get_tree().root.size / 2
        \tvar box = spawn(ColorRect.new())
        \tbox.position = Vector2(100, 100)
        \tbox.size = Vector2(20, 20)
        \tbox.color = Color.RED if CHANGED else Color.BLUE
        \tawait UmpireSnapshot.assert_picture(self, "", {"mask": [box]})
        """;
    Game game = Game.withUmpire(folder).write("tests/a_test.gd", suite);
    game.test(UPDATE).assertExit(0);
    game.write("tests/a_test.gd", suite.replace("= false", "= true"));
    Outcome changed = game.test().assertExit(1);
    changed.assertFindingsStartWith(
        """
        assertion a_test.gd:test_options:0:
        assertion a_test.gd:test_options:2:
        assertion a_test.gd:test_options:4:
        assertion a_test.gd:test_options:6:
        assertion a_test.gd:test_size:
        """);
    assertThat(changed.output())
        .contains("4 pixels, from (2, 2) to (3, 3)", "is 8 by 8 pixels, but the picture is 8 by 9");
  }

  @Test
  void misuseFailsEvenWhileUpdating() {
    Game game =
        Game.withUmpire(folder)
            .write(
                "tests/a_test.gd",
                """
                extends UmpireTest
                func after():
                \tUmpireSnapshot.assert_value(self, 1)
                func test_unawaited():
                \tUmpireSnapshot.assert_picture(self)
                func test_twice():
                \tUmpireSnapshot.assert_value(self, 1)
                \tUmpireSnapshot.assert_value(self, 2)
                func test_name():
                \tUmpireSnapshot.assert_value(self, 1, "../up")
                func test_option():
                \tawait UmpireSnapshot.assert_picture(self, "", {"masks": []})
                func test_mask():
                \tawait UmpireSnapshot.assert_picture(self, "", {"mask": ["Nothing"]})
                func test_null():
                \tawait UmpireSnapshot.assert_picture(self, "", {"of": null})
                """);
    Outcome misused = game.test(UPDATE).assertExit(1);
    assertThat(misused.output()).contains("rerun:").doesNotContainPattern("rerun:.*" + UPDATE);
    misused.assertFindingsStartWith(
        """
            invalid-test -: A snapshot belongs to a case
            invalid-test a_test.gd:test_unawaited: The picture was not awaited
            assertion a_test.gd:test_twice: The snapshot tests/a_test.snapshots/test_twice.txt differs from line 1. It was taken before
            invalid-test a_test.gd:test_name: A snapshot cannot be named '../up'
            invalid-test a_test.gd:test_option: A picture has no option 'masks'
            invalid-test a_test.gd:test_mask: The picture cannot be taken: no control matches the mask 'Nothing'
            invalid-test a_test.gd:test_null: The picture cannot be taken: 'of' must be
            """);
    assertThat(game.test(UPDATE, "--remote", "grpc://127.0.0.1:1").assertExit(2).output())
        .contains(UPDATE + " cannot go with --remote");
    assertThat(game.test(UPDATE, "--repeat", "2").assertExit(2).output())
        .contains(UPDATE + " cannot go with --repeat");
  }
}
