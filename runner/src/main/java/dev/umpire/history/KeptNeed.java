package dev.umpire.history;

import dev.umpire.io.TextFiles;
import dev.umpire.model.SuiteNeed;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * A need, for as long as its cause may be the same.
 *
 * @param scripts a digest of the suite's script, and of the one that it must follow
 */
public record KeptNeed(SuiteNeed need, String scripts) {
  private static final int DIGITS = 8;

  public static KeptNeed of(SuiteNeed need, Path project) {
    return new KeptNeed(
        need,
        Sha256.of(textOf(need.suite(), project) + textOf(need.earlier(), project))
            .substring(0, DIGITS));
  }

  public boolean holdsIn(Path project) {
    return equals(of(need, project));
  }

  private static String textOf(String script, Path project) {
    try {
      return script.isEmpty()
          ? ""
          : TextFiles.read(project.resolve(script.replaceFirst("^res://", "")));
    } catch (IOException | InvalidPathException gone) {
      return "gone";
    }
  }
}
