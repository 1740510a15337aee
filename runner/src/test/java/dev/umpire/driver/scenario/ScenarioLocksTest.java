package dev.umpire.driver.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.config.Options;
import dev.umpire.driver.Workspace;
import dev.umpire.support.Game;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScenarioLocksTest {
  private Game game;

  @BeforeEach
  void aGame(@TempDir Path folder) {
    game =
        Game.empty(folder)
            .write("project.godot", "[application]\nrun/main_scene=\"res://main.tscn\"\n")
            .write(
                "main.tscn",
                """
                [gd_scene format=3]
                [ext_resource type="Script" path="res://main.gd" id="1"]
                """)
            .write(
                "main.gd",
                """
                extends Node
                func host(port = 7777): ENetMultiplayerPeer.new().create_server(port)
                func announce(): PacketPeerUDP.new().bind(47776)
                """);
  }

  private Set<String> locks() {
    var found = new ScenarioDriver(new Workspace(Options.of(game.root()))).discover();
    assertThat(found.problems()).isEmpty();
    return found.tests().getFirst().needs().locks();
  }

  private Set<String> locksOf(String body) {
    game.write("tests/a_scenario.gd", "extends UmpireScenario\nfunc define(s): pass\n" + body);
    return locks();
  }

  @Test
  void onlyAPortOfTheGamesOwnTakesTheSocketsLock() {
    assertThat(locksOf("")).isEmpty();
    assertThat(locksOf("const UMPIRE_FIXED_PORT = true")).containsExactly("sockets");
    assertThat(locksOf("func host_game(given): game.host(given)")).isEmpty();
    assertThat(locksOf("func host_game(_given): game.host()")).containsExactly("sockets");
    assertThat(locksOf("func host_game(given): game.host(given); game.announce()"))
        .containsExactly("sockets");
  }

  @Test
  void whatItsSceneAndTheAutoloadsOpenCounts() {
    game.write("main.gd", game.read("main.gd") + "func _ready(): announce()\n")
        .write("quiet.tscn", "[gd_scene format=3]\n");
    String quiet = "const UMPIRE_SCENE = \"res://quiet.tscn\"";

    assertThat(locksOf("")).containsExactly("sockets");
    assertThat(locksOf("const UMPIRE_FIXED_PORT = false")).isEmpty();
    assertThat(locksOf(quiet)).isEmpty();
    game.settings("[autoload]\nNet=\"*res://main.gd\"\n");
    assertThat(locksOf(quiet)).containsExactly("sockets");
  }

  @Test
  void declaredLocksAddUp() {
    game.write("umpire.toml", "[scenarios]\nlocks = [\"all\"]\n");

    assertThat(locksOf("const UMPIRE_LOCKS = [\"saves\"]")).containsExactly("all", "saves");
  }

  @Test
  void aJvmScenarioDeclaresThemToo() {
    game.write(
            "umpire.toml",
            "[scenarios]\nlocks = [\"all\"]\n[jvm]\nserver = [\"java\"]\nclient = [\"java\"]\n")
        .write(
            "src/Lan.java",
            """
            import dev.umpire.scenario.*;
            @RegisterScenario(locks = "sockets") class Lan implements Scenario {}
            """);

    assertThat(locks()).containsExactly("all", "sockets");
  }
}
