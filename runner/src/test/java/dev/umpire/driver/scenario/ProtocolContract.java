package dev.umpire.driver.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.io.Json;
import dev.umpire.io.JsonObject;
import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every library must do. Each has a fixture with the same game and the same scenarios. */
abstract class ProtocolContract {
  static final Path FIXTURES = Game.CHECKOUT.resolve("runner/src/fixtures/scenario");

  @TempDir Path temporary;

  abstract Game fixture() throws IOException;

  @Test
  void everySegmentWorksAndLaterScenariosReuseTheProcesses() throws IOException {
    Game game = fixture();
    Outcome run = game.test("group:green", "--engines", "1", "--test-jobs", "1").assertExit(0);

    assertThat(run.statuses())
        .isEqualTo(Map.of("alone", "passed", "every-segment", "passed", "rough-network", "passed"));
    assertThat(remarks(game, "every-segment", "server")).endsWith("torn down");
    assertThat(remarks(game, "every-segment", "A")).containsExactly("torn down", "all torn down");
    assertThat(remarks(game, "every-segment", "B")).containsExactly("all torn down");
    assertThat(remarks(game, "alone", "server").getFirst())
        .startsWith("pid ")
        .isEqualTo(remarks(game, "every-segment", "server").getFirst())
        .isEqualTo(remarks(game, "rough-network", "server").getFirst());
    assertThat(report(game, "rough-network", "A").texts("logs"))
        .hasSize(2)
        .allSatisfy(log -> assertThat(Path.of(log)).isNotEmptyFile());
    assertThat(game.survivors()).isEmpty();

    assertThat(game.test("tag:solo", "every-segment", "--clients", "A").assertExit(0).statuses())
        .isEqualTo(Map.of("alone", "passed", "every-segment", "skipped"));
  }

  @Test
  void eightClientsByAnyNameWork() throws IOException {
    assertThat(fixture().test("eight-clients").assertExit(0).statuses())
        .isEqualTo(Map.of("eight-clients", "passed"));
  }

  @Test
  void eachFaultFailsItsOwnScenarioByRoleAndSegment() throws IOException {
    Game game = fixture();
    Outcome run = game.test("group:red", "alone").assertExit(1);

    assertFindings(
        run,
        "assertion soft-check: client A, segment 1 \"check\": check failed: gold",
        "scenario error: client A, segment 1 \"break\": *boom*",
        "* step-timeout: client A, segment 1 \"wait\": *0.2 s*the door opens*",
        "timeout server-timeout: server, segment 1 \"the door opens\": timed out after 1 s*",
        "scenario out-of-sync: client A, segment 1 \"stats\": *at hp[1] the server has 2 and A has 5",
        "scenario server-helper: client A, segment 1 \"reach over\": player() is a server helper*",
        "scenario not-json: client A, segment 1 \"stats\": JSON cannot carry *, at speed",
        "scenario too-large: server, segment 1 \"the map\": the value is over 16 MB as JSON",
        "invalid-test other-plan: client A, start: built another plan*segment 2 \"by A\"",
        "* crash: server, segment 1 \"die\": *",
        "timeout hang: client A, segment 1 \"stuck\": *it hangs*");
    assertThat(run.statuses()).containsEntry("alone", "passed");
    assertThat(run.result().objects("findings")).allMatch(each -> each.integer("line", 0) > 0);
    assertThat(remarks(game, "soft-check", "server")).contains("went on");
    assertThat(remarks(game, "error", "server"))
        .contains("torn down after an error")
        .doesNotContain("never reached");
    assertThat(game.survivors()).isEmpty();
  }

  /** The run has these findings and no other. A star stands for any text. */
  static void assertFindings(Outcome run, String... expected) {
    for (String wanted : expected) {
      String pattern = "(?s)" + Pattern.quote(wanted).replace("*", "\\E.*\\Q");
      assertThat(run.findings()).as(wanted).anyMatch(finding -> finding.matches(pattern));
    }
    assertThat(run.findings()).hasSameSizeAs(expected);
  }

  /** The manual's code block that starts with this line. */
  static String fromTheManual(String firstLine) throws IOException {
    String manual = Files.readString(Game.CHECKOUT.resolve("docs/scenarios.md"));
    int start = manual.indexOf("\n" + firstLine + "\n");
    assertThat(start).as(firstLine).isPositive();
    return manual.substring(start + 1, manual.indexOf("```", start));
  }

  private static List<String> remarks(Game game, String scenario, String role) throws IOException {
    return report(game, scenario, role).objects("remarks").stream()
        .map(r -> r.text("text"))
        .toList();
  }

  private static JsonObject report(Game game, String scenario, String role) throws IOException {
    try (Stream<Path> files = Files.walk(game.root().resolve(".umpire"))) {
      Path wanted = Path.of(scenario, role, "report.json");
      return Json.object(
          Files.readString(files.filter(f -> f.endsWith(wanted)).findAny().orElseThrow()));
    }
  }
}
