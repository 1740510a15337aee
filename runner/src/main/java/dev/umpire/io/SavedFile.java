package dev.umpire.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;

/** A file as it was. Each character stands for one byte, so that any file comes back whole. */
public record SavedFile(Path file, String bytes, FileTime time) {
  public static SavedFile of(Path file) throws IOException {
    return new SavedFile(file, Files.readString(file, ISO_8859_1), Files.getLastModifiedTime(file));
  }

  public boolean stands() throws IOException {
    return Files.exists(file) && bytes.equals(Files.readString(file, ISO_8859_1));
  }

  public void putBack() throws IOException {
    Files.setLastModifiedTime(Files.writeString(file, bytes, ISO_8859_1), time);
  }

  /** What has replaced it is copied first, since that could be the user's own edit. */
  public void putBackKeeping(Path copy) throws IOException {
    if (Files.exists(file)) {
      Files.write(copy, Files.readAllBytes(file));
    }
    putBack();
  }
}
