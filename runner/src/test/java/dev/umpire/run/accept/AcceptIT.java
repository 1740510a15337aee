package dev.umpire.run.accept;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AcceptIT {
  private static final String NOISY =
      """
      extends UmpireTest
      const Shared = preload("res://noise.gd")
      func test_x():
        Shared.once()
        push_error("lost %s" % self)
        push_warning("twice")
        push_warning("twice")
        Node.new().name = "Stray"
        Object.new()
      """;

  @TempDir Path folder;

  private Game noisyGame() {
    Game game = Game.withUmpire(folder).write("tests/a_test.gd", NOISY);
    game.write(
        "noise.gd",
        "static var said := false\nstatic func once():\n\tif not said: push_warning(\"once\")\n\tsaid = true\n");
    return game.write(
        "tests/b_test.gd",
        "extends UmpireTest\nfunc test_x(): preload(\"res://noise.gd\").once()\n");
  }

  @Test
  void aScriptErrorThatSkipsNoLineOfTheTestIsTaken() {
    Game game =
        Game.withUmpire(folder)
            .write(
                "tests/a_test.gd",
                "extends UmpireTest\nfunc divide(a, b):\n\treturn a / b\nfunc test_x(): assert_null(divide('a', 1))\n");
    game.test().assertExit(1);
    game.umpire("accept").assertExit(0);

    game.test().assertExit(0);
    assertThat(game.read("umpire.accepted")).contains("script-error", "a_test.gd:divide");
  }

  @Test
  void oneAcceptMakesItGreenAndAnythingNewIsRed() {
    Game game = noisyGame();
    assertThat(game.test("--engines", "1").assertExit(1).output()).contains("umpire accept");

    game.umpire("accept").assertExit(0);

    assertThat(game.read("umpire.accepted").lines().filter(line -> !line.startsWith("#")))
        .containsExactly(
            "anywhere | warning | any | res://noise.gd:once | \"once\"",
            "exit | leak | 1 | engine | \"An object of class Object was still held at exit\"",
            "res://tests/a_test.gd:test_x | error | 1 | res://tests/a_test.gd:test_x | \"lost a_test:<Node#<id>>\"",
            "res://tests/a_test.gd:test_x | orphan | 1 | engine | \"Orphan node: Node 'Stray'\"",
            "res://tests/a_test.gd:test_x | warning | 2 | res://tests/a_test.gd:test_x | \"twice\"");
    game.write("umpire.accepted", "\uFEFF" + game.read("umpire.accepted").replace("\n", "\r\n"));
    game.test("--isolate").assertExit(0);
    game.test("--order", "reversed").assertExit(0);

    game.write(
        "tests/a_test.gd", NOISY + "  push_warning(\"twice\")\n  UndoRedo.new()\n  Object.new()\n");
    game.test("--order", "reversed")
        .assertExit(1)
        .assertFindingsStartWith(
            """
            undeclared-warning a_test.gd:test_x: twice
            leak -: An object of class UndoRedo
            leak -: An object of class Object
            """);
  }

  @Test
  void aPartialRunKeepsWhatDidNotRunAndAFailureIsNeverAccepted() {
    String kept = "res://tests/a_test.gd:test_x | error | 1 | \"kept\"";
    Game game =
        Game.withUmpire(folder)
            .write(
                "umpire.accepted",
                kept + "\nres://tests/b_test.gd:test_x | error | 1 | \"gone\"\n");
    game.write("tests/a_test.gd", "extends UmpireTest\nfunc test_x(): push_error(\"kept\")\n");
    game.write(
        "tests/b_test.gd",
        "extends UmpireTest\nfunc test_x(): pass\nfunc test_y(): fail(\"no\")\n");

    assertThat(game.test("tests/b_test.gd").assertExit(1).output())
        .contains("did not occur", "gone");
    assertThat(game.umpire("accept").assertExit(0).output())
        .contains("cannot be accepted (assertion)");

    assertThat(game.read("umpire.accepted")).contains(kept).doesNotContain("gone", "test_y");
  }

  @Test
  void whatCutsATestShortIsNeverTakenAndAReleasedLineForItIsNamed() {
    String nil = "Invalid call. Nonexistent function 'go' in base 'Nil'.";
    Game game =
        Game.withUmpire(folder)
            .write("game.gd", "static func broken():\n\tvar none\n\tnone.go()\n")
            .write("typo.gd", "var x := := 1\n")
            .write(
                "tests/a_test.gd",
                """
                extends UmpireTest
                var none
                func check(): none.go()
                func test_case(): none.go()
                func test_helper(): check()
                func test_typo(): load("res://typo.gd")
                func test_game(): preload("res://game.gd").broken()
                """)
            .write(
                "umpire.accepted",
                "res://tests/a_test.gd:test_case | error | 1 | \"" + nil + "\"\n");
    assertThat(game.test().assertExit(1).output()).contains("may no longer count");
    assertThat(game.umpire("accept").assertExit(0).output())
        .contains("still red", "ended a function of the test", "does not compile");
    assertThat(game.read("umpire.accepted").lines().filter(line -> !line.startsWith("#")))
        .containsExactly(
            "res://tests/a_test.gd:test_game | script-error | 1 | res://game.gd:broken | \""
                + nil
                + "\"");
    assertThat(game.test().assertExit(1).statuses())
        .isEqualTo(
            Outcome.table(
                "a_test.gd:test_case failed\na_test.gd:test_helper failed\na_test.gd:test_typo failed\na_test.gd:test_game passed"));
  }

  @Test
  void itTakesOneSuiteOrOneMessageAndMasksTheEnginesFolder() {
    String prints =
        "extends UmpireTest\nfunc test_x():\n\tpush_warning(\"in \" + OS.get_user_data_dir())\n\tpush_error(\"a real bug\")\n";
    Game game =
        Game.withUmpire(folder).write("tests/a_test.gd", prints).write("tests/b_test.gd", prints);
    game.test().assertExit(1);
    game.umpire("accept", "--message", "no such text").assertExit(2);
    assertThat(game.umpire("accept", "--message", "<home>").assertExit(0).output())
        .contains("still red", "a real bug");
    game.umpire("accept", "a_test").assertExit(0);
    game.test()
        .assertExit(1)
        .assertFindingsStartWith("undeclared-error b_test.gd:test_x: a real bug");
  }

  @Test
  void aDamagedFileIsRefusedWithItsLine() {
    Game game = Game.withUmpire(folder).write("umpire.accepted", "# format 1\n<<<<<<< HEAD\n");
    assertThat(game.test().assertExit(2).output()).contains("umpire.accepted:2: a merge conflict");
  }
}
