package dev.umpire.driver.importing;

import dev.umpire.config.Flag;
import dev.umpire.driver.Discovered;
import dev.umpire.driver.Driver;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Worker;
import dev.umpire.driver.Workspace;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.model.Inputs;
import dev.umpire.model.Job;
import dev.umpire.model.Layer;
import dev.umpire.model.Needs;
import dev.umpire.model.TestSpec;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Godot's import, as a build step that runs only when it is due. */
public final class ImportDriver implements Driver {
  public static final String NAME = "import";

  private final Workspace workspace;
  private @Nullable ImportCheck check;
  private List<String> notes = List.of();

  public ImportDriver(Workspace workspace) {
    this.workspace = workspace;
  }

  /** It waits for these build steps. */
  public static TestSpec spec(List<String> after) {
    return TestSpec.of(NAME, NAME, Layer.BUILD, GodotProject.FILE, 0, Needs.engine(after, false));
  }

  /** Whether {@link #spec} must run before an engine starts. */
  public boolean isDue() {
    return check()
        .filter(found -> workspace.options().has(Flag.IMPORT) || found.reason().isPresent())
        .isPresent();
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public void prepare() {
    var _ = check().map(ImportCheck::needsEditor);
  }

  @Override
  public Discovered discover() {
    notes = check().map(ImportCheck::notes).orElse(List.of());
    return new Discovered(List.of(), List.of(), notes);
  }

  @Override
  public Inputs inputs(TestSpec test) {
    return Inputs.unknown("an import runs whenever it is due");
  }

  @Override
  public Worker open(Lane lane, Job first) {
    return new ImportWorker(workspace, lane, check().orElseThrow(), notes);
  }

  private Optional<ImportCheck> check() {
    return workspace.godotProject().map(this::checkOf);
  }

  private synchronized ImportCheck checkOf(GodotProject project) {
    if (check == null || !check.project().equals(project)) {
      check = new ImportCheck(project);
    }
    return check;
  }
}
