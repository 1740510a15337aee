package dev.umpire.godot.clock;

import dev.umpire.godot.rewrite.Edit;
import dev.umpire.godot.script.Tokens;
import java.util.List;
import java.util.function.Predicate;

/**
 * A script as it runs on the locked clock. No line moves, no member is added and each expression
 * keeps its type, so errors keep their places and no warning is new.
 *
 * @param unseen the place of something that uses real time unobserved, and what it is; may be empty
 * @param playback how much of playback the script can observe
 * @param playbackPlace where it does; may be empty
 */
public record Rewrite(List<Edit> edits, String unseen, Playback playback, String playbackPlace) {
  public enum Playback {
    NONE,
    STATE,
    POSITION
  }

  /**
   * Rewrites a script.
   *
   * @param face the path of {@code engine/clock_face.gd}, which the new code calls
   * @param mayUseTime whether another script, by the path that this one writes, could use real time
   */
  public static Rewrite of(String path, Tokens tokens, String face, Predicate<String> mayUseTime) {
    return new Rewriter(path, tokens, face, mayUseTime).rewrite();
  }
}
