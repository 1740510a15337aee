package dev.umpire.godot.project;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Paths as Godot writes them. A folder's has no closing slash, but for the root's. */
public final class ResPaths {
  public static final String ROOT = "res://";

  private static final int MOST_NAMED = 3;

  private ResPaths() {}

  public static String child(String folder, String name) {
    return folder.endsWith("/") ? folder + name : folder + "/" + name;
  }

  public static String fromTheTop(String path) {
    return path.startsWith(ROOT) ? path.substring(ROOT.length()) : path;
  }

  public static String folderOf(String path) {
    return path.substring(0, Math.max(ROOT.length(), path.lastIndexOf('/')));
  }

  public static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** In lower case, without the dot; may be empty. */
  public static String extensionOf(String path) {
    int dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
  }

  /** Whether the path is the folder, or is anywhere inside it. */
  public static boolean isWithin(String path, String folder) {
    return path.startsWith(folder)
        && (folder.endsWith("/")
            || path.length() == folder.length()
            || path.charAt(folder.length()) == '/');
  }

  /** The plain {@code res://} form of a path that is absolute, or relative to the folder. */
  public static String resolve(String folder, String path) {
    String whole = path.startsWith(ROOT) ? path : child(folder, path);
    List<String> parts = new ArrayList<>();
    for (String part : whole.substring(ROOT.length()).replace('\\', '/').split("/")) {
      if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
        parts.removeLast();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    return ROOT + String.join("/", parts);
  }

  /** For a note: the files, or else the deepest folders of which a few hold them all. */
  public static String fewOf(Collection<String> paths) {
    List<String> places = List.copyOf(paths);
    int depth = paths.stream().mapToInt(path -> path.split("/").length).max().orElse(0);
    // The first two parts of a path are those of res://.
    while (places.size() > MOST_NAMED && --depth > 2) {
      int parts = depth;
      places = paths.stream().map(path -> cut(path, parts)).distinct().toList();
    }
    int more = places.size() - MOST_NAMED;
    return more > 0
        ? String.join(", ", places.subList(0, MOST_NAMED)) + " and " + more + " more"
        : String.join(", ", places);
  }

  private static String cut(String path, int parts) {
    List<String> all = List.of(path.split("/"));
    return all.size() <= parts ? path : String.join("/", all.subList(0, parts)) + "/";
  }
}
