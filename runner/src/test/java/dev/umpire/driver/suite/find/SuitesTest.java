package dev.umpire.driver.suite.find;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.model.CaseSpec;
import dev.umpire.model.Clock;
import dev.umpire.model.Declared;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Layer;
import dev.umpire.model.Needs;
import dev.umpire.model.TestSpec;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SuitesTest extends FindingSuites {
  @Test
  void filesInheritedCasesUnderTheSuite() {
    game.write("tests/base.gd", "@abstract\nextends GdUnitTestSuite\nfunc test_b(): pass" + CASE)
        .write("tests/a.gd", "extends 'base.gd'\nfunc test_x(n, _test_parameters := [[1]]): pass");
    assertThat(ids(_ -> true)).containsExactly("tests/a.gd");
    assertThat(spec("tests/a.gd").cases())
        .containsExactly(
            new CaseSpec("test_x", "res://tests/a.gd", 2, true, List.of()),
            new CaseSpec("test_b", "res://tests/base.gd", 3, false, List.of()));
  }

  @Test
  void readsGutsInnerClasses() {
    game.write(
        "test/test_a.gd",
        """
        extends "res://addons/gut/test.gd"
        const UMPIRE_EXPECTED_ERRORS = {"test_shared": ["no"], "before_all": ["early"]}
        class Base extends GutTest:
          func test_shared(p = use_parameters([1])): pass
        class TestOne extends Base:
          func test_own(): pass
        func test_outer(): pass
        """);
    TestSpec spec = spec("test/test_a.gd");
    assertThat(spec.cases().stream().map(each -> each.name() + " " + each.parameterised()))
        .containsExactly("test_outer false", "TestOne.test_own false", "TestOne.test_shared true");
    assertThat(spec.declared().stream().map(Declared::owner))
        .containsExactly("TestOne.test_shared", "before");
  }

  @Test
  void followsGutsConfiguration() {
    game.write(".gutconfig.json", "{\"dirs\": [\"res://spec/\",], \"prefix\": \"a\",\n}");
    for (String file : List.of("spec/a.gd", "spec/b.gd", "spec/deep/a.gd", "test/a.gd")) {
      game.write(file, "extends GutTest" + CASE);
    }
    assertThat(ids(test -> !test.onRequest())).containsExactly("spec/a.gd");
    game.write(".gutconfig.json", "{\n\"tests\": [\n\"res://typo\"]}");
    assertThatThrownBy(this::find).hasMessageContainingAll(".gutconfig.json:3:", "res://typo");
    game.write(".gutconfig.json", "{\n\"dirs\": 3}");
    assertThatThrownBy(this::find).hasMessageStartingWith(".gutconfig.json:2:");
    game.write(".gutconfig.json", "{\n\n<<<<<<< HEAD");
    assertThatThrownBy(this::find).hasMessageStartingWith(".gutconfig.json:3:");
  }

  @Test
  void searchesTheUsualTheGivenAndTheNamedFolders() {
    game.settings("[gdharness]\ntests/not_searched=PackedStringArray(\"res://tests/bench/\")")
        .write("tests/bench/stray_test.gd", CASE)
        .write("tests/off/.gdignore", "");
    for (String file : List.of("tests/a.gd", "tests/bench/b.gd", "tests/off/c.gd", "mod é/d.gd")) {
      game.write(file, "extends UmpireTest" + CASE);
    }
    assertThat(ids(test -> !test.onRequest())).containsExactly("tests/a.gd");
    assertThat(ids(TestSpec::onRequest)).containsExactly("tests/bench/b.gd");
    assertThat(problems()).isEmpty();

    options = options.selecting(List.of("tests/bench,mod é/d.gd:test_x"));
    assertThat(ids(_ -> true)).contains("mod é/d.gd");
    assertThat(problems()).hasSize(1);

    options = Options.of(game.root()).with(Flag.TESTS, "res://mod é");
    assertThat(ids(_ -> true)).containsExactly("mod é/d.gd");
    options = options.with(Flag.TESTS, "typo");
    assertThatThrownBy(this::find).hasMessageContaining("--tests names typo");
  }

  @Test
  void readsTheConstantsInBothSpellings() {
    game.write("tests/base.gd", "extends UmpireGameTest\nconst GDHARNESS_TOGETHER := true")
        .write(
            "tests/a.gd",
            """
            extends "base.gd"
            const UMPIRE_TAGS: Array[String] = ["slow"]
            const UMPIRE_GROUP = "bag"
            const UMPIRE_LOCKS = ["db"]
            const UMPIRE_AFTER = "codegen"
            const UMPIRE_CLOCK = "real"
            const GDHARNESS_EXPECTED_WARNINGS = {"test_x": ["odd", "odd"]}
            """
                + CASE);
    options = options.with(Flag.CLOCK, "fast");
    TestSpec spec = spec("tests/a.gd");
    assertThat(spec.layer()).isEqualTo(Layer.GAME);
    assertThat(spec.labels()).containsOnly("tag:slow", "group:bag", "group:a");
    assertThat(spec.cases().getFirst().aliases()).containsOnly("bag/test_x", "bag/x", "a/x");
    assertThat(spec.needs())
        .isEqualTo(
            new Needs(List.of("codegen"), true, false, false, Set.of("db"), true, Clock.REAL));
    assertThat(spec.declared())
        .hasSize(2)
        .containsOnly(new Declared("test_x", EngineMessage.Severity.WARNING, "odd"));
    assertThat(problems()).isEmpty();
  }

  @Test
  void theFlagsClockBeatsTheFilesWhichBeatsTheSettings() {
    game.write("tests/a.gd", "extends UmpireTest" + CASE)
        .settings("[umpire]\ntests/clock=\"real\"");
    assertThat(spec("tests/a.gd").needs().clock()).isEqualTo(Clock.REAL);
    game.write("umpire.toml", "clock = \"fast\"");
    assertThat(spec("tests/a.gd").needs().clock()).isEqualTo(Clock.FAST);
    options = options.with(Flag.CLOCK, "auto");
    assertThat(spec("tests/a.gd").needs().clock()).isEqualTo(Clock.AUTO);
    options = options.with(Flag.CLOCK, "slow");
    assertThatThrownBy(this::find).hasMessageContaining("not 'slow'");
  }

  @Test
  void guessesThatTheSceneRunnerNeedsAWindow() {
    String suite = "extends GdUnitTestSuite\nfunc test_x(): scene_runner('a.tscn')\n";
    game.write("tests/a.gd", suite)
        .write("tests/b.gd", suite + "const UMPIRE_NEEDS_WINDOW = false")
        .write("tests/c.gd", "extends GdUnitTestSuite # scene_runner()" + CASE);
    assertThat(ids(test -> test.needs().window())).containsExactly("tests/a.gd");
    game.settings("[gdharness]\ntests/scene_runner_needs_window=false");
    assertThat(ids(test -> test.needs().window())).isEmpty();
  }

  @Test
  void locksOnlyTheSuitesThatCanOpenASocket() {
    game.write(
            "net.gd",
            """
            class_name Net
            var server: TCPServer
            func host(): ENetMultiplayerPeer.new().create_server(7777)
            func title(): return "net"
            """)
        .write("lobby.gd", "func _ready(): Net.new().host()")
        .write("tests/a.gd", "extends UmpireTest\nfunc test_x(): Net.new().host()")
        .write("tests/b.gd", "extends UmpireTest\nfunc test_x(): Net.new().title()")
        .write("tests/c.gd", "extends UmpireTest\nfunc test_x(): load('res://lobby.gd').new()");
    assertThat(ids(test -> test.needs().locks().contains("sockets")))
        .containsExactly("tests/a.gd", "tests/c.gd");
  }

  @Test
  void namesEachFileThatCannotRunAsMeant() {
    game.write("tests/a.gd", "extends Node" + CASE)
        .write("tests/b.gd", "extends GdUnitTestSuite\nfnc test_x(): preload('helper.gd')")
        .write("tests/c.gd", "extends 'c.gd'")
        .write("tests/d.gd", "extends SharedTset_Suite")
        .write("tests/e.gd", "#".repeat(11 << 20))
        .write("tests/f.gd", "extends UmpireTest\nconst UMPIRE_TOGETHER = 1" + CASE)
        .write(
            "tests/g.gd", "extends UmpireTest\nconst UMPIRE_EXPECTED_ERRORS={test_y=['']}" + CASE)
        .write("tests/h.cs", "[TestSuite]\npublic class H {}")
        .write("tests/helper.gd", "func test_connection(): pass");
    assertThat(problems())
        .zipSatisfy(
            List.of(
                "a.gd: It has test_ functions but is no suite: it extends Node",
                "b.gd: The script does not parse: 'fnc' is not expected",
                "c.gd: Its bases form a cycle",
                "d.gd: It extends SharedTset_Suite, which the project does not have",
                "e.gd: The script is over the limit of 10 MB",
                "f.gd: UMPIRE_TOGETHER must be true or false",
                "g.gd: UMPIRE_EXPECTED_ERRORS names test_y",
                "h.cs: This C# suite was not run"),
            (found, expected) -> assertThat(found).startsWith(expected));
    game.write("umpire.toml", "[[command]]\nname = 'cs'\nrun = ['dotnet', 'test']");
    assertThat(problems()).noneMatch(problem -> problem.contains("C#"));
  }

  @Test
  void namesAMisspeltConstant() {
    game.write("tests/base.gd", "@abstract\nextends UmpireTest\nconst GDHARNESS_TOGETHR = true")
        .write("tests/a.gd", "extends 'base.gd'" + CASE)
        .write("tests/b.gd", "extends UmpireTest\nconst UMPIRE_EXPECT_ERROR = {}" + CASE)
        .write("tests/c.gd", "extends UmpireTest\nconst Umpire_Locks = []" + CASE)
        .write(
            "tests/own.gd",
            """
            extends UmpireTest
            const UMPIRE_TIMEOUT = 3
            const UMPIRE_STRIKE_ZONE = 2
            const UMPIRE_NAMES = ["Ada"]
            func test_x(): print(UMPIRE_NAMES)
            """);
    String unknown = " is no constant that Umpire knows. Did you mean ";
    assertThat(problems())
        .containsExactly(
            "a.gd: GDHARNESS_TOGETHR (res://tests/base.gd:3)" + unknown + "GDHARNESS_TOGETHER?",
            "b.gd: UMPIRE_EXPECT_ERROR" + unknown + "UMPIRE_EXPECTED_ERRORS?",
            "c.gd: Umpire_Locks" + unknown + "UMPIRE_LOCKS?");
  }
}
