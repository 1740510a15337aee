package dev.umpire.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What could run in one script or scene, and who ran it.
 *
 * @param digest of the text that was measured
 * @param ranBy for each case, or test outside its cases, the indexes of the points that it ran
 */
public record FileCoverage(
    String path, String digest, List<Point> points, Map<String, BitSet> ranBy) {
  public enum Kind {
    LINE,
    BRANCH,
    FUNCTION
  }

  /** Only a function has a name. */
  public record Point(Kind kind, int line, String name) {}

  /** How many points of a kind ran, of how many. */
  public record Share(long ran, long all) {
    public Share plus(Share other) {
      return new Share(ran + other.ran, all + other.all);
    }

    public double percent() {
      return all == 0 ? 100 : 100.0 * ran / all;
    }

    /** Rounded down, so that only all of it reads as 100%. */
    @Override
    public String toString() {
      return all == 0
          ? "-"
          : String.format(Locale.ROOT, "%.1f%%", Math.floorDiv(1000 * ran, all) / 10.0);
    }
  }

  /** For each point, how many ran it. */
  public int[] counts() {
    int[] counts = new int[points.size()];
    ranBy.values().forEach(ran -> ran.stream().forEach(point -> counts[point]++));
    return counts;
  }

  public IntStream indexesOf(Kind kind) {
    return IntStream.range(0, points.size()).filter(index -> points.get(index).kind() == kind);
  }

  public Share share(Kind kind) {
    int[] counts = counts();
    return new Share(
        indexesOf(kind).filter(index -> counts[index] > 0).count(), indexesOf(kind).count());
  }

  /**
   * The lines that nothing ran and that the predicate holds, as "3-7, 12". A range spans only lines
   * without code.
   */
  public String linesNotRun(IntPredicate wanted) {
    int[] counts = counts();
    List<String> ranges = new ArrayList<>();
    int first = 0;
    for (int index : indexesOf(Kind.LINE).toArray()) {
      int line = points.get(index).line();
      if (counts[index] > 0 || !wanted.test(line)) {
        first = 0;
      } else if (first == 0) {
        first = line;
        ranges.add(Integer.toString(line));
      } else {
        ranges.set(ranges.size() - 1, first + "-" + line);
      }
    }
    return String.join(", ", ranges);
  }

  public FileCoverage only(Predicate<String> owners) {
    Map<String, BitSet> kept = new TreeMap<>(ranBy);
    kept.keySet().removeIf(owners.negate());
    return new FileCoverage(path, digest, points, kept);
  }

  /** What was measured on another text says nothing of this one. */
  FileCoverage plus(FileCoverage other) {
    if (!digest.equals(other.digest) || !points.equals(other.points)) {
      return this;
    }
    Map<String, BitSet> both = new TreeMap<>();
    for (FileCoverage each : List.of(this, other)) {
      each.ranBy.forEach((owner, ran) -> both.computeIfAbsent(owner, _ -> new BitSet()).or(ran));
    }
    return new FileCoverage(path, digest, points, both);
  }
}
