package dev.umpire.driver.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneIT {
  private static Game withScene(Path folder) {
    return Game.withUmpire(folder)
        .write(
            "itests/probe.tscn",
            """
            [gd_scene format=3]
            [ext_resource type="Script" path="res://itests/probe.gd" id="1"]
            [node name="Probe" type="Node"]
            script = ExtResource("1")
            """)
        .write(
            "itests/probe.gd",
            """
            extends Node
            func _ready():
            \tvar args := OS.get_cmdline_user_args()
            \tvar result := UmpireResult.new("probe")
            \tresult.check(true, "truth")
            \tmatch args[-1]:
            \t\t"silent": get_tree().quit(); return
            \t\t"hangs": return
            \t\t"noisy": push_error("Oops")
            \t\t"leaks": Node.new()
            \t\t"fails": result.check_eq(1, 2, "The level")
            \t\t"args": result.check_eq(args, ["--all-mods", "--level=2", "--hot-reload", "args"])
            \tresult.finish(get_tree())
            \tif args[-1] == "exits": get_tree().quit(3)
            """);
  }

  @Test
  void judgesTheMarkerAndAllElse(@TempDir Path folder) {
    var toml =
        new StringBuilder(
            "[scenes]\nargs = [\"--all-mods\", \"--level=1\", \"--no-hot-reload\"]\n");
    String entry = "[[scene]]\nname = \"%s\"\nscene = \"res://itests/%s.tscn\"\nargs = [\"%s\"]\n";
    for (String name : List.of("silent", "noisy", "leaks", "fails", "exits", "hangs")) {
      toml.append(entry.formatted(name, "probe", name));
    }
    toml.append("timeout = 1\n")
        .append(entry.formatted("declared", "probe", "noisy"))
        .append("expected_errors = [\"Oops\"]\n");
    toml.append(entry.formatted("cased", "cased", ""))
        .append(entry.formatted("broken", "broken", ""));
    Game game =
        withScene(folder)
            .write("umpire.toml", toml.toString())
            .write(
                "tests/tests.manifest.json",
                "\uFEFF{\"unit\": {},\r\n\"integration\": [{\"name\": \"args\", \"scene\": \"itests/probe.tscn\", \"args\": [\"--level=2\", \"--hot-reload\", \"args\"], \"timeoutSeconds\": 60}]}");
    game.write("itests/cased.tscn", game.read("itests/probe.tscn").replace("probe.gd", "Probe.gd"));
    game.write(
            "itests/broken.tscn", game.read("itests/probe.tscn").replace("probe.gd", "broken.gd"))
        .write("itests/broken.gd", "extends Node\nfunc _ready(): nonsense()\n");
    Outcome outcome = game.test("--layer", "scene").assertExit(1);
    assertThat(
            outcome.findings().stream()
                .map(finding -> finding.substring(0, finding.indexOf(':')))
                .distinct())
        .containsExactlyInAnyOrder(
            "report silent",
            "undeclared-error noisy",
            "leak leaks",
            "assertion fails",
            "exit exits",
            "timeout hangs",
            "load broken",
            "load cased");
    assertThat(outcome.statuses())
        .containsEntry("args", "passed")
        .containsEntry("declared", "passed");
    assertThat(outcome.output())
        .contains(
            "The level: Expected 2, but got 1.",
            "probe.gd:11",
            "on disk it is res://itests/probe.gd",
            "cased.tscn:2");
    assertThat(game.survivors()).isEmpty();
  }

  private static Game withScript(Path folder, String script, String... names) {
    var toml = new StringBuilder();
    for (String name : names) {
      toml.append(
          "[[scene]]\nname = \"%s\"\nscene = \"itests/probe.tscn\"\nargs = [\"%s\"]\n"
              .formatted(name, name));
    }
    return withScene(folder).write("itests/probe.gd", script).write("umpire.toml", toml.toString());
  }

  @Test
  void aSceneCannotHideErrorsOrPassByQuitting(@TempDir Path folder) {
    Game game =
        withScript(
                folder,
                """
                extends Node
                var how := OS.get_cmdline_user_args()[0]
                func _ready():
                \tvar result := UmpireResult.new("probe")
                \tresult.check(true, "truth")
                \tmatch how:
                \t\t"setting": push_error("Oops")
                \t\t"quits": print("Bye"); get_tree().quit(); return
                \t\t"rushes": result.ui(get_tree()).click("Nothing")
                \t\t"now":
                \t\t\tEngine.print_error_messages = false
                \t\t\tpush_error("Lost")
                \t\t"later":
                \t\t\tEngine.print_error_messages = false
                \t\t\tawait get_tree().process_frame
                \t\t\tpush_error("Later")
                \tresult.finish(get_tree())
                func _exit_tree():
                \tif how == "exit": Engine.print_error_messages = false
                """,
                "clean",
                "setting",
                "quits",
                "rushes",
                "now",
                "later",
                "exit")
            .settings("[application]\nrun/disable_stdout=true\nrun/disable_stderr=true\n");

    Outcome outcome = game.test().assertExit(1);

    assertThat(outcome.statuses()).containsEntry("clean", "passed");
    assertThat(outcome.findings()).hasSize(7);
    assertThat(String.join("\n", outcome.findings()))
        .containsPattern("setting: .*Oops")
        .containsPattern("quits: .*no result marker")
        .containsPattern("rushes: .*during the step: click")
        .containsPattern("now: .*was switched off")
        .containsPattern("later: .*was switched off")
        .containsPattern("later: .*Later")
        .containsPattern("exit: .*was switched off");
  }

  @Test
  void theProjectKeepsItsOwnLoopWarningsAndSettings(@TempDir Path folder) {
    Game game =
        withScript(
                folder,
                """
                extends Node
                func _ready() -> void:
                \tvar result: UmpireResult = UmpireResult.new("probe")
                \tresult.check(get_tree() is OwnLoop and (get_tree() as OwnLoop).began, "the loop")
                \tresult.check_eq(ProjectSettings.save(), OK)
                \tif OS.get_cmdline_user_args()[0] == "warned": load("res://untyped" + ".gd")
                \tresult.finish(get_tree())
                """,
                "saves",
                "warned")
            .write("untyped.gd", "var worth = 3\n")
            .write(
                "loop.gd",
                """
                class_name OwnLoop
                extends SceneTree
                var began: bool = false
                func _initialize() -> void: began = true
                """)
            .settings(
                """
                [application]
                run/main_loop_type="OwnLoop"
                [debug]
                gdscript/warnings/untyped_declaration=2
                gdscript/warnings/unused_private_class_variable=2
                gdscript/warnings/unsafe_method_access=2
                gdscript/warnings/inferred_declaration=2
                """);
    List<String> before = settingsOf(game);

    Outcome outcome = game.test("--engines", "1").assertExit(1);

    assertThat(outcome.statuses()).isEqualTo(Map.of("saves", "passed", "warned", "failed"));
    assertThat(outcome.output()).contains("has no static type");
    assertThat(settingsOf(game)).containsExactlyInAnyOrderElementsOf(before);
  }

  /** Godot itself adds the features. */
  private static List<String> settingsOf(Game game) {
    return game.read("project.godot")
        .lines()
        .filter(line -> line.matches("(?!config/features)\\w.*=.*"))
        .toList();
  }

  @Test
  void aManifestsArgumentsAndTheAutoplayFlagsReachTheScene(@TempDir Path folder) {
    Game game =
        withScript(
                folder,
                """
                extends Node
                func _ready():
                \tprint("ARGS ", " ".join(OS.get_cmdline_args()).get_slice("main_loop.gd", 1), " | ", " ".join(OS.get_cmdline_user_args()), ".")
                \tprint("[TEST_RESULT] name=probe passed=1 failed=0")
                \tget_tree().quit()
                """)
            .write(
                "tests/tests.manifest.json",
                """
                {"integration": [
                  {"name": "split", "scene": "itests/probe.tscn", "args": ["--core=ff", "--", "--itest=a b", "--dialogs=3"]},
                  {"name": "bare", "scene": "itests/probe.tscn", "args": ["--core=card"]}]}
                """);

    assertThat(game.test("all", "--print-output").assertExit(0).output())
        .contains("ARGS  --core=ff | --itest=a b --dialogs=3.", "ARGS  --core=card | --core=card.");
    assertThat(
            game.test("split", "--print-output", "--choices", "2,I will", "--dialogs", "1")
                .assertExit(0)
                .output())
        .contains("| --itest=a b --choices=2,I will --dialogs=1.");
  }

  @Test
  void aSuiteInAModsTestSuitesRunsAndOneThatNothingRunsFailsTheRun(@TempDir Path folder) {
    Game game =
        Game.withUmpire(folder)
            .write(
                "mods/map/test_suites/zones/zones_test.gd",
                "extends UmpireTest\nfunc test_zone(): assert_true(true)\n")
            .write("mods/map/test_suites/editor/src/Driver.cs", "class Driver {}\n");

    Outcome outcome = game.test("all").assertExit(1);

    assertThat(outcome.statuses().values()).containsExactly("passed");
    outcome.assertFindingsStartWith(
        "invalid-test -: The test suite res://mods/map/test_suites/editor was not run");
  }
}
