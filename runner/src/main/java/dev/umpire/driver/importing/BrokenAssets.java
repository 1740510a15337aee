package dev.umpire.driver.importing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.model.Words;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Names the files that no game can load, since a test that needs one fails far from the cause. */
final class BrokenAssets {
  private static final String POINTER = "version https://git-lfs";
  private static final int SHORTEST_POINTER = 120;
  private static final int LONGEST_POINTER = 400;
  private static final Set<String> NEVER_IN_LFS = Set.of("gd", "cs", "uid", "import");
  private static final Set<String> FONTS = Set.of("ttf", "otf", "ttc", "otc", "woff", "woff2");
  private static final Set<String> FONT_MARKS =
      Set.of("\0\1\0\0", "\0\2\0\0", "OTTO", "true", "typ1", "ttcf", "wOFF", "wOF2");

  private BrokenAssets() {}

  /** The last argument tells the assets that an import ran over and left as they were. */
  static List<String> notes(GodotProject project, List<Asset> assets, Predicate<Asset> passedOver) {
    List<String> pointers =
        project.files().stream().filter(path -> isPointer(project, path)).toList();
    Set<String> explained = Set.copyOf(pointers);
    List<String> undecoded = new ArrayList<>();
    List<String> needBlender = new ArrayList<>();
    for (Asset asset : assets) {
      if (!explained.contains(asset.path())
          && (doesNotDecode(asset) || (asset.isOfGodotsTypes() && passedOver.test(asset)))) {
        (asset.extension().equals(Asset.BLENDER) ? needBlender : undecoded).add(asset.path());
      }
    }
    List<String> notes = new ArrayList<>();
    add(notes, pointers, "Git LFS left a pointer in place of %s: %s. Run git lfs pull.");
    add(
        notes,
        needBlender,
        "Godot could not import %s of Blender's: %s. Set Blender's path in Godot's editor"
            + " settings, or turn filesystem/import/blender/enabled off in the project's.");
    add(
        notes,
        undecoded,
        "Godot could not import %s: %s. A file that does not decode is imported again once it"
            + " changes, or with --import.");
    return notes;
  }

  private static void add(List<String> notes, List<String> paths, String form) {
    if (!paths.isEmpty()) {
      notes.add(form.formatted(Words.count(paths.size(), "file"), ResPaths.fewOf(paths)));
    }
  }

  /** Godot imports any bytes as a font, and fails only when it draws with it. */
  private static boolean doesNotDecode(Asset asset) {
    return (asset.failed() && asset.difference().isEmpty())
        || (FONTS.contains(asset.extension())
            && !FONT_MARKS.contains(head(asset.file().toFile(), 4)));
  }

  private static boolean isPointer(GodotProject project, String path) {
    if (NEVER_IN_LFS.contains(ResPaths.extensionOf(path))) {
      return false;
    }
    File file = project.file(path).toFile();
    long size = file.length();
    return size >= SHORTEST_POINTER
        && size <= LONGEST_POINTER
        && head(file, POINTER.length()).equals(POINTER);
  }

  private static String head(File file, int length) {
    try (InputStream in = new FileInputStream(file)) {
      return new String(in.readNBytes(length), ISO_8859_1);
    } catch (IOException unreadable) {
      return "";
    }
  }
}
