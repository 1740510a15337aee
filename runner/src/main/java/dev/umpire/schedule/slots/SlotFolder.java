package dev.umpire.schedule.slots;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.config.Writable;
import dev.umpire.io.TextFiles;
import dev.umpire.model.UmpireException;
import dev.umpire.process.OperatingSystem;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The machine's engine slots: lock files that every tool which starts Godot shares. */
public record SlotFolder(Path folder, int count) {
  /** Gives an engine, or a run inside a slot, the path of its lock. */
  public static final String HELD_VARIABLE = "GODOT_ENGINE_HELD";

  private static final String FOLDER_VARIABLE = "GODOT_ENGINE_SLOTS";
  private static final String COUNT_VARIABLE = "GODOT_ENGINE_SLOT_COUNT";
  private static final int MOST = 4096;
  private static final int PER_PROCESSOR = 2;

  /** As the flags say, or else the environment. */
  public static SlotFolder of(Options options) {
    return of(options, System.getenv(), Runtime.getRuntime().availableProcessors());
  }

  static SlotFolder of(Options options, Map<String, String> environment, int processors) {
    Path folder =
        options
            .path(Flag.SLOTS)
            .or(() -> variable(environment, FOLDER_VARIABLE).map(options.workingFolder()::resolve))
            .orElseGet(() -> usualFolder(environment));
    int count =
        options
            .count(Flag.SLOT_COUNT)
            .or(() -> variable(environment, COUNT_VARIABLE).map(SlotFolder::parseCount))
            .orElse(PER_PROCESSOR * processors);
    if (count > MOST) {
      throw new UmpireException(
          "A machine can have " + MOST + " engine slots at the most, not " + count + ".",
          "Lower " + Flag.SLOT_COUNT + " or " + COUNT_VARIABLE + ".");
    }
    return new SlotFolder(folder.toAbsolutePath(), count);
  }

  /** The lock of each slot that is held, by the slot's number. */
  public SortedMap<Integer, ClaimFile> holders() {
    SortedMap<Integer, ClaimFile> holders = new TreeMap<>();
    for (int slot = 0; slot < count; slot++) {
      Optional<ClaimFile> lock = ClaimFile.read(lock(slot));
      if (lock.isPresent() && !lock.get().isStale()) {
        holders.put(slot, lock.get());
      }
    }
    return holders;
  }

  public int free() {
    return count - holders().size();
  }

  /** The marks of those who wait, oldest first. It removes those whose holder has gone. */
  public List<ClaimFile> waiters() {
    List<ClaimFile> waiters = new ArrayList<>();
    try (DirectoryStream<Path> marks = Files.newDirectoryStream(waiting(), "*.json")) {
      for (Path path : marks) {
        Optional<ClaimFile> mark = ClaimFile.read(path);
        if (mark.isPresent() && mark.get().isStale()) {
          ClaimFile.tryRemove(path);
        } else {
          mark.filter(each -> each.claim().isPresent()).ifPresent(waiters::add);
        }
      }
    } catch (IOException | DirectoryIteratorException nobodyHasWaited) {
      return List.of();
    }
    waiters.sort(Comparator.comparingLong(ClaimFile::written).thenComparing(ClaimFile::path));
    return waiters;
  }

  Path lock(int slot) {
    return folder.resolve(slot + ".lock");
  }

  Path waiting() {
    return folder.resolve("waiting");
  }

  UmpireException unwritable(IOException cause) {
    return new UmpireException(
        "The folder of engine slots, " + folder + ", cannot be written: " + TextFiles.reason(cause),
        "Mend that, or name another folder with " + Flag.SLOTS + " or " + FOLDER_VARIABLE + ".",
        cause);
  }

  /** Empty for a user with no home, or one that cannot be written, as in many containers. */
  public static Optional<Path> usersCache(Map<String, String> environment) {
    return cacheFolder(environment).filter(Writable::folder);
  }

  private static Path usualFolder(Map<String, String> environment) {
    return cacheFolder(environment)
        .map(cache -> cache.resolve("gdharness").resolve("slots"))
        .filter(Writable::folder)
        .orElseGet(
            () -> Path.of(System.getProperty("java.io.tmpdir"), "gdharness-slots-" + user()));
  }

  /** Java gives {@code ?} as the home of a user who has none. */
  private static Optional<Path> cacheFolder(Map<String, String> environment) {
    return variable(environment, "XDG_CACHE_HOME")
        .map(Path::of)
        .filter(Path::isAbsolute)
        .or(() -> Optional.of(OperatingSystem.current().cacheFolder(environment)))
        .filter(Path::isAbsolute);
  }

  /** A user who has no name has a number. */
  private static String user() {
    try {
      return Files.getOwner(Path.of("/proc/self")).getName();
    } catch (IOException notLinux) {
      return System.getProperty("user.name");
    }
  }

  private static int parseCount(String text) {
    if (!text.strip().matches("0*[1-9]\\d{0,8}")) {
      throw new UmpireException(
          COUNT_VARIABLE + " needs a whole number from 1, not '" + text + "'.",
          "Set it to the number of engines that this machine may run at once, or unset it.");
    }
    return Integer.parseInt(text.strip());
  }

  private static Optional<String> variable(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
  }
}
