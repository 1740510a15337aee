package dev.umpire.run.planning;

import static java.util.Objects.requireNonNull;

import dev.umpire.config.ConfigTable;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.history.AcceptedFile;
import dev.umpire.history.Digests;
import dev.umpire.history.Sha256;
import dev.umpire.io.TextFiles;
import dev.umpire.model.Inputs;
import dev.umpire.model.Layer;
import dev.umpire.model.Picked;
import dev.umpire.model.TestSpec;
import dev.umpire.report.ReportFile;
import dev.umpire.run.Plan;
import dev.umpire.schedule.TimesFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Tells whether two checkouts hold the same game and tests, as the shards of one run must. */
public final class CodeDigest {
  /** A job's logs and reports may land in the project too, so only these kinds count. */
  private static final Set<String> SOURCES =
      Set.of(
          "gd",
          "cs",
          "tscn",
          "tres",
          "scn",
          "res",
          "gdshader",
          "gdshaderinc",
          "gdextension",
          "cfg",
          "ini",
          "json",
          "csv",
          "yaml",
          "yml",
          "toml",
          "png",
          "svg",
          "jpg",
          "webp",
          "ogg",
          "wav",
          "mp3",
          "glb",
          "gltf",
          "ttf");

  private CodeDigest() {}

  public static String of(Plan plan) {
    Path root = plan.workspace().root();
    Set<Path> files =
        new TreeSet<>(
            Stream.of(GodotProject.FILE, ConfigTable.FILE, AcceptedFile.NAME)
                .map(root::resolve)
                .toList());
    plan.workspace()
        .godotProject()
        .ifPresent(
            project ->
                project.files().stream()
                    .filter(path -> isSource(project, path))
                    .map(project::file)
                    .forEach(files::add));
    for (Picked picked : plan.selection().picked()) {
      TestSpec test = picked.test();
      if (!test.needs().engine()) {
        // What a build makes need not be the same twice, but what it is made from must.
        Inputs inputs = requireNonNull(plan.drivers().get(test.driver())).inputs(test);
        Stream.concat(
                inputs.code().stream(),
                test.layer() == Layer.BUILD ? Stream.empty() : inputs.data().stream())
            .filter(
                file ->
                    file.startsWith(root)
                        && (test.layer() == Layer.BUILD || test.needs().after().isEmpty()))
            .forEach(files::add);
      }
    }
    var text = new StringBuilder();
    for (Path top : files) {
      try (Stream<Path> inside = Files.exists(top) ? Files.walk(top) : Stream.empty()) {
        for (Path file : inside.filter(Files::isRegularFile).sorted().toList()) {
          text.append(root.relativize(file).toString().replace('\\', '/'))
              .append('\0')
              .append(contentOf(file))
              .append('\0');
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return Sha256.of(text.toString());
  }

  private static boolean isSource(GodotProject project, String path) {
    String extension = ResPaths.extensionOf(path);
    if (extension.equals("json")) {
      return !path.endsWith(TimesFile.COMMITTED) && !ReportFile.isReport(project.file(path));
    }
    return SOURCES.contains(extension);
  }

  /** Git may check text out with other line endings on another system. */
  private static String contentOf(Path file) throws IOException {
    return Files.size(file) < 1 << 20 ? Sha256.of(TextFiles.read(file)) : Digests.checksumOf(file);
  }
}
