package dev.umpire.run.planning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.history.CaseHistory;
import dev.umpire.history.History;
import dev.umpire.history.InputTable;
import dev.umpire.history.LastRun;
import dev.umpire.history.State;
import dev.umpire.judge.Proof;
import dev.umpire.judge.Verdict;
import dev.umpire.model.Finding;
import dev.umpire.model.Picked;
import dev.umpire.model.Reason;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.plan.Results;
import dev.umpire.run.Pipeline;
import dev.umpire.run.Plan;
import dev.umpire.run.execution.Cancellation;
import dev.umpire.support.Game;
import dev.umpire.support.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The history and the planner together, on real files, with results made up in place of runs. */
class PlanningTest {
  private static final String CONFIG =
      """
      [[build]]
      name = "make"
      run = ["true"]
      inputs = ["src/**"]
      outputs = ["src/out"]

      [[command]]
      name = "check"
      run = ["true"]
      inputs = ["tools/**"]
      testdata = ["data.txt"]
      """;

  @TempDir Path temporary;
  private Game game;
  private Options changedOnly;

  @BeforeEach
  void writeProject() {
    game =
        Game.empty(temporary)
            .write("umpire.toml", CONFIG)
            .write("tools/a.sh", "a")
            .write("data.txt", "1")
            .write("src/a.c", "");
    changedOnly = Options.of(game.root()).with(Flag.CHANGED_ONLY);
  }

  @Test
  void givesEachReasonDownToTheFile() throws IOException {
    assertThat(why(Options.of(game.root()), "check")).isEqualTo("full ");
    assertThat(why(changedOnly, "check")).isEqualTo("no-history ");
    run("check", Status.PASSED, () -> {});
    assertThat(why(changedOnly, "check")).isEqualTo("unchanged ");
    assertThat(why(changedOnly.with(Flag.FULL_TEST), "check")).isEqualTo("full ");
    assertThat(why(changedOnly.selecting(List.of("check")), "check")).isEqualTo("explicit ");
    assertThat(why(changedOnly.with(Flag.COVERAGE), "check"))
        .isEqualTo("argument --coverage is now set");
    var withArguments =
        new Options(game.root(), game.root(), List.of(), changedOnly.flags(), List.of("-v"));
    assertThat(why(withArguments, "check"))
        .isEqualTo("argument its command line or settings changed");

    game.write("data.txt", "2");
    assertThat(why(changedOnly, "check")).isEqualTo("testdata data.txt changed");
    game.write("data.txt", "1").write("tools/b.sh", "");
    assertThat(why(changedOnly, "check")).isEqualTo("binary tools/b.sh is new");
    Files.delete(game.root().resolve("tools/b.sh"));
    assertThat(why(changedOnly, "check")).isEqualTo("unchanged ");
    game.root().resolve("tools/a.sh").toFile().setExecutable(true);
    assertThat(why(changedOnly, "check")).isEqualTo("binary tools/a.sh changed");

    long longAgo = System.currentTimeMillis() - LastRun.FRESH_MILLIS - 1;
    new History(State.of(game.root()), new InputTable())
        .update(
            longAgo,
            runs -> runs.replaceAll((_, run) -> new LastRun(longAgo, run.inputs(), "", 0, 0, 0)));
    assertThat(why(changedOnly, "check")).startsWith("stale");
    game.write("umpire.toml", CONFIG + "always_run = true\n");
    assertThat(why(changedOnly, "check")).isEqualTo("always-run ");
    game.write("umpire.toml", CONFIG.replace("tools/**", "tols/**"));
    assertThat(why(changedOnly, "check"))
        .isEqualTo("always-run its input 'tols/**' matches nothing");
  }

  @Test
  void seesAnEditThatKeepsALargeFilesSizeAndTime() throws IOException {
    Path file = game.write("data.txt", "1".repeat(100_000)).root().resolve("data.txt");
    FileTime time = Files.getLastModifiedTime(file);
    Running.await(
        "its digest is kept",
        () -> {
          run("check", Status.PASSED, () -> {});
          return Files.exists(game.root().resolve(".umpire/digests.json"))
              && game.read(".umpire/digests.json").contains("data.txt");
        });
    Files.setLastModifiedTime(
        game.write("data.txt", "2".repeat(100_000)).root().resolve("data.txt"), time);
    assertThat(why(changedOnly, "check")).isEqualTo("testdata data.txt changed");
  }

  @Test
  void keepsNoPassForAnInputThatMovedEvenIfItMovedBack() {
    run(
        "check",
        Status.PASSED,
        () -> {
          Running.await("the file system's clock has moved on", new LaterThan(game, Instant.now()));
          game.write("data.txt", "2").write("data.txt", "1");
        });
    assertThat(why(changedOnly, "check"))
        .isEqualTo("no-history data.txt changed during its last run");
  }

