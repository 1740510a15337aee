package dev.umpire.driver.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.project.ResourceText;
import dev.umpire.godot.script.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A file that Godot imports, with what its {@code .import} file says.
 *
 * @param isNew whether it has no such file
 * @param failed whether that marks it as invalid, after which Godot never tries it again
 * @param products the files that the import made of it
 * @param parameters a hash of its import settings
 */
record Asset(
    GodotProject project,
    String path,
    boolean isNew,
    boolean failed,
    List<String> products,
    int parameters) {
  static final String BLENDER = "blend";

  private static final String SETTINGS = ".import";
  private static final Set<String> IMPORTED_BY_GODOT =
      Set.of(
          "png", "jpg", "jpeg", "svg", "webp", "bmp", "tga", "exr", "hdr", "wav", "ogg", "mp3",
          "ttf", "otf", "ttc", "otc", "woff", "woff2", "pfb", "pfm", "fnt", "font", "glb", "gltf",
          "fbx", BLENDER, "obj", "dae", "escn", "csv", "glsl");

  /** Without those that are set to be kept as they are, or skipped. */
  static List<Asset> all(GodotProject project) {
    Set<String> withSettings = new HashSet<>();
    Set<String> extensions = new HashSet<>(IMPORTED_BY_GODOT);
    for (String path : project.files()) {
      if (path.endsWith(SETTINGS)) {
        String asset = path.substring(0, path.length() - SETTINGS.length());
        withSettings.add(asset);
        extensions.add(ResPaths.extensionOf(asset));
      }
    }
    Optional<Value> blender = project.settings().get("filesystem/import/blender/enabled");
    if (!blender.flatMap(Value::flag).orElse(true)) {
      extensions.remove(BLENDER);
    }
    List<Asset> assets = new ArrayList<>();
    for (String path : project.files()) {
      if (!extensions.contains(ResPaths.extensionOf(path))) {
        continue;
      }
      if (withSettings.contains(path)) {
        read(project, path).ifPresent(assets::add);
      } else {
        assets.add(new Asset(project, path, true, false, List.of(), 0));
      }
    }
    return assets;
  }

  private static Optional<Asset> read(GodotProject project, String path) {
    ResourceText settings = ResourceText.read(project.file(path + SETTINGS));
    String importer = settings.get("remap", "importer").flatMap(Value::text).orElse("");
    if (importer.equals("keep") || importer.equals("skip")) {
      return Optional.empty();
    }
    int hash = 0;
    for (ResourceText.Section section : settings.named("params")) {
      for (ResourceText.Entry entry : section.entries().values()) {
        hash = 31 * hash + entry.written().hashCode();
      }
    }
    return Optional.of(
        new Asset(
            project,
            path,
            false,
            !settings.get("remap", "valid").flatMap(Value::flag).orElse(true),
            settings.get("deps", "dest_files").flatMap(Value::texts).orElse(List.of()),
            hash));
  }

  String extension() {
    return ResPaths.extensionOf(path);
  }

  /** As against a type of which a plugin may import only some files. */
  boolean isOfGodotsTypes() {
    return IMPORTED_BY_GODOT.contains(extension());
  }

  boolean hasProducts() {
    return products.stream()
        .allMatch(each -> each.startsWith(ResPaths.ROOT) && project.isFile(each));
  }

  Path file() {
    return project.file(path);
  }

  Path settingsFile() {
    return project.file(path + SETTINGS);
  }

  /** Where Godot keeps the checksum of what it last imported, or tried to. */
  Path sumsFile() {
    String name = HexFormat.of().formatHex(md5().digest(path.getBytes(UTF_8)));
    return project.dataFolder().resolve("imported/" + ResPaths.nameOf(path) + "-" + name + ".md5");
  }

  /** How the content differs from what Godot last read, if it does. */
  Optional<String> difference() {
    Optional<String> imported =
        ResourceText.read(sumsFile()).get("", "source_md5").flatMap(Value::text);
    if (imported.isEmpty()) {
      return Optional.of("is not imported");
    }
    return imported.get().equals(checksum()) ? Optional.empty() : Optional.of("has changed");
  }

  private String checksum() {
    MessageDigest digest = md5();
    try (var in = new DigestInputStream(Files.newInputStream(file()), digest)) {
      in.transferTo(OutputStream.nullOutputStream());
      return HexFormat.of().formatHex(digest.digest());
    } catch (IOException unreadable) {
      return "";
    }
  }

  private static MessageDigest md5() {
    try {
      return MessageDigest.getInstance("MD5");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
