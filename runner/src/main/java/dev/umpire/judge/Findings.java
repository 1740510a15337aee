package dev.umpire.judge;

import dev.umpire.judge.accepted.AcceptedLine;
import dev.umpire.judge.accepted.Masks;
import dev.umpire.model.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Lists of findings. */
public final class Findings {
  private Findings() {}

  /**
   * Joins the findings of several processes that each did the same thing, such as starting the game
   * or running a hook: each counts as often as the one process that had it most.
   */
  public static List<Finding> union(List<List<Finding>> ofEachProcess) {
    if (ofEachProcess.size() == 1) {
      return ofEachProcess.getFirst();
    }
    List<Finding> union = new ArrayList<>();
    Map<Finding, Integer> most = new HashMap<>();
    for (List<Finding> findings : ofEachProcess) {
      Map<Finding, Integer> seen = new HashMap<>();
      for (Finding finding : findings) {
        Finding key =
            Finding.of(finding.kind(), Masks.of(finding.message()))
                .ownedBy(finding.test(), finding.caseId(), finding.hook())
                .at(finding.file(), finding.line())
                .from(finding.source());
        int count = seen.merge(key, 1, Integer::sum);
        if (count > most.getOrDefault(key, 0)) {
          most.put(key, count);
          union.add(finding);
        }
      }
    }
    return union;
  }

  /** Whether they are the same failure, though its values may differ from run to run. */
  public static boolean areAlike(Finding one, Finding other) {
    return one.kind() == other.kind()
        && one.line() == other.line()
        && Objects.equals(one.file(), other.file())
        && AcceptedLine.placeOf(one).equals(AcceptedLine.placeOf(other));
  }

  /** Tells a test's failure from its other failures. */
  public static String digest(List<Finding> findings) {
    return Integer.toHexString(
        findings.stream()
            .map(
                finding ->
                    finding.kind()
                        + " "
                        + AcceptedLine.placeOf(finding)
                        + " "
                        + Masks.of(finding.message()))
            .sorted()
            .toList()
            .hashCode());
  }

  static List<Finding> firstOfEachPlace(List<Finding> findings) {
    Set<String> places = new HashSet<>();
    return findings.stream().filter(finding -> places.add(AcceptedLine.placeOf(finding))).toList();
  }

  /** One line, for a failure that does not count. */
  static String inBrief(Finding finding) {
    Finding.Difference difference = finding.difference();
    String text =
        finding.message()
            + (difference == null
                ? ""
                : ": expected " + difference.expected() + ", actual " + difference.actual());
    return text.strip().replaceAll("\\s+", " ").replaceFirst("(?<=^.{300}).+", "…")
        + (finding.file() == null || finding.line() == 0
            ? ""
            : " (" + finding.file() + ":" + finding.line() + ")");
  }

  /** Whether any of them is one that {@code umpire accept} would not take. */
  public static boolean anySerious(List<Finding> findings) {
    return findings.stream().anyMatch(finding -> !finding.acceptable());
  }
}
