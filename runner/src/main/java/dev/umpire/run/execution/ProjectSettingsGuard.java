package dev.umpire.run.execution;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.io.SavedFile;
import dev.umpire.model.Picked;
import dev.umpire.run.Plan;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * Puts {@code project.godot} back after suites that save it. A later suite would have tidied it on
 * the framework's command line, but a round may stop before that one, or run in another order.
 */
final class ProjectSettingsGuard {
  private static final String COPY = "project.godot.saved";

  private ProjectSettingsGuard() {}

  static void around(Plan plan, List<Picked> tests, Consumer<String> notices, Runnable round) {
    List<String> suites =
        tests.stream().filter(picked -> picked.test().layer().isSuite()).map(Picked::id).toList();
    if (!plan.suites().canSaveTheSettings(suites)) {
      round.run();
      return;
    }
    try {
      SavedFile settings = SavedFile.of(plan.workspace().root().resolve(GodotProject.FILE));
      round.run();
      if (!settings.stands()) {
        Path copy = plan.workspace().state().create().resolve(COPY);
        settings.putBackKeeping(copy);
        notices.accept(
            "A suite saved project.godot, so yours was put back. The saved one is " + copy);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
