package dev.umpire.driver.suite.find;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.config.Options;
import dev.umpire.model.UmpireException;
import dev.umpire.support.Game;
import dev.umpire.support.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FrameworkVersionTest extends FindingSuites {
  @BeforeEach
  void writeSuites() {
    game.write("tests/a.gd", "extends GdUnitTestSuite" + CASE)
        .write("tests/test_b.gd", "extends GutTest" + CASE);
  }

  @ParameterizedTest
  @ValueSource(strings = {Template.GDUNIT_6_0, Template.GDUNIT_6_2, Template.GUT})
  void acceptsARealOneWhateverItsPluginFileSays(String addon, @TempDir Path folder) {
    String name = addon.split("-")[0];
    String base = name.equals("gut") ? "GutTest" : "GdUnitTestSuite";
    game =
        Game.with(folder, addon)
            .write("addons/" + name + "/plugin.cfg", "[plugin]\nversion=\"4.0.0\"")
            .write("tests/test_a.gd", "extends " + base + CASE);
    options = Options.of(game.root());
    assertThat(find().tests()).hasSize(1);
    assertThat(find().notes()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          gut/utils.gd | static var Logger = 1 | does not compile on Godot 4.5 | GUT 9.6
          gut/gut.gd | func _init_run(): pass | lacks the _run_hook_script() | GUT 9.6
          gdUnit4/src/core/discovery/GdUnitTestCase.gd | static func from(a, b, c): pass | lacks the from() | gdUnit4 6.2
          gdUnit4/src/core/GdUnitSettings.gd | static func get_session_hooks() -> PackedStringArray: | version 5 | gdUnit4 6.2
          gdUnit4/src/core/GdUnitFileAccess.gd | var text = file.get_as_text(true) | on Godot 4.6 | gdUnit4 6.2
          """)
  void refusesOneThatCannotRun(String script, String source, String fault, String moveTo) {
    game.write("addons/" + script, "extends Node\n" + source);
    assertThatThrownBy(this::find)
        .hasMessageContaining(fault)
        .isInstanceOfSatisfying(
            UmpireException.class, e -> assertThat(e.nextStep()).contains(moveTo));
  }

  @Test
  void saysThatGdUnit7IsUntried() throws IOException {
    Path core = game.root().resolve(CORE);
    Files.move(core.resolve("_TestCase.gd"), core.resolve("GdUnitTestCaseImpl.gd"));
    assertThat(find().notes()).singleElement().asString().contains("version 7", "untried");
  }

  @Test
  void refusesAMissingOne() throws IOException {
    Files.delete(game.root().resolve("addons/gdUnit4/src/GdUnitTestSuite.gd"));
    assertThatThrownBy(this::find).hasMessageContaining("GdUnitTestSuite.gd does not exist");
  }
}
