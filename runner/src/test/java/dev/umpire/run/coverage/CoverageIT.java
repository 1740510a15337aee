package dev.umpire.run.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import dev.umpire.support.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoverageIT {
  private static final String BAG =
      """
      class_name Bag
      func add():
      \treturn 1
      func drop():
      \treturn 2
      func sort():
      \treturn 3
      func count():
      \treturn 4
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"auto", "real"})
  void eachFormOfStatementHasItsExactLinesAndBranches(String clock) throws IOException {
    String forms =
        Files.readString(Game.CHECKOUT.resolve("runner/src/test/resources/coverage/forms.gd"));
    Game game =
        Game.withUmpire(folder)
            .settings(
                "[debug]\n"
                    + Stream.of(
                            "unsafe_method_access",
                            "unsafe_property_access",
                            "unsafe_call_argument",
                            "unsafe_cast",
                            "integer_division",
                            "standalone_expression")
                        .map(name -> "gdscript/warnings/" + name + "=2\n")
                        .collect(Collectors.joining()))
            .write("forms.gd", clock.equals("real") ? forms.replace("\n", "\r\n") : forms)
            .write(
                "tests/forms_test.gd",
                """
                extends UmpireTest
                func test_all():
                \tvar forms := Forms.new()
                \tvar values := [forms.health, forms.inline, forms.held.call(), Forms.Inner.twice(2), forms.conditions(9), forms.loops(), forms.arms({"key": 2}), forms.lambdas()]
                \tassert_eq(values, [3, 7, 2, 4, 5, 2, "pair", [4]])
                \tforms.waits()
                \tforms.went.emit()
                \tforms.partly_ignored()
                """);

    game.test("--lcov", "out.info", "--clock", clock).assertExit(0);

    Map<Integer, String> said = new TreeMap<>();
    List<String> lines = forms.lines().toList();
    for (int line = 0; line < lines.size(); line++) {
      Matcher mark = Pattern.compile("# ((?:ran|missed).*)").matcher(lines.get(line));
      if (mark.find()) {
        said.put(line + 1, mark.group(1));
      }
    }
    assertThat(linesOf(game.read("out.info"), "forms.gd")).isEqualTo(said);
    assertThat(game.read("out.info"))
        .contains(
            "FNDA:1,health.get",
            "FNDA:0,health.set",
            "FNDA:1,Inner.twice",
            "FNDA:0,_named",
            "FNDA:1,<lambda>\n",
            "FNDA:0,<lambda>#2",
            "FNDA:1,partly_ignored")
        .doesNotContain(",ignored", "tests/", "addons/");
  }

  @Test
  void everyLayerAddsItsShareAndMocksStillWork() {
    Game game =
        Game.with(folder, Template.UMPIRE, Template.GUT, Template.GDUNIT_6_2)
            .write("bag.gd", BAG)
            .write("unused.gd", "func never():\n\tpass\n")
            .write(
                "tests/a_test.gd",
                "extends GdUnitTestSuite\nfunc test_x():\n\tassert_int(spy(Bag.new()).add()).is_equal(1)\n\tassert_that(mock(Bag).sort()).is_null()\n")
            .write(
                "tests/test_b.gd",
                "extends GutTest\nfunc test_x():\n\tassert_eq(partial_double(Bag).new().drop(), 2)\n")
            .write(
                "tests/play_scenario.gd",
                "extends UmpireScenario\nconst UMPIRE_SCENE := \"\"\nfunc define(s: UmpireScenarioBuilder):\n\ts.client(\"A\", \"counts\", func(): Bag.new().count())\n")
            .write(
                "level.tscn",
                """
                [gd_scene format=3]

                [sub_resource type="GDScript" id="GDScript_a"]
                script/source = "extends Node
                func _ready():
                \tBag.new().sort()
                \tprint(\\"[TEST_RESULT] name=level passed=1 failed=0\\")
                \tget_tree().quit()
                func other():
                \tpass
                "

                [node name="Level" type="Node"]
                script = SubResource("GDScript_a")
                """)
            .write("umpire.toml", "[[scene]]\nname = \"level\"\nscene = \"res://level.tscn\"\n");

    game.test("--lcov", "out.info").assertExit(0);

    assertThat(linesOf(game.read("out.info"), "bag.gd"))
        .isEqualTo(Map.of(3, "ran", 5, "ran", 7, "ran", 9, "ran"));
    assertThat(linesOf(game.read("out.info"), "level.tscn"))
        .isEqualTo(Map.of(6, "ran", 7, "ran", 8, "ran", 10, "missed"));
    assertThat(linesOf(game.read("out.info"), "unused.gd")).isEqualTo(Map.of(2, "missed"));
  }

  @Test
  void shardsMergeUnchangedTestsKeepTheirShareAndTheMinimumIsHeld() {
    Game game = twoSuites();
    game.test("--coverage", "--min-coverage", "50", "--shard", "1/2", "--result", "1.json")
        .assertExit(0);
    game.test("--coverage", "--shard", "2/2", "--result", "2.json").assertExit(0);

    assertThat(
            game.umpire(
                    "merge", "1.json", "2.json", "--min-coverage", "50.1", "--cobertura", "c.xml")
                .assertExit(1)
                .output())
        .contains("50.0% of the lines ran, and --min-coverage asks for 50.1%");
    assertThat(game.read("c.xml"))
        .contains("lines-covered=\"2\" lines-valid=\"4\"", "filename=\"bag.gd\"");

    game.write("tests/a_test.gd", suite("sort"));
    Outcome outcome =
        game.test("--changed-only", "--lcov", "out.info", "--html", "r.html").assertExit(0);
    assertThat(outcome.statuses()).containsEntry("b_test.gd:test_x", "unchanged");
    assertThat(linesOf(game.read("out.info"), "bag.gd"))
        .isEqualTo(Map.of(3, "missed", 5, "ran", 7, "ran", 9, "missed"));
    assertThat(game.read("r.html")).contains("<li>tests/b_test.gd:test_x</li>", "class=\"missed\"");

    game.write(".umpire/coverage.json", "");
    assertThat(game.test("--changed-only", "--coverage").assertExit(0).output())
        .contains("50.0% of 4 lines");
  }

  @Test
  void aCrashLosesOnlyItsOwnCase() {
    Game game =
        twoSuites()
            .write(
                "tests/b_test.gd", suite("drop") + "func test_y(): OS.kill(OS.get_process_id())\n");

    assertThat(game.test("--coverage").assertExit(1).output()).contains("50.0% of 4 lines");
  }

  @Test
  void aScriptThatDoesNotCompileWithProbesRunsWithoutThem() {
    Game game =
        twoSuites()
            .write(
                "bag.gd",
                BAG
                    + "@warning_ignore(\"shadowed_global_identifier\")\nfunc fit(Engine: int):\n\treturn Engine\n")
            .write("typo.gd", "func oops():\n\treturn )\n");

    assertThat(game.test("--coverage").assertExit(0).output())
        .contains("Without coverage, for not compiling: res://bag.gd, res://typo.gd");
  }

  @Test
  void theLinesChangedSinceARevisionAreListed() throws Exception {
    Game game = twoSuites().write("umpire.toml", "[coverage]\nexclude = [\"tools/**\"]\n");
    for (String command :
        List.of("init -q", "add bag.gd", "-c user.name=a -c user.email=a@localhost commit -qm a")) {
      assertThat(
              new ProcessBuilder(("git " + command).split(" "))
                  .directory(game.root().toFile())
                  .start()
                  .waitFor())
          .isZero();
    }
    game.write("bag.gd", BAG.replace("1", "10").replace("3", "30"))
        .write("new one.gd", "func a():\n\tprint(1)\n\n\tprint(2)\n")
        .write("tools/tool.gd", "func a():\n\tpass\n");

    assertThat(game.test("--coverage-since", "HEAD").assertExit(0).output())
        .contains("bag.gd: 7\n", "new one.gd: 2-4\n")
        .doesNotContain("tool.gd");
    assertThat(game.test("--coverage-since", "nowhere").assertExit(2).output())
        .contains("'nowhere'");
  }

  private Game twoSuites() {
    return Game.withUmpire(folder)
        .write("bag.gd", BAG)
        .write("tests/a_test.gd", suite("add"))
        .write("tests/b_test.gd", suite("drop"));
  }

  private static String suite(String function) {
    return "extends UmpireTest\nfunc test_x(): assert_gt(Bag.new()." + function + "(), 0)\n";
  }

  private static Map<Integer, String> linesOf(String lcov, String file) {
    String record = lcov.substring(lcov.indexOf("SF:" + file + "\n")).split("end_of_record", -1)[0];
    Map<Integer, String> lines = new TreeMap<>();
    Pattern.compile("\nDA:(\\d+),(\\d+)")
        .matcher(record)
        .results()
        .forEach(
            line ->
                lines.put(
                    Integer.valueOf(line.group(1)), line.group(2).equals("0") ? "missed" : "ran"));
    Pattern.compile("BRDA:(\\d+),0,(\\d+),(.+)")
        .matcher(record)
        .results()
        .forEach(
            branch ->
                lines.merge(
                    Integer.valueOf(branch.group(1)),
                    (branch.group(2).equals("0") ? " " : "")
                        + (branch.group(3).matches("[-0]") ? 0 : 1),
                    String::concat));
    return lines;
  }
}
