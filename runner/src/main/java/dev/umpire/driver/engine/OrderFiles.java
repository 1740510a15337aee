package dev.umpire.driver.engine;

import dev.umpire.io.Json;
import dev.umpire.io.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The numbered files that {@code engine/channel.gd} waits for. */
final class OrderFiles {
  private final Path folder;
  private final Map<String, Integer> counts = new HashMap<>();

  OrderFiles(Path folder) {
    try {
      this.folder = Files.createDirectories(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Path folder() {
    return folder;
  }

  void write(String kind, Object content) {
    try {
      TextFiles.replace(
          folder.resolve(kind + "-" + counts.merge(kind, 1, Integer::sum)), Json.line(content));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
