package dev.umpire.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Which of the game's GDScript ran.
 *
 * @param unmeasured the scripts that ran as they are written, or do not parse
 */
public record Coverage(List<FileCoverage> files, List<String> unmeasured) {
  public static final Coverage NONE = new Coverage(List.of(), List.of());

  public boolean isEmpty() {
    return files.isEmpty() && unmeasured.isEmpty();
  }

  public FileCoverage.Share share(FileCoverage.Kind kind) {
    return files.stream()
        .map(file -> file.share(kind))
        .reduce(new FileCoverage.Share(0, 0), FileCoverage.Share::plus);
  }

  /** With what the other has of the same files. Empty coverage takes the other's files. */
  public Coverage plus(Coverage other) {
    if (isEmpty()) {
      return other;
    }
    Map<String, FileCoverage> others = new HashMap<>();
    other.files.forEach(file -> others.put(file.path(), file));
    List<String> without =
        Stream.concat(unmeasured.stream(), other.unmeasured.stream()).distinct().sorted().toList();
    return new Coverage(
        files.stream()
            .filter(file -> !without.contains(file.path()))
            .map(file -> file.plus(others.getOrDefault(file.path(), file)))
            .toList(),
        without);
  }

  /** With only what these cases and tests ran. */
  public Coverage only(Predicate<String> owners) {
    return new Coverage(files.stream().map(file -> file.only(owners)).toList(), List.of());
  }
}
