package dev.umpire.run.bisect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BisectionTest {
  @Test
  void findsExactlyTheCausesInTheirOrder() {
    var random = new Random(3);
    for (int round = 0; round < 200; round++) {
      List<String> all =
          IntStream.range(0, 1 + random.nextInt(40)).mapToObj(i -> "suite " + i).toList();
      List<String> causes =
          random
              .ints(1 + random.nextInt(3), 0, all.size())
              .distinct()
              .sorted()
              .mapToObj(all::get)
              .toList();

      assertThat(Bisection.smallest(all, before -> before.containsAll(causes))).isEqualTo(causes);
    }
  }
}
