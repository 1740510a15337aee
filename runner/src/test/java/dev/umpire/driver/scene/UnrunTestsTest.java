package dev.umpire.driver.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.config.Options;
import dev.umpire.driver.Workspace;
import dev.umpire.model.Finding;
import dev.umpire.support.Game;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnrunTestsTest {
  private static final String UNIT = "tests/tests.manifest.json";
  private static final String MOD_TEST = "res://mods/talk/tests/BoxTests.cs";
  private static final String AUTOPLAY = "res://mods/talk/test_suites/autoplay/src/Driver.cs";
  private static final String MENU = "res://mods/talk/test_suites/menu/src/Driver.cs";

  private Game game;

  @BeforeEach
  void aProject(@TempDir Path folder) {
    game =
        Game.empty(folder)
            .write("project.godot", "")
            .write("launcher.tscn", "")
            .write(
                UNIT,
                "{\n\"unit\": {\"project\": \"tests/Core/Core.csproj\"}, \"integration\": []}")
            .write("mods/.gdignore", "")
            .write("mods/talk/test_suites/menu/.gdignore", "")
            .write("mods/talk/test_suites/README.md", "")
            .write(
                "mods/talk/manifest.json",
                """
                \uFEFF{"id": "dialog", "test_suites": [{"id": "autoplay", "activate": ["--choices="]}]}
                """)
            .write("mods/talk/tests/BoxTests.cs", "class Box {\r\n  [ModTest(\"box/opens\")]\r\n}")
            .write("mods/talk/tests/Stage.cs", "/// For [ModTest] cases.\nclass Stage {}")
            .write("mods/talk/test_suites/autoplay/src/Driver.cs", "")
            .write("mods/talk/test_suites/menu/src/Driver.cs", "");
  }

  private List<Finding> problems() {
    return new SceneDriver(new Workspace(Options.of(game.root()))).discover().problems();
  }

  private List<String> unrunWith(String arguments) {
    game.write(
        "umpire.toml",
        "[[scene]]\nname = \"a\"\nscene = \"launcher.tscn\"\nargs = [%s]\n".formatted(arguments));
    return problems().stream().map(Finding::file).toList();
  }

  @Test
  void eachIsNamedUntilASceneRunsIt() {
    assertThat(unrunWith("")).containsExactly(UNIT, MOD_TEST, AUTOPLAY, MENU);
    assertThat(unrunWith("'--run-tests', '--choices=1'")).containsExactly(UNIT, MENU);
    assertThat(unrunWith("'--run-tests', '--mod=dialog', '--itest=menu'"))
        .containsExactly(UNIT, AUTOPLAY);
    assertThat(unrunWith("'--run-tests', '--mod=other', '--itest=menu2', '--itest=autoplay'"))
        .containsExactly(UNIT, MOD_TEST, AUTOPLAY, MENU);
  }

  @Test
  void theLinesThatAreOfferedMendIt() {
    List<Finding> problems = problems();
    assertThat(problems.getFirst().message()).contains("tests/Core/Core.csproj was not run");
    assertThat(problems.getFirst().line()).isEqualTo(2);

    String offered = String.join("\n", problems.stream().map(Finding::detail).toList());
    game.write("umpire.toml", offered.replace("THE_SCENE_THAT_STARTS_THE_GAME", "launcher"));

    assertThat(problems()).isEmpty();
  }

  @Test
  void aFolderThatIsNotSearchedIsLeftAlone() {
    game.settings(
        "[umpire]\ntests/not_searched=PackedStringArray(\"res://mods/talk/test_suites\")");

    assertThat(unrunWith("")).containsExactly(UNIT, MOD_TEST);
  }

  @Test
  void aDamagedModManifestIsNamed() {
    game.write("mods/talk/manifest.json", "{");

    assertThat(unrunWith("")).containsExactly(UNIT, "res://mods/talk/manifest.json");
  }
}
