package dev.umpire.config;

import dev.umpire.model.UmpireException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a user asked of one run, by whichever way in.
 *
 * @param project the project's folder, absolute
 * @param workingFolder what relative paths in the flags and the selection start from
 * @param passThrough the arguments after {@code --}
 */
public record Options(
    Path project,
    Path workingFolder,
    List<String> selection,
    Map<Flag, List<String>> flags,
    List<String> passThrough) {

  public Options {
    flags.forEach((flag, values) -> values.forEach(value -> check(flag, value)));
    if (flags.containsKey(Flag.UPDATE_SNAPSHOTS)) {
      flags = forUpdatingSnapshots(flags);
    }
    if (Stream.of(Flag.LCOV, Flag.COBERTURA, Flag.MIN_COVERAGE, Flag.COVERAGE_SINCE)
        .anyMatch(flags::containsKey)) {
      flags = new HashMap<>(flags);
      flags.put(Flag.COVERAGE, List.of());
    }
  }

  public static Options of(Path project) {
    return new Options(project, project, List.of(), Map.of(), List.of());
  }

  public Options selecting(List<String> selection) {
    return new Options(project, workingFolder, selection, flags, passThrough);
  }

  /** With this flag set to these values, in place of any that it had. */
  public Options with(Flag flag, String... values) {
    Map<Flag, List<String>> changed = new HashMap<>(flags);
    changed.put(flag, List.of(values));
    return new Options(project, workingFolder, selection, changed, passThrough);
  }

  public Options without(Flag flag) {
    Map<Flag, List<String>> changed = new HashMap<>(flags);
    changed.remove(flag);
    return new Options(project, workingFolder, selection, changed, passThrough);
  }

  public boolean has(Flag flag) {
    return flags.containsKey(flag);
  }

  public List<String> all(Flag flag) {
    return flags.getOrDefault(flag, List.of());
  }

  /** Every value, with each split at its commas. */
  public List<String> names(Flag flag) {
    return all(flag).stream()
        .flatMap(value -> Stream.of(value.split(",")))
        .map(String::strip)
        .toList();
  }

  /** The last value given. */
  public Optional<String> text(Flag flag) {
    return all(flag).reversed().stream().findFirst();
  }

  public Optional<Integer> count(Flag flag) {
    return text(flag).map(Integer::valueOf);
  }

  public Optional<Double> amount(Flag flag) {
    return text(flag).map(Double::valueOf);
  }

  public Optional<Path> path(Flag flag) {
    return text(flag).map(value -> workingFolder.resolve(value).normalize());
  }

  /** What is written must be what the plain run takes, and not depend on the deal. */
  private static Map<Flag, List<String>> forUpdatingSnapshots(Map<Flag, List<String>> flags) {
    for (Flag other : List.of(Flag.REMOTE, Flag.REPEAT, Flag.UNTIL_FAILURE)) {
      if (flags.containsKey(other)) {
        throw new UmpireException(
            Flag.UPDATE_SNAPSHOTS
                + " cannot go with "
                + other
                + (other == Flag.REMOTE
                    ? ": the files would be written on the workers, and lost."
                    : ": each round would overwrite the last, and pass."),
            "Update them without " + other + ", then run again with it.");
      }
    }
    Map<Flag, List<String>> changed = new HashMap<>(flags);
    changed.put(Flag.ENGINES, List.of("1"));
    return changed;
  }

  private static void check(Flag flag, String value) {
    String needed =
        switch (flag.type()) {
          case SWITCH, TEXT -> "";
          case INTEGER -> value.matches("-?\\d{1,18}") ? "" : "a whole number";
          case COUNT -> value.matches("0*[1-9]\\d{0,8}") ? "" : "a whole number from 1";
          case PERCENT ->
              value.matches("100(\\.0*)?|\\d{1,2}(\\.\\d{1,9})?") ? "" : "a number from 0 to 100";
          case AMOUNT ->
              value.matches("\\d{0,9}\\.?\\d{1,9}") && Double.parseDouble(value) > 0
                  ? ""
                  : "a number above 0";
        };
    if (!needed.isEmpty()) {
      throw new UmpireException(
          flag + " needs " + needed + ", not '" + value + "'.", "See umpire test --help.");
    }
  }
}
