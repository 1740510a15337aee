package dev.umpire.judge.accepted;

import dev.umpire.model.Finding;
import dev.umpire.model.Words;
import java.util.Objects;

/**
 * What a line of the accepted file covers.
 *
 * @param place where it lands: a case, a hook, a test, the start, the exit or {@link #ANYWHERE}
 * @param source the script and function that it comes from. Empty in a line of format 1, which has
 *     none, and whose place may be that script
 */
public record AcceptedLine(String place, Kind kind, String source, String text) {
  public static final String ANYWHERE = "anywhere";

  private static final String ENGINE = "engine";

  public enum Kind {
    ERROR,
    SCRIPT_ERROR,
    WARNING,
    ORPHAN,
    LEAK;

    @Override
    public String toString() {
      return Words.of(this);
    }
  }

  /** The narrowest line that covers an acceptable finding. */
  static AcceptedLine of(Finding finding, String project) {
    String function = finding.source().function();
    return new AcceptedLine(
        placeOf(finding),
        kindOf(finding),
        fileOf(finding) + (function.isEmpty() ? "" : ":" + function),
        Masks.of(finding.message().replace(project + "/", "res://")));
  }

  static Kind kindOf(Finding finding) {
    return switch (finding.kind()) {
      case UNDECLARED_WARNING -> Kind.WARNING;
      case ORPHAN -> Kind.ORPHAN;
      case LEAK -> Kind.LEAK;
      default -> finding.source().scriptError() ? Kind.SCRIPT_ERROR : Kind.ERROR;
    };
  }

  /** The case, hook or test that owns it, or else the start or the exit. */
  public static String placeOf(Finding finding) {
    if (finding.caseId() != null) {
      return finding.caseId();
    }
    if (finding.test() == null) {
      return Objects.requireNonNullElse(finding.hook(), Finding.START);
    }
    return finding.test() + (finding.hook() == null ? "" : ":" + finding.hook());
  }

  /** The game's script that it came from, or else the engine's source file. */
  static String fileOf(Finding finding) {
    return finding.file() == null ? ENGINE : withoutDot(finding.file());
  }

  /** The file that raised it, which is the same whoever called. */
  static String originOf(Finding finding) {
    String origin = finding.source().origin();
    return origin.isEmpty() || origin.endsWith("variant_utility.cpp")
        ? fileOf(finding)
        : withoutDot(origin);
  }

  public boolean isFormatOne() {
    return source.isEmpty();
  }

  AcceptedLine at(String place) {
    return new AcceptedLine(place, kind, source, text);
  }

  AcceptedLine from(String source) {
    return new AcceptedLine(place, kind, source, text);
  }

  AcceptedLine saying(String text) {
    return new AcceptedLine(place, kind, source, text);
  }

  private static String withoutDot(String file) {
    return file.startsWith("./") ? file.substring(2) : file;
  }
}
