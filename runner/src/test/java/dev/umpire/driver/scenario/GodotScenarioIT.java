package dev.umpire.driver.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.support.Folders;
import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GodotScenarioIT extends ProtocolContract {
  @Override
  Game fixture() {
    Game game = Game.withUmpire(temporary);
    Folders.copy(FIXTURES.resolve("godot"), game.root().resolve("tests"));
    return game;
  }

  @Test
  void eachRolesOutputIsJudgedAndAScenarioThatCannotRunIsNeverAbsent() {
    Outcome run = fixture().test("tests/own").assertExit(1);

    assertFindings(
        run,
        "undeclared-error prints: *client A: no such item",
        "scenario does-not-parse: server, start: script error: *no_such_function*",
        "scenario not-awaited: client A, segment 1 \"rush\": *was not awaited*",
        "scenario node-value: server, segment 1 \"the node\": *an object of class Node, at [0]",
        "invalid-test -: *has no define()*");
    assertThat(run.output()).contains("printed during segment 2 \"complain\"");
  }

  @Test
  void aFixedPortIsHeldByOneTestAtATimeUntilItsProcessHasGone() {
    // Nothing closes the autoload's socket, and its process is slow to end.
    Game game =
        Game.withUmpire(temporary)
            .settings("[autoload]\nLan=\"*res://lan.gd\"\n")
            .write(
                "lan.gd",
                """
                extends Node
                var udp := PacketPeerUDP.new()
                func announce(): return udp.bind(%d, "127.0.0.1")
                func _exit_tree(): OS.delay_msec(500)
                """
                    .formatted(freePort()))
            .write(
                "tests/lan_test.gd",
                """
                extends UmpireTest
                const Own = preload("res://lan.gd")
                func test_announces():
                \tvar lan = auto_free(Own.new())
                \tassert_eq(lan.announce(), OK)
                \tOS.delay_msec(1500)
                """);
    for (String name : List.of("one", "two")) {
      game.write(
          "tests/" + name + "_scenario.gd",
          """
          extends UmpireScenario
          func define(s):
          \ts.server("announce", func(): check_eq(Lan.announce(), OK, "bind"))
          \ts.server_settle(60)
          """);
    }

    Outcome run = game.test("--engines", "3").assertExit(0);

    assertThat(run.statuses().values()).containsExactly("passed", "passed", "passed");
    assertThat(run.output()).doesNotContain("FAIL");
    assertThat(game.survivors()).isEmpty();

    game.write(
        "tests/two_scenario.gd",
        game.read("tests/two_scenario.gd") + "\ts.server(\"a\", func(): player(\"Nobody\"))\n");
    assertFindings(
        game.test("one", "two").assertExit(1), "scenario two: *no client named 'Nobody'*");
  }

  private static int freePort() {
    try (var socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void aKilledClientIsNoticedInSecondsAndOneThatIsCutOffIsKept() {
    Game game =
        Game.withUmpire(temporary)
            .write(
                "tests/kill_scenario.gd",
                """
                extends UmpireScenario
                const UMPIRE_CLIENTS := ["A", "B"]
                func define(s):
                \ts.partition("B")
                \ts.kill("A")
                \ts.server_wait_until("A has gone", func(): return not players().has("A"), 4)
                \ts.server_settle(30)
                \ts.server("B has not", func(): check_eq(players().keys(), ["B"], "the players"))
                \ts.heal("B")
                """);

    assertThat(game.test().assertExit(0).statuses()).containsEntry("kill", "passed");
  }

  @Test
  void aRoleCannotHideErrorsPassByQuittingOrChangeTheSettings() {
    Game game =
        Game.withUmpire(temporary)
            .settings("[debug]\ngdscript/warnings/unused_signal=2\n")
            .write("warned.gd", "signal unused\n");
    Map.of(
            "hides", "Engine.print_error_messages = false; push_error(\"Lost\")",
            "quits", "get_tree().quit()",
            "saves", "check_eq(ProjectSettings.save(), OK, \"the save\")",
            "warned", "load(\"res://warned\" + \".gd\")")
        .forEach(
            (name, code) ->
                game.write(
                    "tests/" + name + "_scenario.gd",
                    "extends UmpireScenario\nfunc define(s): s.server(\"it\", it)\nfunc it(): "
                        + code));

    Outcome run = game.test("--engines", "1").assertExit(1);

    assertThat(run.statuses())
        .isEqualTo(
            Map.of("hides", "failed", "quits", "failed", "saves", "passed", "warned", "failed"));
    assertThat(run.output())
        .contains("was switched off", "quit by itself", "never explicitly used");
    assertThat(
            game.read("project.godot").lines().filter(line -> line.matches("(?!config)\\w.*=.*")))
        .containsExactly("gdscript/warnings/unused_signal=2");
  }

  @Test
  void theManualsExampleOverAGamesOwnNetworkingPasses() throws IOException {
    Game game =
        Game.withUmpire(temporary)
            .settings("[application]\nrun/main_scene=\"res://lobby.tscn\"\n")
            .write("tests/chat_scenario.gd", fromTheManual("# tests/chat_scenario.gd"));
    Folders.copy(FIXTURES.resolve("own-network"), game.root());

    assertThat(game.test().assertExit(0).statuses()).containsEntry("chat", "passed");
  }
}
