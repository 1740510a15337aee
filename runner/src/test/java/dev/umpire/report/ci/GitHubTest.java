package dev.umpire.report.ci;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.config.Options;
import dev.umpire.io.TextFiles;
import dev.umpire.model.Finding;
import dev.umpire.model.Finding.Kind;
import dev.umpire.model.Layer;
import dev.umpire.model.RunResult;
import dev.umpire.report.Runs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitHubTest {
  private static final String SUITE = "res://tests/a,b_test.gd";
  @TempDir Path repository;

  @Test
  void annotatesLinesFromTheRepositorysRoot() throws IOException {
    Path project = repository.resolve("game");
    TextFiles.replace(project.resolve("tests/a,b_test.gd"), "check()\n");
    RunResult run =
        Runs.of(
            project,
            Runs.suite(
                SUITE,
                1,
                List.of(),
                Runs.in(SUITE, "test_x", Kind.UNDECLARED_ERROR, "Null").at("core/object.cpp", 9),
                Runs.in(SUITE, "test_y", Kind.UNDECLARED_ERROR, "Null").at("core/object.cpp", 9),
                Runs.in(SUITE, "test_z", Kind.ASSERTION, "100%").at(SUITE, 1)));
    assertThat(new GitHub(run, Options.of(project)).annotations(repository))
        .containsExactly(
            "::error file=game/tests/a%2Cb_test.gd,line=1,title=tests/a%2Cb_test.gd%3Atest_z::100%25%0Aat tests/a,b_test.gd:1%0A  1 │ check()",
            "::error file=game/tests/a%2Cb_test.gd,title=tests/a%2Cb_test.gd%3Atest_x and 1 more::undeclared error: Null (2 times)%0Aat core/object.cpp:9");
  }

  @Test
  void choosesTheTenThatGitHubKeeps() {
    Finding[] many =
        IntStream.range(0, 12)
            .mapToObj(number -> Runs.in(SUITE, "test_" + number, Kind.ASSERTION, "No " + number))
            .toArray(Finding[]::new);
    RunResult run =
        Runs.of(
            repository,
            Runs.suite(
                "noisy", 1, List.of(), Runs.in("noisy", "a", Kind.UNDECLARED_WARNING, "Old")),
            Runs.suite(SUITE, 1, List.of(), many),
            Runs.suite("last", 1, List.of(), Runs.in("last", "a", Kind.CRASH, "Died")));

    List<String> lines = new GitHub(run, Options.of(repository)).annotations(repository);

    assertThat(lines)
        .filteredOn(line -> line.startsWith("::error"))
        .hasSize(10)
        .noneMatch(line -> line.contains("Old"));
    assertThat(lines.get(1)).contains("Died");
    assertThat(lines.getLast()).startsWith("::notice").contains("4 more");
  }

  @Test
  void aFailedCommandsAnnotationEndsWithItsOutput() {
    Finding exit =
        Finding.of(Kind.EXIT, "The program exited with code 1.").ownedBy("lint", "lint", null);
    RunResult run =
        Runs.of(
            repository,
            Runs.test(
                "lint",
                Layer.COMMAND,
                1,
                List.of(),
                List.of(exit),
                Runs.printed("noise\n".repeat(5000) + "bag.gd: 100% unused\n")));
    assertThat(new GitHub(run, Options.of(repository)).annotations(repository))
        .singleElement()
        .asString()
        .contains("exited with code 1")
        .endsWith("%0Abag.gd: 100%25 unused")
        .hasSizeLessThan(4096);
  }

  @Test
  void whatATestPrintsStaysText() {
    var github = new GitHub(Runs.awkward(repository), Options.of(repository));
    assertThat(github.annotations(repository))
        .hasSize(3)
        .allMatch(line -> line.matches("::error title=[^:,]*::\\P{Cc}*"));
    assertThat(github.summary()).contains("&lt;b id=").doesNotContain("<b id=");
    assertThat(github.summary().lines())
        .allMatch(line -> line.isEmpty() || line.matches("<(h3|p|details).*>"));
  }

  @Test
  void theSummaryStaysUnderGitHubsLimit() {
    Finding[] findings =
        IntStream.range(0, 500)
            .mapToObj(
                number ->
                    Runs.in(
                        SUITE,
                        "test_" + number,
                        Kind.ASSERTION,
                        number + ("\"".repeat(900) + "\n").repeat(40)))
            .toArray(Finding[]::new);
    String summary =
        new GitHub(
                Runs.of(repository, Runs.suite(SUITE, 1, List.of(), findings)),
                Options.of(repository))
            .summary();
    assertThat(summary).contains("and 450 more");
    assertThat(summary.getBytes(UTF_8)).hasSizeLessThan(1 << 20);
  }
}
