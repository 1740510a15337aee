package dev.umpire.driver.importing;

import dev.umpire.config.Flag;
import dev.umpire.config.Writable;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Worker;
import dev.umpire.driver.Workspace;
import dev.umpire.driver.engine.EngineEnd;
import dev.umpire.driver.engine.EngineProcess;
import dev.umpire.driver.engine.EngineSpec;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.io.Installation;
import dev.umpire.io.TextFiles;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import dev.umpire.model.Job;
import dev.umpire.model.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Imports the project, without the editor if only its caches are behind. The editor loads plugins
 * and autoloads before it has imported what they use, so a pass with errors that may come of that
 * is followed by a second, which is the one judged. A pass that crashes or hangs is tried once
 * more, on one thread.
 */
final class ImportWorker implements Worker {
  private static final double MOST_SECONDS = 30 * 60;

  private final Workspace workspace;
  private final Lane lane;
  private final ImportCheck check;
  private final long started = System.nanoTime();
  private final boolean freshClone;
  private final List<String> notedBefore;
  private final Set<EngineMessage> judged = new LinkedHashSet<>();
  private Map<String, String> environment = Map.of();
  private @Nullable UsersFiles usersFiles;
  private int passes;
  private boolean oneThread;
  private boolean settled;

  /** The notes are those that the run already has from {@link ImportCheck#notes}. */
  ImportWorker(Workspace workspace, Lane lane, ImportCheck check, List<String> notedBefore) {
    this.workspace = workspace;
    this.lane = lane;
    this.check = check;
    this.notedBefore = notedBefore;
    freshClone = !check.wasImported();
  }

  @Override
  public void run(List<Job> batch) {
    lane.emit(new Progress.JobStarted(batch.getFirst().number()));
    boolean asked = workspace.options().has(Flag.IMPORT);
    String reason = asked ? "--import asks for it" : check.reason().orElse("it was asked for");
    Path data = check.project().dataFolder();
    if (!Writable.folder(data)) {
      fail(
          "The project must be imported, since %s, but %s cannot be written. Give Umpire the right to write there, or run it on a copy"
              .formatted(reason, data));
      return;
    }
    try {
      check.writeCaches();
      if (asked || check.needsEditor()) {
        lane.notice("Importing the project: " + reason + ".");
        startEditor();
      } else {
        lane.notice("Updating Godot's caches: " + reason + ".");
        finish();
      }
    } catch (IOException e) {
      fail("The import cannot write " + e.getMessage() + ": " + TextFiles.reason(e));
    }
  }

  @Override
  public void close() {
    lane.closed();
  }

  private void startEditor() throws IOException {
    environment = EditorHome.in(lane.scratch().resolve("editor"));
    UsersFiles files = new UsersFiles(check.project());
    usersFiles = files;
    lane.onClose(this::restore);
    for (Asset asset : check.failedAssets()) {
      files.unmark(asset);
    }
    startPass();
  }

  private void startPass() {
    List<String> arguments = new ArrayList<>(List.of("--import"));
    if (oneThread) {
      arguments.addAll(List.of("-s", Installation.engineScript("import_one_thread.gd").toString()));
    }
    String name = ++passes == 1 ? "import" : "import-" + passes;
    double silence = EngineProcess.silence(workspace.options());
    var pass = new ImportPass(silence, this::passEnded);
    var engine =
        new EngineProcess(
            workspace, lane, new EngineSpec(name, arguments, false, environment), pass);
    engine.limit(silence, MOST_SECONDS);
    pass.whenStuck(engine::end);
  }

  // What the editor leaks at exit is not the game's, so it is not looked at.
  private void passEnded(ImportPass pass, EngineEnd end) {
    Finding fault = end.fault();
    if (fault != null && !oneThread) {
      lane.notice(fault.message() + ". Importing once more, on one thread.");
      oneThread = true;
      startPass();
    } else if (fault != null) {
      lane.emit(new Progress.Found(pass.failure(fault, check.project())));
      finish();
    } else {
      // Godot does not try an asset again that it failed on, so a second pass would hide it.
      pass.assetFailures().stream().filter(this::isNews).forEach(judged::add);
      if (!settled && mayPassAway(pass)) {
        settled = true;
        startPass();
      } else {
        judged.addAll(pass.messages());
        conclude();
      }
    }
  }

  private boolean isNews(EngineMessage failure) {
    return !freshClone
        && check.failedAssets().stream()
            .noneMatch(asset -> failure.text().contains("'" + asset.path() + "'"));
  }

  /** Whether a second pass could print other messages than this one did. */
  private boolean mayPassAway(ImportPass pass) {
    return (freshClone || passes > 1 || pass.mayHaveImported())
        && !pass.messages().stream().allMatch(this::isLasting);
  }

  /** One that names a file may be about what this pass went on to import. */
  private boolean isLasting(EngineMessage message) {
    String text = message.text();
    return text.contains("failed to load. No directory found")
        || (message.severity() != EngineMessage.Severity.SCRIPT_ERROR
            && !text.contains("://")
            && check.printedLastTime(text));
  }

  private void conclude() {
    judged.forEach(message -> lane.emit(new Progress.Printed(message)));
    restore();
    workspace.refresh();
    GodotProject project = workspace.godotProject().orElseThrow();
    ImportCheck after = new ImportCheck(project);
    after.imported(judged.stream().map(EngineMessage::text).toList());
    after.notes().stream()
        .filter(note -> !notedBefore.contains(note))
        .forEach(note -> lane.emit(new Progress.Noted(note)));
    finish();
  }

  private void restore() {
    try {
      if (usersFiles != null) {
        usersFiles.restore(lane.folder()).ifPresent(lane::notice);
      }
    } catch (IOException e) {
      lane.notice("What the import changed could not be put back: " + TextFiles.reason(e) + ".");
    }
  }

  private void fail(String why) {
    lane.emit(new Progress.Found(Finding.of(Finding.Kind.IMPORT, why)));
    finish();
  }

  private void finish() {
    restore();
    lane.emit(new Progress.JobFinished((System.nanoTime() - started) / 1e9, false));
  }
}
