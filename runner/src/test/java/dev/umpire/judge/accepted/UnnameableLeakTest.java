package dev.umpire.judge.accepted;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.godot.output.Leaks;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UnnameableLeakTest {
  private static final String COUNTED =
      "ObjectDB instances leaked at exit (run with --verbose for details).";

  @Test
  void aListThatBreaksOffStandsForEveryLeakedObject() {
    Leaks cutOff = leaksAfter("Leaked instance: Image:1 - Reference count: 1");
    assertThat(cutOff.isNaming()).isTrue();
    cutOff.namingFailed();
    Finding unnameable = atExit(cutOff).getFirst();
    var accepted = new Accepted(Map.of(AcceptedLine.of(unnameable, "/game"), 1), "/game");

    Leaks whole =
        leaksAfter(
            "Leaked instance: Node:1",
            "Leaked instance: Node:2",
            "Hint: Leaked instances typically happen");
    assertThat(whole.isNaming()).isFalse();
    assertThat(accepted.sort(atExit(whole)).excused()).hasSize(1);
    assertThat(accepted.sort(atExit(leaksAfter())).excused()).hasSize(1);
    assertThat(
            accepted
                .sort(
                    List.of(unnameable.withMessage("RIDs of type Canvas were still held at exit")))
                .against())
        .hasSize(1);
    assertThat(accepted.needsLeaksNamed()).isFalse();
  }

  private static Leaks leaksAfter(String... lines) {
    var leaks = new Leaks();
    leaks.line("WARNING: " + COUNTED);
    leaks.take(
        new EngineMessage(
            EngineMessage.Severity.WARNING, COUNTED, "object.cpp", 1, "object.cpp", ""));
    List.of(lines).forEach(leaks::line);
    return leaks;
  }

  private static List<Finding> atExit(Leaks leaks) {
    return leaks.findings().stream().map(leak -> leak.ownedBy(null, null, Finding.EXIT)).toList();
  }
}
