package dev.umpire.driver.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.project.Uids;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;

/**
 * The file that a running game knows each {@code uid://} from. It holds a count, then for each
 * entry its number, its path's length and its path.
 */
final class UidCache {
  private static final Set<String> USERS = Set.of("gd", "cs", "tscn", "tres", "gdshader", "godot");

  private final GodotProject project;
  private final Path file;
  private final Map<Long, String> cached;
  private final Map<String, String> unknown = new TreeMap<>();

  /** The editor leaves out the assets that it failed on. */
  UidCache(GodotProject project, List<Asset> failed) {
    this.project = project;
    file = project.dataFolder().resolve("uid_cache.bin");
    cached = read(file);
    project
        .uids()
        .forEach(
            (uid, owner) -> {
              if (!owner.equals(cached.get(number(uid)))) {
                unknown.put(uid, owner);
              }
            });
    failed.forEach(asset -> unknown.values().remove(asset.path()));
  }

  /** The uids that the project declares and uses, and that the cache lacks. */
  List<Staleness> stale() {
    Map<String, String> left = new HashMap<>(unknown);
    List<Staleness> stale = new ArrayList<>();
    for (String user : project.files()) {
      if (!left.isEmpty() && USERS.contains(ResPaths.extensionOf(user))) {
        Matcher used = Uids.UID.matcher(project.text(user));
        while (used.find()) {
          String uid = used.group();
          String owner = left.get(uid);
          if (owner != null && !owner.equals(user)) {
            // Without a cache to add to, the uids inside binary resources would be lost.
            boolean needsEditor = cached.isEmpty() || isContested(uid);
            stale.add(new Staleness("Godot does not know the uid of " + owner, uid, needsEditor));
            left.remove(uid);
          }
        }
      }
    }
    return stale;
  }

  void write() throws IOException {
    if (unknown.isEmpty() || cached.isEmpty()) {
      return;
    }
    Map<Long, String> paths = new LinkedHashMap<>(cached);
    Set<String> owners = Set.copyOf(unknown.values());
    paths.values().removeIf(path -> owners.contains(path) || !exists(path));
    unknown.forEach((uid, owner) -> paths.putIfAbsent(number(uid), owner));
    var bytes = new ByteArrayOutputStream();
    bytes.writeBytes(buffer(Integer.BYTES).putInt(paths.size()).array());
    paths.forEach(
        (number, path) -> {
          byte[] name = path.getBytes(UTF_8);
          bytes.writeBytes(
              buffer(Long.BYTES + Integer.BYTES).putLong(number).putInt(name.length).array());
          bytes.writeBytes(name);
        });
    Path draft = file.resolveSibling("uid_cache." + ProcessHandle.current().pid() + ".tmp");
    Files.move(Files.write(draft, bytes.toByteArray()), file, StandardCopyOption.ATOMIC_MOVE);
  }

  static Map<Long, String> read(Path file) {
    Map<Long, String> paths = new LinkedHashMap<>();
    try {
      byte[] bytes = Files.readAllBytes(file);
      ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
      for (int left = in.getInt(); left > 0; left--) {
        long number = in.getLong();
        int length = in.getInt();
        paths.put(number, new String(bytes, in.position(), length, UTF_8));
        in.position(in.position() + length);
      }
      return paths;
    } catch (IOException | BufferUnderflowException | IndexOutOfBoundsException damaged) {
      return Map.of();
    }
  }

  /** A file was copied with its uid, and the editor decides which keeps it. */
  private boolean isContested(String uid) {
    return exists(cached.getOrDefault(number(uid), ""));
  }

  private boolean exists(String path) {
    return path.startsWith(ResPaths.ROOT) && project.isFile(path);
  }

  private static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Godot writes the number in base 34, letters first. */
  private static long number(String uid) {
    long number = 0;
    for (int at = "uid://".length(); at < uid.length(); at++) {
      char digit = uid.charAt(at);
      number = number * 34 + (digit >= 'a' ? digit - 'a' : digit - '0' + 25);
    }
    return number & Long.MAX_VALUE;
  }
}
