package dev.umpire.report.coverage;

import dev.umpire.godot.project.ResPaths;
import dev.umpire.model.Coverage;
import dev.umpire.model.FileCoverage;
import dev.umpire.report.digest.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Coverage as an LCOV tracefile. A count is the number of cases that ran the point. */
public final class Lcov {
  private Lcov() {}

  public static String of(Coverage coverage) {
    var text = new StringJoiner("\n", "", "\n").setEmptyValue("");
    for (FileCoverage file : coverage.files()) {
      text.add("TN:").add("SF:" + Text.line(ResPaths.fromTheTop(file.path())));
      functions(file, text);
      List<CoveredLine> lines = CoveredLine.in(file);
      for (CoveredLine line : lines) {
        for (int branch = 0; branch < line.branches().size(); branch++) {
          text.add(
              "BRDA:"
                  + line.number()
                  + ",0,"
                  + branch
                  + ","
                  + (line.count() == 0 ? "-" : line.branches().get(branch)));
        }
      }
      totals("BR", file.share(FileCoverage.Kind.BRANCH), text);
      lines.forEach(line -> text.add("DA:" + line.number() + "," + line.count()));
      totals("L", file.share(FileCoverage.Kind.LINE), text);
      text.add("end_of_record");
    }
    return text.toString();
  }

  /** The format tells functions apart by name alone. */
  private static void functions(FileCoverage file, StringJoiner text) {
    int[] counts = file.counts();
    Map<String, Integer> taken = new HashMap<>();
    List<String> hits = new ArrayList<>();
    for (int index : file.indexesOf(FileCoverage.Kind.FUNCTION).toArray()) {
      FileCoverage.Point function = file.points().get(index);
      int nth = taken.merge(function.name(), 1, Integer::sum);
      String name = function.name() + (nth == 1 ? "" : "#" + nth);
      text.add("FN:" + function.line() + "," + name);
      hits.add("FNDA:" + counts[index] + "," + name);
    }
    hits.forEach(text::add);
    totals("FN", file.share(FileCoverage.Kind.FUNCTION), text);
  }

  private static void totals(String kind, FileCoverage.Share share, StringJoiner text) {
    text.add(kind + "F:" + share.all()).add(kind + "H:" + share.ran());
  }
}
