package dev.umpire.run.bisect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.model.Picked;
import dev.umpire.run.confirm.ScriptedGame;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CauseSearchTest {
  @ParameterizedTest
  @CsvSource({
    "a b x:broken d, ITSELF,",
    "a b c x:suffers=b d, SUFFERS_FROM_EARLIER, b",
    "a x:suffers=d c d, SUFFERS_FROM_EARLIER, d",
    "a b c x:needs=a d, NEEDS_EARLIER, a",
    "a b x:beside=a d, NEIGHBOUR, a",
    "a x:split, SPLIT,",
    "a x:clock, CLOCK,",
    "a x:every-other, CHANCE,",
    "a x:once, CHANCE,",
    "a x, NEVER_FAILS, a"
  })
  void namesEachCause(String suites, FailureCause.Kind kind, String culprit) {
    var game = new ScriptedGame(suites, 2, 0);
    Picked target = game.order.suites().get(game.order.placeOf("x"));
    var seen = new CauseSearch.Sighting(List.of(), List.of(), false);
    assertThat(
            new CauseSearch(game, ScriptedGame.RULES, ScriptedGame::chain, game.order, target, seen)
                .find())
        .isEqualTo(new FailureCause(kind, culprit == null ? List.of() : List.of(culprit)));
  }
}
