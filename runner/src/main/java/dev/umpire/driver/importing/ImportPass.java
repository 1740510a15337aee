package dev.umpire.driver.importing;

import dev.umpire.driver.engine.EngineEnd;
import dev.umpire.driver.engine.EngineProcess;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import dev.umpire.model.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One run of {@code godot --import}: what it printed, and where it had got to. */
final class ImportPass implements EngineProcess.Listener {
  private static final int MOST_MESSAGES = 1000;
  private static final int LONGEST_LOOP = 64;
  private static final Pattern COLOUR = Pattern.compile("\u001b\\[[0-9;]*m");
  private static final Pattern STEP =
      Pattern.compile("\\[ *(?:\\d+%|DONE) *] (\\w+)(?: \\| (.*))?");

  /** The editor says these of a sound project, and deals with each itself. */
  private static final List<String> HARMLESS =
      List.of("Detected another project.godot at", "Missing .uid file for path");

  private enum Stage {
    /** Godot loads the project's theme and translations, as every engine of the run will. */
    BOOT,
    EDITOR,
    ASSETS
  }

  private final double patience;
  private final BiConsumer<ImportPass, EngineEnd> whenEnded;
  private final List<EngineMessage> messages = new ArrayList<>();
  private final List<EngineMessage> assetFailures = new ArrayList<>();
  private final SequencedSet<String> recentLines = new LinkedHashSet<>();
  private Consumer<Finding> whenStuck = _ -> {};
  private long lastNews = System.nanoTime();
  private Stage stage = Stage.BOOT;
  private boolean importedAssets;
  private String step = "";

  /** It is stuck once it has printed nothing new for the seconds of patience. */
  ImportPass(double patience, BiConsumer<ImportPass, EngineEnd> whenEnded) {
    this.patience = patience;
    this.whenEnded = whenEnded;
  }

  void whenStuck(Consumer<Finding> action) {
    whenStuck = action;
  }

  @Override
  public void printed(EngineMessage message) {
    boolean failure = message.text().startsWith("Error importing");
    List<EngineMessage> kept = failure ? assetFailures : messages;
    if ((failure || stage != Stage.ASSETS)
        && kept.size() < MOST_MESSAGES
        && HARMLESS.stream().noneMatch(message.text()::startsWith)) {
      kept.add(message);
    }
  }

  @Override
  public void line(String text) {
    String plain = COLOUR.matcher(text).replaceAll("");
    Matcher progress = STEP.matcher(plain);
    if (progress.matches()) {
      step = Objects.requireNonNullElse(progress.group(2), "").strip();
      enter(progress.group(1), progress.group(2) == null);
    }
    if (recentLines.add(plain)) {
      lastNews = System.nanoTime();
      if (recentLines.size() > LONGEST_LOOP) {
        recentLines.removeFirst();
      }
    } else if ((System.nanoTime() - lastNews) / 1e9 > patience) {
      whenStuck.accept(
          Finding.of(
              Finding.Kind.SILENCE,
              "The import only repeated itself for "
                  + Words.seconds(patience)
                  + ", and was ended"));
    }
  }

  private void enter(String task, boolean done) {
    if (stage == Stage.BOOT) {
      messages.clear();
      stage = Stage.EDITOR;
    }
    if (task.equals("reimport")) {
      importedAssets = true;
      stage = done ? Stage.EDITOR : Stage.ASSETS;
    }
  }

  @Override
  public void ended(EngineEnd end) {
    whenEnded.accept(this, end);
  }

  /** Without what was said of one asset or another, which only its first import says. */
  List<EngineMessage> messages() {
    return messages;
  }

  List<EngineMessage> assetFailures() {
    return assetFailures;
  }

  /** A project can silence the lines that would tell. */
  boolean mayHaveImported() {
    return importedAssets || stage == Stage.BOOT;
  }

  /** Says how it failed, and on which file. Godot gives a file's name without its folder. */
  Finding failure(Finding fault, GodotProject project) {
    List<String> files =
        project.files().stream().filter(path -> ResPaths.nameOf(path).equals(step)).toList();
    String where =
        !files.isEmpty()
            ? " on " + String.join(" or ", files)
            : step.isEmpty() ? "" : " at the step '" + step + "'";
    return Finding.of(
            Finding.Kind.IMPORT,
            "The import failed" + where + ", on one thread as well. " + fault.message())
        .at(files.size() == 1 ? files.getFirst() : null, 0)
        .withDetail(fault.detail());
  }
}
