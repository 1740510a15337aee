package dev.umpire.run.planning;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.model.Picked;
import dev.umpire.model.UmpireException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The order that {@code --order} asks for. */
public final class Order {
  private Order() {}

  public static Optional<UnaryOperator<List<Picked>>> of(Options options) {
    return options.text(Flag.ORDER).map(Order::parse);
  }

  private static UnaryOperator<List<Picked>> parse(String order) {
    if (order.equals("reversed")) {
      return tests -> byId(tests).reversed();
    }
    if (!order.matches("-?\\d{1,18}")) {
      throw new UmpireException(
          "--order needs 'reversed' or a whole number, not '" + order + "'.",
          "See umpire test --help.");
    }
    return tests -> {
      List<Picked> shuffled = new ArrayList<>(byId(tests));
      Collections.shuffle(shuffled, new java.util.SplittableRandom(Long.parseLong(order)));
      return shuffled;
    };
  }

  private static List<Picked> byId(List<Picked> tests) {
    return tests.stream().sorted(Comparator.comparing(picked -> picked.test().id())).toList();
  }
}
