package dev.umpire.driver.command.report;

import dev.umpire.model.Finding;
import dev.umpire.model.Status;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * What a command's report says.
 *
 * @param problems failures that belong to none of its cases
 */
public record Report(List<Case> cases, List<Finding> problems) {
  private static final long MOST_BYTES = 100_000_000;

  /**
   * One test of the report.
   *
   * @param note why it was skipped; may be empty
   */
  public record Case(
      String name, boolean skipped, double seconds, String note, List<Finding> failures) {
    public Status status() {
      return !failures.isEmpty() ? Status.FAILED : skipped ? Status.SKIPPED : Status.PASSED;
    }

    public Case named(String other) {
      return new Case(other, skipped, seconds, note, failures);
    }
  }

  /** The file is no report. The message completes "The report ...". */
  static final class Unreadable extends RuntimeException {
    Unreadable(String why) {
      super(why);
    }
  }

  /** Reads JUnit XML, TRX or TAP, told apart by content. A bad file is a report of one problem. */
  public static Report read(Path file, String shownAs) {
    return read(file, shownAs, true);
  }

  /** Reads TAP from among whatever else a program printed on stdout. */
  public static Report readOutput(Path stdout) {
    return read(stdout, "on its standard output", false);
  }

  public static Report broken(String shownAs, String why) {
    return new Report(
        List.of(), List.of(Finding.of(Finding.Kind.REPORT, "The report " + shownAs + " " + why)));
  }

  private static Report read(Path file, String shownAs, boolean mayBeXml) {
    try {
      if (!Files.isRegularFile(file)) {
        throw new Unreadable("is not a file.");
      }
      if (Files.size(file) > MOST_BYTES) {
        throw new Unreadable("is over 100 MB.");
      }
      if (Files.size(file) == 0) {
        throw new Unreadable("is empty.");
      }
      return mayBeXml && isXml(file) ? XmlReport.read(file) : TapReport.read(file);
    } catch (Unreadable e) {
      return broken(shownAs, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      return broken(shownAs, "cannot be read: " + e);
    }
  }

  private static boolean isXml(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      // Whatever the encoding, only a byte-order mark and blanks come before the first bracket.
      String start = new String(in.readNBytes(256), StandardCharsets.ISO_8859_1);
      return start.matches("(?s)[\\s\\x00\\x80-\\xff]*<.*");
    }
  }
}
