package dev.umpire.driver;

import dev.umpire.model.Finding;
import dev.umpire.model.TestSpec;
import java.util.List;

/**
 * What a driver found.
 *
 * @param problems what is wrong with a file. Each fails a run whose selection covers its file
 * @param notes what a run of the whole project says was left out, and why. They fail nothing
 */
public record Discovered(List<TestSpec> tests, List<Finding> problems, List<String> notes) {
  public static final Discovered NOTHING = new Discovered(List.of(), List.of());

  public Discovered(List<TestSpec> tests, List<Finding> problems) {
    this(tests, problems, List.of());
  }
}
