package dev.umpire.model;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A selected test.
 *
 * @param parts its selected cases, in the suite's order; empty for a test with no planned cases
 * @param explicit whether the selection named it, rather than a folder or a label that holds it
 */
public record Picked(TestSpec test, List<Part> parts, boolean explicit) {
  public Picked with(UnaryOperator<TestSpec> change) {
    return new Picked(change.apply(test), parts, explicit);
  }

  public String id() {
    return test.id();
  }

  public boolean whole() {
    return parts.equals(test.whole());
  }
}
