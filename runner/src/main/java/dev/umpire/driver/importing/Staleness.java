package dev.umpire.driver.importing;

import java.io.File;
import java.nio.file.Path;

/**
 * One reason to import.
 *
 * @param reason a clause for the user
 * @param stamp differs once the file behind it has changed; may be empty
 * @param needsEditor false where writing one of Godot's caches is all that the editor would do
 */
record Staleness(String reason, String stamp, boolean needsEditor) {
  Staleness(String reason, String stamp) {
    this(reason, stamp, true);
  }

  String key() {
    return reason + " " + stamp;
  }

  static String stampOf(Path file) {
    File plain = file.toFile();
    return plain.length() + ":" + plain.lastModified();
  }
}
