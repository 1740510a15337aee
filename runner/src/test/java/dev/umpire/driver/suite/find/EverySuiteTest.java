package dev.umpire.driver.suite.find;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.config.Flag;
import dev.umpire.driver.Workspace;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each suite of the project runs, or is named as left out. */
class EverySuiteTest extends FindingSuites {
  private void suites(String base, String... files) {
    for (String file : files) {
      game.write(file, "extends " + base + CASE);
    }
  }

  private List<String> running() {
    return ids(test -> !test.onRequest());
  }

  @Test
  void followsTheLookupFolderAtAnyDepth() {
    suites("GdUnitTestSuite", "tests/a.gd", "bag/test/deep/b.gd", "spec/c.gd", "bag/spec/d.gd");
    assertThat(running()).containsExactly("bag/test/deep/b.gd", "tests/a.gd");
    assertThat(find().notes())
        .containsExactly(
            "Left out 2 suites outside the test folders: res://bag/spec/d.gd, res://spec/c.gd.");

    game.settings("[gdunit4]\nsettings/test/test_lookup_folder=\"spec\"");
    assertThat(running()).containsExactly("bag/spec/d.gd", "spec/c.gd", "tests/a.gd");

    game.settings("[gdunit4]\nsettings/test/test_lookup_folder=\"\"")
        .write("bag/bag.gd", "func test_weight(): pass")
        .write("bag/bag_test.gd", "extends GdUnitTestSuit" + CASE);
    assertThat(running()).hasSize(4);
    assertThat(find().notes()).isEmpty();
    assertThat(find().problems())
        .singleElement()
        .matches(problem -> problem.file().equals("res://bag/bag_test.gd"));
  }

  @Test
  void aFolderOfTheGameMayHaveTheLookupFoldersName() {
    game.write("levels/test/arena.gd", "extends Node" + CASE);
    assertThat(problems()).isEmpty();
    assertThat(find().notes()).singleElement().asString().contains("res://levels/test/arena.gd");
    suites("GdUnitTestSuite", "levels/test/a.gd");
    assertThat(problems()).singleElement().asString().contains("is no suite");
  }

  @Test
  void theTestsOfAHomeMadeRunnerAreNamedAndFailNothing() {
    game.write("tests/base.gd", "extends Node\nfunc assert_true(value): pass")
        .write("tests/bag_test.gd", "extends \"base.gd\"" + CASE)
        .write("tests/test_smoke.gd", "extends SceneTree" + CASE);
    assertThat(problems()).isEmpty();
    assertThat(find().notes())
        .singleElement()
        .asString()
        .contains("res://tests/bag_test.gd", "res://tests/test_smoke.gd");
  }

  @Test
  void anAddonsTestsRunOnlyInItsOwnProjectOrWhenNamed() {
    suites("GdUnitTestSuite", "addons/ecs/test/a.gd", "addons/fancy_ui/tests/b.gd");
    assertThat(running()).isEmpty();
    assertThat(find().notes()).singleElement().asString().contains("2 suites of installed addons");

    game.settings("[application]\nconfig/name=\"Godot Fancy UI\"");
    assertThat(running()).containsExactly("addons/fancy_ui/tests/b.gd");
    options = options.selecting(List.of("addons/ecs"));
    assertThat(running()).contains("addons/ecs/test/a.gd");
  }

  @Test
  void saysWhyEachWasLeftOutInFewWords() {
    game.settings("[umpire]\ntests/not_searched=PackedStringArray(\"res://tests/slow\")")
        .write(".gutconfig.json", "{\"dirs\": [\"res://tests/unit\", \"res://tests/gone\"]}")
        .write("tests/unit/test_off.gd", "extends GutTest\n# func test_x(): pass")
        .write("tests/unit/test_a.gd", "extends '../../shared/base.gd'")
        .write("tests/old/.gdignore", "")
        .write("demo/project.godot", "")
        .write("shared/inner.gd", "class_name Shared\nclass Base extends UmpireTest:\n  pass");
    suites("GutTest", "shared/base.gd", "tests/ui/test_a.gd", "tests/ui/test_b.gd");
    suites("GutTest", "tests/ui/test_c.gd", "tests/e2e/test_d.gd");
    suites("UmpireTest", "tests/slow/a.gd", "tests/old/a.gd", "demo/tests/a.gd");
    suites("Shared.Base", "a/a.gd", "b/a.gd", "c/a.gd", "d/a.gd", "e/a.gd");

    assertThat(running()).containsExactly("tests/unit/test_a.gd");
    assertThat(problems()).isEmpty();
    assertThat(find().notes())
        .containsExactly(
            ".gutconfig.json names 1 folder that the project does not have: res://tests/gone.",
            "Left out 1 suite with no test_ function: res://tests/unit/test_off.gd.",
            "Left out 4 suites that GUT does not collect: res://tests/e2e/, res://tests/ui/.",
            "Left out 5 suites outside the test folders: res://a/, res://b/, res://c/ and 2 more.",
            "Left out 1 suite under umpire/tests/not_searched: res://tests/slow/a.gd.",
            "Left out 1 suite under a .gdignore: res://tests/old/a.gd.");
  }

  @Test
  void gutLooksPastAGdignore() {
    game.write(".gutconfig.json", "{\"dirs\": [\"test/unit\"], \"include_subdirs\": true}")
        .write("test/.gdignore", "")
        .write("test/unit/deep/.gdignore", "")
        .write("test/unit/deep/deeper/.gdignore", "")
        .write("test/unit/demo/project.godot", "");
    suites("GutTest", "test/unit/test_a.gd", "test/unit/deep/deeper/test_b.gd");
    suites("GutTest", "test/unit/demo/test_c.gd");
    assertThat(running()).containsExactly("test/unit/deep/deeper/test_b.gd", "test/unit/test_a.gd");
    assertThat(find().notes()).isEmpty();
  }

  @Test
  void followsAnotherConfigurationOfGut() {
    suites("GutTest", "a/test_a.gd", "b/test_b.gd", "c/test_c.gd");
    game.write(".gutconfig.json", "{\"dirs\": [\"res://a\"]}")
        .write("ci/gut.json", "{\"dirs\": [\"res://c\", \"res://b\"]}")
        .write("../outside.json", "{\n\"dirs\": 3}");
    assertThat(GutConfig.pathOf(new Workspace(options))).isEqualTo("res://.gutconfig.json");
    for (String typed : List.of("ci/gut.json", "res://ci/gut.json")) {
      options = options.with(Flag.GUT_CONFIG, typed);
      assertThat(running()).containsExactly("b/test_b.gd", "c/test_c.gd");
      assertThat(GutConfig.of(new Workspace(options)).dirs()).containsExactly("res://c", "res://b");
      assertThat(GutConfig.pathOf(new Workspace(options))).isEqualTo("res://ci/gut.json");
    }
    options = options.with(Flag.GUT_CONFIG, "../outside.json");
    assertThat(GutConfig.pathOf(new Workspace(options)))
        .isEqualTo(game.root().resolveSibling("outside.json").toString());
    assertThatThrownBy(this::find).hasMessageStartingWith("../outside.json:2:");
    options = options.with(Flag.GUT_CONFIG, "typo.json");
    assertThatThrownBy(this::find).hasMessageContaining("--gut-config names typo.json");
  }
}