  @Test
  void parksAfterTwoFailuresWithTheSameInputs() {
    assertThat(run("check", Status.FAILED, () -> {}).standings().newFailures())
        .containsExactly("check");
    game.write("data.txt", "2");
    assertThat(run("check", Status.FAILED, () -> {}).standings().newFailures()).isEmpty();
    assertThat(why(changedOnly, "check")).startsWith("retry failing since");
    run("check", Status.FAILED, () -> {});
    assertThat(why(changedOnly, "check")).startsWith("unrepaired").endsWith("tried 3 times");
    assertThat(why(changedOnly.with(Flag.RUN_UNREPAIRED_TESTS), "check")).startsWith("retry");

    game.write("src/out", "made");
    assertThat(new Pipeline(changedOnly, List.of(), new Cancellation()).run().allFindings())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.UNREPAIRED);
    game.write("umpire.toml", "unrepaired = \"warn\"\n" + CONFIG);
    RunResult warned = new Pipeline(changedOnly, List.of(), new Cancellation()).run();
    assertThat(warned.passed()).isTrue();
    assertThat(warned.notes()).singleElement().asString().contains("check", "tried 3 times");

    State state = State.of(game.root());
    assertThat(CaseHistory.read(state).failed()).containsExactly("check");
    assertThat(CaseHistory.read(state).flaky()).isEmpty();
    assertThat(run("check", Status.PASSED, () -> {}).standings().repaired())
        .containsExactly("check");
    assertThat(CaseHistory.read(state).failed()).isEmpty();
    assertThat(CaseHistory.read(state).flaky())
        .extracting(CaseHistory.Flaky::id)
        .containsExactly("check");
  }

  @Test
  void skipsABuildStepUntilItsSourcesOrOutputsChangeOrItIsCutOff() {
    Options plain = Options.of(game.root());
    run("make", Status.PASSED, () -> game.write("src/out", "made"));
    assertThat(why(plain, "make")).isEqualTo("unchanged ");
    game.write("src/out", "damaged");
    assertThat(why(plain, "make")).endsWith("src/out changed");
    game.write("src/out", "made");
    run("make", Status.NOT_RUN, () -> {});
    assertThat(why(plain, "make")).isEqualTo("no-history it did not finish last time");
  }

  @Test
  void damagedHistoryCostsARerun() {
    run("check", Status.PASSED, () -> {});
    String whole = game.read(".umpire/history.json");
    for (String damaged :
        List.of(
            "",
            whole.substring(0, whole.length() / 2),
            "{\"format\":1}\n{}",
            "{\"format\":1}\n{\"inputs\":[\"9\"],\"tests\":[null]}",
            whole.replace("\"failures\":0", "\"failures\":1"))) {
      game.write(".umpire/history.json", damaged)
          .write(".umpire/cases.json", "{\"format\":1}\n[{},null]")
          .write(".umpire/digests.json", "{\"format\":1}\n[{},null]");
      assertThat(why(changedOnly, "check")).isEqualTo("no-history ");
      run("check", Status.PASSED, () -> {});
      assertThat(why(changedOnly, "check")).isEqualTo("unchanged ");
    }
  }

  @Test
  void aFingerprintIsTheSameInAnotherCheckout(@TempDir Path elsewhere) {
    assertThat(digest(Game.copyOf(elsewhere, game.root()))).isEqualTo(digest(game));
  }

  private static String digest(Game of) {
    Plan plan = Plan.of(Options.of(of.root()));
    var fingerprints = new Fingerprints(plan.workspace(), plan.drivers());
    return fingerprints
        .of(plan.discovered().getLast(), fingerprints.snapshot())
        .fingerprint()
        .digest();
  }

  private static String why(Options options, String id) {
    Plan plan = Plan.of(options);
    Reason reason =
        new Planning(plan.workspace(), plan.drivers()).decide(plan.selection().picked()).get(id);
    return reason.why() + " " + reason.detail();
  }

  private RunResult run(String id, Status status, Runnable meanwhile) {
    Plan plan = Plan.of(changedOnly);
    var planning = new Planning(plan.workspace(), plan.drivers());
    List<Picked> picked =
        plan.selection().picked().stream().filter(each -> each.test().id().equals(id)).toList();
    Reason reason = planning.decide(picked).get(id);
    planning.starting(picked);
    meanwhile.run();
    Proof proof =
        status == Status.PASSED
            ? Proof.PASSED
            : status == Status.FAILED ? Proof.FAILED : Proof.unproven("");
    RunResult result =
        Results.run(List.of(Results.test(id, status, reason, true, 1, List.of())), List.of());
    return planning.record(
        new Verdict(result, Map.of(id, proof), Set.of(), List.of(), Map.of(), Set.of()));
  }

  private record LaterThan(Game game, Instant moment) implements BooleanSupplier {
    @Override
    public boolean getAsBoolean() {
      return game.write("clock", "").root().resolve("clock").toFile().lastModified()
          > moment.toEpochMilli();
    }
  }
}
