package dev.umpire.process;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A file that output is added to. A full disk costs the log, and does not stop the reading. */
final class LogFile {
  private final Consumer<IOException> lost;
  private @Nullable OutputStream stream;

  LogFile(Path file, Consumer<IOException> lost) {
    this.lost = lost;
    try {
      Path folder = file.getParent();
      if (folder != null && !Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      stream = Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      lost.accept(e);
    }
  }

  void write(byte[] chunk, int length) {
    try {
      if (stream != null) {
        stream.write(chunk, 0, length);
      }
    } catch (IOException e) {
      lost.accept(e);
      close();
    }
  }

  void close() {
    try {
      if (stream != null) {
        stream.close();
      }
    } catch (IOException e) {
      lost.accept(e);
    }
    stream = null;
  }
}
