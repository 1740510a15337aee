package dev.umpire.godot.project;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Lists the files that Godot's own scan would see. */
final class ProjectWalk {
  private final List<String> files = new ArrayList<>();
  private final List<String> ignored = new ArrayList<>();
  private final List<Path> entered = new ArrayList<>();

  private final List<String> barriers;

  private ProjectWalk(List<String> barriers) {
    this.barriers = barriers;
  }

  /** The folder itself is entered even if Godot ignores it. */
  static ProjectWalk of(Path folder, String resPath) {
    return of(folder, resPath, List.of(".gdignore", GodotProject.FILE));
  }

  /** A folder further in is passed over if it holds a file with the name of a barrier. */
  static ProjectWalk of(Path folder, String resPath, List<String> barriers) {
    ProjectWalk walk = new ProjectWalk(barriers);
    walk.enter(folder.toFile(), resPath);
    Collections.sort(walk.files);
    return walk;
  }

  /** Sorted. */
  List<String> files() {
    return Collections.unmodifiableList(files);
  }

  List<String> ignoredFolders() {
    return Collections.unmodifiableList(ignored);
  }

  private void enter(File folder, String resPath) {
    String[] names = folder.list();
    if (names == null) {
      return;
    }
    if (!entered.isEmpty() && !Collections.disjoint(barriers, Arrays.asList(names))) {
      ignored.add(resPath);
      return;
    }
    Path real;
    try {
      real = folder.toPath().toRealPath();
    } catch (IOException | InvalidPathException gone) {
      return;
    }
    for (Path outer : entered) {
      if (outer.startsWith(real)) {
        return; // A link back up would never end.
      }
    }
    entered.add(real);
    for (String name : names) {
      if (!name.startsWith(".")) {
        File child = new File(folder, name);
        if (child.isFile()) {
          files.add(ResPaths.child(resPath, name));
        } else {
          enter(child, ResPaths.child(resPath, name));
        }
      }
    }
    entered.removeLast();
  }
}
