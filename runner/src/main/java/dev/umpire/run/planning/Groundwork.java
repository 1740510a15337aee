package dev.umpire.run.planning;

import dev.umpire.driver.Driver;
import dev.umpire.driver.Workspace;
import dev.umpire.io.Secrets;
import java.util.Collection;

/** Does on a second processor what a run needs between discovery and its first engine. */
public final class Groundwork {
  private Groundwork() {}

  public static void begin(Workspace workspace, Collection<Driver> drivers) {
    Thread.ofPlatform()
        .daemon()
        .name("groundwork")
        // The run asks for the same things itself, and then reports what is wrong with them.
        .uncaughtExceptionHandler((_, _) -> {})
        .start(
            () -> {
              var _ = workspace.forecast();
              drivers.forEach(Driver::prepare);
              var _ = Secrets.draw();
            });
  }
}
