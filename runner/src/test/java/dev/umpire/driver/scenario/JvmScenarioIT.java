package dev.umpire.driver.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import dev.umpire.support.Running;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JvmScenarioIT extends ProtocolContract {
  private static final String BARE =
      """
      [jvm]
      server = ["java", "Counter", "server"]
      client = ["java", "Counter", "client"]
      """;

  @Override
  Game fixture() throws IOException {
    Game game = Game.copyOf(temporary, FIXTURES.resolve("jvm"));
    Files.copy(
        Game.CHECKOUT.resolve("scenario-jvm/target/umpire-scenario.jar"),
        game.root().resolve("umpire-scenario.jar"));
    return traceable(game);
  }

  /** Survivors are known by the test's folder in their command line, which a role's lacks. */
  private static Game traceable(Game game) {
    return game.write(
        "umpire.toml",
        game.read("umpire.toml").replace("[\"java\", ", "[\"java\", \"-Drole.of={project}\", "));
  }

  private static long roles(Game game) {
    return game.survivors().stream().filter(line -> line.contains("-Drole.of=")).count();
  }

  @Test
  void theSurvivorCheckSeesEachRoleAndNoneOutlivesAKilledUmpire() throws IOException {
    Game game = fixture();
    Running run = game.start("test", "hang");
    Running.await("both roles run", () -> roles(game) == 2 || !run.process().isAlive());
    assertThat(roles(game)).as(run.output()).isEqualTo(2);

    run.process().destroyForcibly();

    Running.await("they have gone", () -> game.survivors().isEmpty());
  }

  @Test
  void theManualsGradleTaskBuildsTheGameAndRunsItsScenarios() throws IOException {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, "gradle"))),
        "Gradle is not on the PATH");
    Game game =
        fixture()
            .write("umpire.toml", BARE)
            .write("settings.gradle", "")
            .write(
                "build.gradle",
                """
                plugins { id 'java' }
                sourceSets.test.java.srcDirs = ['src', 'client']
                dependencies { testImplementation files('umpire-scenario.jar') }
                """
                    + fromTheManual("// build.gradle"));

    assertThat(gradle(game, "alone").assertExit(0).output()).contains("1 passed");
    assertThat(game.read("build/test-results/scenarios/junit.xml")).contains("alone");
    assertThat(gradle(game, "soft-check").assertExit(1).output()).contains("check failed: gold");
  }

  @Test
  void withNoClasspathOfTheirOwnTheRolesInheritABuildTools() throws IOException {
    Game game = fixture();
    game.test("--layer", "build").assertExit(0);
    game.write("umpire.toml", BARE)
        .variable(
            "CLASSPATH",
            game.root().resolve("out")
                + File.pathSeparator
                + game.root().resolve("umpire-scenario.jar"));

    assertThat(game.test("alone").assertExit(0).statuses()).containsEntry("alone", "passed");
  }

  private Outcome gradle(Game game, String selection) {
    var gradle =
        new ProcessBuilder(
                "gradle",
                "--offline",
                "--no-daemon",
                "--gradle-user-home=" + temporary.resolve("gradle"),
                "scenarios",
                "-Pumpire=" + Game.LAUNCHER,
                "-Pscenarios=" + selection)
            .directory(game.root().toFile());
    return Running.start(gradle, temporary.resolve(selection + ".log")).finish();
  }

  @Test
  void aClientOnlyTypeIsNamedAndAnUncaughtExceptionFails() throws IOException {
    Outcome run = fixture().test("group:own").assertExit(1);

    assertFindings(
        run,
        "load client-only: server, start: *cannot load on the server: it needs Screen, a client-only*",
        "undeclared-error uncaught: *server: Exception in thread \"saver\"*");
    assertThat(run.statuses()).containsEntry("client-only-in-a-step", "passed");
  }

  @Test
  void scenariosAreListedUnbuiltAndARoleThatNeverConnectsIsNamed() throws IOException {
    Game game =
        fixture()
            .write(
                "umpire.toml",
                """
                [scenarios]
                start_timeout = 0.3
                [jvm]
                server = ["sleep", "600"]
                client = ["sleep", "600"]
                """);

    assertThat(game.umpire("list", "tag:solo").assertExit(0).output()).contains("alone");
    assertFindings(
        game.test("alone", "crash").assertExit(1),
        "timeout alone: server, start: timed out after 0.3 s: it never connected to the hub",
        "timeout crash: server, start: timed out after 0.3 s: it never connected to the hub");

    game.write("umpire.toml", "[jvm]\nserver = [\"java\"]\n");
    assertThat(game.umpire("test").assertExit(2).output()).contains("'client' names no program");
  }

  @Test
  void theJMonkeyEngineExamplePasses() {
    Game game = traceable(Game.copyOf(temporary, Game.CHECKOUT.resolve("examples/jme-coop")));
    assertThat(game.read("umpire.toml")).contains("-Drole.of=");

    assertThat(game.test("--test-jobs", "1").assertExit(0).statuses())
        .isEqualTo(Map.of("shared-coin", "passed", "RoughNetwork", "passed"));
    assertThat(game.survivors()).isEmpty();
  }
}
