package dev.umpire.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.model.Evidence;
import dev.umpire.report.digest.Text;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The screenshots and logs that a report carries inside it, up to a size that browsers bear. */
public final class Embedded {
  private static final Map<String, String> IMAGES =
      Map.of(
          "png",
          "image/png",
          "jpg",
          "image/jpeg",
          "jpeg",
          "image/jpeg",
          "webp",
          "image/webp",
          "svg",
          "image/svg+xml");
  private static final Set<String> TEXTS = Set.of("log", "txt", "json");
  private static final int LARGEST_IMAGE = 5 << 20;
  private static final int LONGEST_TEXT = 16 << 10;

  private long room = 40 << 20;

  public static boolean isPicture(Evidence.Attachment file) {
    return IMAGES.containsKey(extension(file));
  }

  /** A data URL, or empty for a file that is no image, is gone or does not fit. */
  public String image(Evidence.Attachment file) {
    String type = IMAGES.get(extension(file));
    byte[] bytes = type == null ? new byte[0] : end(file, LARGEST_IMAGE, true);
    return bytes.length == 0
        ? ""
        : "data:" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
  }

  /** The end of a log, or empty. */
  public String text(Evidence.Attachment file) {
    return TEXTS.contains(extension(file))
        ? Text.block(new String(end(file, LONGEST_TEXT, false), UTF_8))
        : "";
  }

  private byte[] end(Evidence.Attachment attachment, int most, boolean wholeOnly) {
    var file = new File(attachment.path());
    long size = Math.min(file.length(), most);
    if (!file.isFile() || size > room || (wholeOnly && file.length() > most)) {
      return new byte[0];
    }
    room -= size;
    try (InputStream stream = Files.newInputStream(file.toPath())) {
      stream.skipNBytes(file.length() - size);
      return stream.readNBytes((int) size);
    } catch (IOException gone) {
      return new byte[0];
    }
  }

  private static String extension(Evidence.Attachment file) {
    return file.path().substring(file.path().lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }
}
