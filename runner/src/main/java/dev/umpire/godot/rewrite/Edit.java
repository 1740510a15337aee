package dev.umpire.godot.rewrite;

import java.util.Comparator;
import java.util.List;

/**
 * Puts text in place of a stretch of a script. It adds and removes no line.
 *
 * @param rank among edits at one place, the lower comes first
 */
public record Edit(int start, int end, String text, int rank) {
  public static Edit insert(int at, String text, int rank) {
    return new Edit(at, at, text, rank);
  }

  public static String apply(String source, List<Edit> edits) {
    var result = new StringBuilder();
    int done = 0;
    for (Edit edit :
        edits.stream()
            .sorted(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::rank))
            .toList()) {
      result.append(source, done, Math.max(done, edit.start())).append(edit.text());
      done = Math.max(done, edit.end());
    }
    return result.append(source, done, source.length()).toString();
  }
}
