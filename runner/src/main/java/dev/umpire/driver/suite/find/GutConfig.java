package dev.umpire.driver.suite.find;

import dev.umpire.config.Flag;
import dev.umpire.driver.Workspace;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.io.Json;
import dev.umpire.io.JsonObject;
import dev.umpire.io.TextFiles;
import dev.umpire.model.UmpireException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * What {@code .gutconfig.json}, or the file that {@code --gut-config} names, says, with GUT's
 * defaults. Each path in it is a {@code res://} path, and each list is in the file's order.
 *
 * @param dirs those that exist
 * @param absentDirs the others, as written. Git drops an empty folder, and GUT carries on without
 * @param preRunScript may be empty, as may the post-run one
 * @param fields the whole file, for the options that GUT applies itself
 */
public record GutConfig(
    List<String> dirs,
    List<String> absentDirs,
    List<String> tests,
    boolean includeSubdirs,
    String prefix,
    String suffix,
    String preRunScript,
    String postRunScript,
    Map<String, Object> fields) {
  public static final String FILE = ".gutconfig.json";

  /** GUT's own parser allows a comma before a closing bracket. */
  private static final Pattern TRAILING_COMMA =
      Pattern.compile(",(?=\\s*[\\]}]\\s*(?:[,\\]}]|\\z))");

  /**
   * Of a workspace that has a Godot project. A damaged file, or a script in it that does not exist,
   * is an {@code UmpireException}.
   */
  public static GutConfig of(Workspace workspace) {
    GodotProject project = workspace.godotProject().orElseThrow();
    Path file = fileOf(workspace);
    String name = nameOf(workspace);
    if (!Files.exists(file) || !Framework.GUT.isInstalled(project)) {
      return new Reader(project, name, "", new JsonObject(Map.of())).config();
    }
    try {
      String text = TRAILING_COMMA.matcher(TextFiles.read(file)).replaceAll("");
      return new Reader(project, name, text, Json.object(text)).config();
    } catch (Json.Malformed e) {
      throw error(name, Math.max(1, e.line()), String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new UmpireException(name + " cannot be read: " + e, "Mend or delete it.", e);
    }
  }

  /**
   * The file as an engine opens it: a {@code res://} path, or an absolute one outside the project.
   * The usual file need not exist.
   */
  public static String pathOf(Workspace workspace) {
    Path file = fileOf(workspace);
    return workspace
        .godotProject()
        .flatMap(project -> project.resPath(file))
        .orElse(file.toString());
  }

  /** The file as the user knows it. */
  static String nameOf(Workspace workspace) {
    return workspace.options().text(Flag.GUT_CONFIG).orElse(FILE);
  }

  private static Path fileOf(Workspace workspace) {
    String typed = workspace.options().text(Flag.GUT_CONFIG).orElse(null);
    if (typed == null) {
      return workspace.root().resolve(FILE);
    }
    return SearchFolders.meantBy(typed, workspace.options()).stream()
        .filter(Files::isRegularFile)
        .map(Path::normalize)
        .findFirst()
        .orElseThrow(
            () ->
                new UmpireException(
                    Flag.GUT_CONFIG + " names " + typed + ", which is not a file.",
                    "Name a file of GUT's options, as its own -gconfig takes."));
  }

  /** Whether it says where the suites are. */
  boolean listsSuites() {
    return !dirs.isEmpty() || !absentDirs.isEmpty() || !tests.isEmpty();
  }

  boolean hasSuiteName(String path) {
    return ResPaths.nameOf(path).startsWith(prefix) && path.endsWith(suffix);
  }

  /** Whether GUT's own command line would take this script. */
  boolean collects(String path) {
    Predicate<String> holds =
        dir -> includeSubdirs ? ResPaths.isWithin(path, dir) : ResPaths.folderOf(path).equals(dir);
    return tests.contains(path) || (hasSuiteName(path) && dirs.stream().anyMatch(holds));
  }

  private static UmpireException error(String name, int line, String cause) {
    return new UmpireException(name + ":" + line + ": " + cause, "Mend that line.");
  }

  private record Reader(GodotProject project, String name, String text, JsonObject json) {
    GutConfig config() {
      List<String> dirs =
          field("dirs", json::texts).stream().filter(dir -> !dir.isEmpty()).toList();
      return new GutConfig(
          dirs.stream().flatMap(dir -> folder(dir).stream()).toList(),
          dirs.stream().filter(dir -> folder(dir).isEmpty()).toList(),
          paths("tests", field("tests", json::texts)),
          field("include_subdirs", key -> json.flag(key, false)),
          json.has("prefix") ? field("prefix", json::text) : "test_",
          json.has("suffix") ? field("suffix", json::text) : ".gd",
          script("pre_run_script"),
          script("post_run_script"),
          json.fields());
    }

    private String script(String key) {
      return String.join("", paths(key, List.of(field(key, json::text))));
    }

    private List<String> paths(String key, List<String> written) {
      return written.stream().filter(path -> !path.isEmpty()).map(path -> path(key, path)).toList();
    }

    private Optional<String> folder(String written) {
      return project.resolve(written, ResPaths.ROOT).filter(project::isFolder);
    }

    private String path(String key, String written) {
      return project
          .resolve(written, ResPaths.ROOT)
          .filter(project::isFile)
          .orElseThrow(
              () ->
                  error(
                      name,
                      lineOf(written),
                      "\"%s\" names %s, which is not a file of the project."
                          .formatted(key, written)));
    }

    private <T> T field(String key, Function<String, T> reader) {
      try {
        return reader.apply(key);
      } catch (Json.Malformed e) {
        throw error(name, lineOf(key), e.getMessage() + ".");
      }
    }

    private int lineOf(String string) {
      return text.substring(0, Math.max(0, text.indexOf('"' + string + '"')))
          .split("\n", -1)
          .length;
    }
  }
}
