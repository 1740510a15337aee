package dev.umpire.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.io.TextFiles;
import dev.umpire.model.UmpireException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;

/** Writes a report where its reader asked for it. */
public final class ReportFile {
  /** How each of Umpire's reports begins, and the JUnit XML of any other runner. */
  private static final Pattern REPORT =
      Pattern.compile(
          String.join(
              "|",
              "\\s*\\z",
              "\\s*\\{\\s*\"schema\": ?\\d+,\\s*\"passed\"",
              "\\s*\\{\\s*\"format\": ?\\d+\\s*(?:}|,\\s*\".*?\": ?\\{\"seconds\")",
              "\\{\"event\":",
              "\\{.*speedscope\\.app/",
              "\\s*(?:<\\?xml[^>]*>\\s*)?(?:<testsuites?[\\s>/]|<coverage\\s|<!DOCTYPE coverage)",
              "(?:TN:[^\\n]*\\n)?SF:",
              "\\s*<!doctype html>.*<title>(?:PASSED|FAILED|INTERRUPTED): "),
          Pattern.DOTALL);

  private static final int HEAD_BYTES = 4096;

  private ReportFile() {}

  /** Refuses a file that holds something else than a report, before any test runs. */
  public static void requireReplaceable(String what, Path file) {
    // /dev/stdout leads to whatever the shell has opened.
    if (Files.isRegularFile(file)
        && !file.startsWith("/dev")
        && !file.startsWith("/proc")
        && !isReport(file)) {
      throw new UmpireException(
          "The " + what + " would replace " + file + ", which is not a report.",
          "Name another file, or delete that one first.");
    }
  }

  public static boolean isReport(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return REPORT.matcher(new String(in.readNBytes(HEAD_BYTES), UTF_8)).lookingAt();
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** Deletes an earlier run's report, so that it cannot pass for that of a run which never ends. */
  static void withdraw(String what, Path file) {
    try {
      if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw unwritable(what, file, e);
    }
  }

  /** A file that cannot be written is an {@link UmpireException} that says what it was for. */
  public static void write(String what, Path file, String text) {
    requireReplaceable(what, file);
    overwrite(what, file, text);
  }

  /** For a file that the caller has read, and so knows to be what it should. */
  public static void overwrite(String what, Path file, String text) {
    try {
      if (!Files.exists(file) || Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
        TextFiles.replace(file, text);
      } else {
        // A link, a pipe or a device such as /dev/stdout is written through, never replaced.
        Files.write(
            file,
            text.getBytes(UTF_8),
            StandardOpenOption.WRITE,
            StandardOpenOption.TRUNCATE_EXISTING);
      }
    } catch (IOException e) {
      throw unwritable(what, file, e);
    }
  }

  static void append(String what, Path file, String text) {
    try {
      Files.write(file, text.getBytes(UTF_8), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw unwritable(what, file, e);
    }
  }

  private static UmpireException unwritable(String what, Path file, IOException e) {
    return new UmpireException(
        "The " + what + " could not be written to " + file + ": " + TextFiles.reason(e) + ".",
        "Name a file in a folder that you can write to, on a disk that has room.",
        e);
  }
}
