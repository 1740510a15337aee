package dev.umpire.driver.importing;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.Lazy;
import dev.umpire.history.State;
import dev.umpire.io.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Tells whether Godot's import is behind the project's files. */
final class ImportCheck {
  private static final String FILE = "import.json";
  private static final int FORMAT = 1;

  /**
   * What earlier checks learned.
   *
   * @param assets the stamp of each asset that was up to date
   * @param incurable what was still stale after an import, such as a model that needs Blender
   * @param printed the messages that the last import was judged by
   */
  public record Memory(Map<String, String> assets, List<String> incurable, List<String> printed) {}

  private final GodotProject project;
  private final State state;
  private final Memory memory;
  private volatile Set<String> incurable;
  private final StaleAssets staleAssets;
  private final Lazy<List<Asset>> assets;
  private final Lazy<ClassCache> classes;
  private final Lazy<UidCache> uids;
  private final Lazy<List<Staleness>> due = new Lazy<>(this::findDue);

  ImportCheck(GodotProject project) {
    this.project = project;
    // It describes Godot's folder, so it is kept there: each worktree has one, and CI may cache it.
    state = new State(project.dataFolder().resolve("umpire"));
    memory =
        state.read(FILE, FORMAT, Memory.class).orElse(new Memory(Map.of(), List.of(), List.of()));
    incurable = Set.copyOf(memory.incurable());
    staleAssets = new StaleAssets(memory.assets());
    assets = new Lazy<>(() -> Asset.all(project));
    classes = new Lazy<>(() -> new ClassCache(project));
    uids = new Lazy<>(() -> new UidCache(project, failedAssets()));
  }

  GodotProject project() {
    return project;
  }

  boolean wasImported() {
    return Files.exists(ClassCache.fileOf(project));
  }

  /** Why an import is due, if it is. */
  Optional<String> reason() {
    if (!needsEditor()) {
      keep(memory.incurable(), memory.printed());
    }
    return Stream.concat(due.get().stream().filter(Staleness::needsEditor), due.get().stream())
        .map(Staleness::reason)
        .findFirst();
  }

  boolean needsEditor() {
    return due.get().stream().anyMatch(Staleness::needsEditor);
  }

  /** Does all of the import that {@link #needsEditor} does not rule out. */
  void writeCaches() throws IOException {
    if (!needsEditor()) {
      classes.get().write();
    }
    uids.get().write();
  }

  List<Asset> failedAssets() {
    return assets.get().stream().filter(Asset::failed).toList();
  }

  /** Names the assets that cannot be loaded. */
  List<String> notes() {
    return BrokenAssets.notes(
        project,
        assets.get(),
        asset ->
            !incurable.isEmpty()
                && (asset.isNew() || !asset.hasProducts())
                && staleAssets
                    .of(asset)
                    .filter(each -> incurable.contains(each.key()))
                    .isPresent());
  }

  boolean printedLastTime(String text) {
    return memory.printed().contains(text);
  }

  /** An import has just run to its end, so what is stale now is beyond it. */
  void imported(Collection<String> printed) {
    List<String> left = stale().stream().map(Staleness::key).toList();
    incurable = Set.copyOf(left);
    keep(left, List.copyOf(printed));
  }

  private List<Staleness> findDue() {
    return wasImported()
        ? stale().stream().filter(each -> !incurable.contains(each.key())).toList()
        : List.of(new Staleness("it has not been imported yet", ""));
  }

  private List<Staleness> stale() {
    List<Staleness> stale = new ArrayList<>(classes.get().stale());
    stale.addAll(extensions());
    assets.get().forEach(asset -> staleAssets.of(asset).ifPresent(stale::add));
    stale.addAll(uids.get().stale());
    return stale;
  }

  private List<Staleness> extensions() {
    Set<String> listed = new TreeSet<>();
    try {
      TextFiles.read(project.dataFolder().resolve("extension_list.cfg"))
          .lines()
          .filter(line -> !line.isBlank())
          .forEach(listed::add);
    } catch (IOException none) {
      // Godot writes the list only for a project that has extensions.
    }
    List<Staleness> stale = new ArrayList<>();
    for (String path : project.files()) {
      if (path.endsWith(".gdextension") && !listed.remove(path)) {
        stale.add(new Staleness(path + " is new", Staleness.stampOf(project.file(path))));
      }
    }
    listed.forEach(path -> stale.add(new Staleness(path + " has gone", "")));
    return stale;
  }

  private void keep(List<String> left, List<String> printed) {
    Memory now = new Memory(staleAssets.checked(), left, printed);
    try {
      if (!now.equals(memory)) {
        state.write(FILE, FORMAT, now);
      }
    } catch (IOException readOnly) {
      // The next run checks from the start.
    }
  }
}
