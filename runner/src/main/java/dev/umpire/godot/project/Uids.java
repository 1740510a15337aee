package dev.umpire.godot.project;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the {@code uid://} that each file declares, which needs no import. */
public final class Uids {
  static final String SCHEME = "uid://";

  /** People make up others, such as {@code uid://pause_menu}, which Godot passes over. */
  public static final Pattern UID = Pattern.compile("uid://[a-z0-9]+(?![\\w-])");

  /** A uid stands in a resource's first line, or an import file's first few. */
  private static final int HEAD = 512;

  private Uids() {}

  static Map<String, String> declaredIn(GodotProject project) {
    Map<String, String> paths = new HashMap<>();
    for (String path : project.files()) {
      switch (ResPaths.extensionOf(path)) {
        case "uid", "import" -> {
          String owner = path.substring(0, path.lastIndexOf('.'));
          if (Collections.binarySearch(project.files(), owner) >= 0) {
            firstIn(head(project.file(path))).ifPresent(uid -> paths.putIfAbsent(uid, owner));
          }
        }
        case "tscn", "tres" ->
            firstIn(head(project.file(path)).split("\n", 2)[0])
                .ifPresent(uid -> paths.putIfAbsent(uid, path));
        default -> {}
      }
    }
    return Collections.unmodifiableMap(paths);
  }

  private static String head(Path file) {
    try (InputStream in = new java.io.FileInputStream(file.toFile())) {
      return new String(in.readNBytes(HEAD), StandardCharsets.ISO_8859_1);
    } catch (IOException unreadable) {
      return "";
    }
  }

  private static Optional<String> firstIn(String text) {
    Matcher uid = UID.matcher(text);
    return uid.find() ? Optional.of(uid.group()) : Optional.empty();
  }
}
