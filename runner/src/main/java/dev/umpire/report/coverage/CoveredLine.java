package dev.umpire.report.coverage;

import dev.umpire.model.FileCoverage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A line of code, as every format wants it.
 *
 * @param count how many cases ran it
 * @param branches how many cases took each of the branches that it chooses between
 * @param point its index among the file's points
 */
public record CoveredLine(int number, int count, List<Integer> branches, int point) {
  public static List<CoveredLine> in(FileCoverage file) {
    int[] counts = file.counts();
    Map<Integer, List<Integer>> branches = new HashMap<>();
    file.indexesOf(FileCoverage.Kind.BRANCH)
        .forEach(
            index ->
                branches
                    .computeIfAbsent(file.points().get(index).line(), _ -> new ArrayList<>())
                    .add(counts[index]));
    return file.indexesOf(FileCoverage.Kind.LINE)
        .mapToObj(
            index -> {
              int line = file.points().get(index).line();
              return new CoveredLine(
                  line, counts[index], branches.getOrDefault(line, List.of()), index);
            })
        .sorted(Comparator.comparingInt(CoveredLine::number))
        .toList();
  }

  public FileCoverage.Share taken() {
    return new FileCoverage.Share(
        branches.stream().filter(each -> each > 0).count(), branches.size());
  }
}
