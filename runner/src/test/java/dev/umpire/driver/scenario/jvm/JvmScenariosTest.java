package dev.umpire.driver.scenario.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.io.TextFiles;
import dev.umpire.model.Finding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JvmScenariosTest {
  private static final String HEAD = "package game.net;\nimport dev.umpire.scenario.*;\n";

  @TempDir Path project;

  private JvmScenarios find(String... namesAndTexts) throws IOException {
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      TextFiles.replace(project.resolve("src").resolve(namesAndTexts[i]), namesAndTexts[i + 1]);
    }
    return new JvmScenarios(project, List.of(project.resolve("src")));
  }

  @Test
  void anAnnotationIsReadPastCommentsStringsAndNesting() throws IOException {
    String text =
        HEAD
            + """
            // @RegisterScenario(name = "comment") class No {
            class Doors {
              char brace = '{', quote = '\\'';
              String text = "@RegisterScenario class No {";
              Class<?> literal = String.class;
              abstract static class Base implements Scenario {}
              record Helper(Scenario scenario) {}
              @RegisterScenario(name = "do\\"or", /* x */ group = "g", tags = {"a", "b"})
              @SuppressWarnings({"unused"})
              public static final class Open extends Base {
                public void configure(ScenarioOptions o) { o.timeout(T).clients("A", "B"); }
              }
            }
            @dev.umpire.scenario.RegisterScenario final class Plain implements Scenario {
              public void configure(ScenarioOptions o) { o.clients(ROLES); }
            }
            """;
    JvmScenarios found = find("Doors.java", "\uFEFF" + text.replace("\n", "\r\n"));
    assertThat(found.problems()).isEmpty();
    assertThat(found.registered())
        .containsExactly(
            new JvmScenarios.Registered(
                "game.net.Doors$Open",
                "do\"or",
                Set.of("group:g", "tag:a", "tag:b"),
                List.of("A", "B"),
                List.of(),
                "src/Doors.java",
                12),
            new JvmScenarios.Registered(
                "game.net.Plain", "Plain", Set.of(), List.of(), List.of(), "src/Doors.java", 16));
  }

  @Test
  void kotlinAndServicesAreReadToo() throws IOException {
    JvmScenarios found =
        find(
            "Door.kt",
            HEAD.replace(";", "")
                + "@RegisterScenario(tags = [\"k\"])\nclass Door : Scenario {\n}\n",
            "Listed.java",
            HEAD + "public class Listed implements Scenario {}",
            "META-INF/services/dev.umpire.scenario.Scenario",
            "# ours\ngame.net.Listed\n\n lib.FromAJar # theirs\n");
    assertThat(found.problems()).isEmpty();
    assertThat(found.registered())
        .extracting(each -> each.className() + each.labels())
        .containsExactly("game.net.Door[tag:k]", "game.net.Listed[]", "lib.FromAJar[]");
  }

  @Test
  void aScenarioThatCannotBeListedIsAProblemAndNotAbsent() throws IOException {
    JvmScenarios found =
        find(
            "A.java", HEAD + "class A implements Runnable, Scenario {}",
            "B.java", HEAD + "@RegisterScenario(name = Names.B) class B implements Scenario {}",
            "Torn.java", HEAD + "@RegisterScenario(name = \"x\" class");
    assertThat(found.registered()).isEmpty();
    assertThat(found.problems())
        .extracting(Finding::message)
        .satisfiesExactly(
            first -> assertThat(first).startsWith("game.net.A would never run"),
            second ->
                assertThat(second).startsWith("game.net.B must give @RegisterScenario plain"));
  }
}
