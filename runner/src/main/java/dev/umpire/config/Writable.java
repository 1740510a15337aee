package dev.umpire.config;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Tells where Umpire may write, without writing. */
public final class Writable {
  private Writable() {}

  /** A folder that is not there yet is as good as the nearest one above it. */
  public static boolean folder(Path folder) {
    Path existing =
        Stream.iterate(folder, Objects::nonNull, Path::getParent)
            .filter(Files::exists)
            .findFirst()
            .orElse(folder);
    return Files.isDirectory(existing) && Files.isWritable(existing);
  }
}
