package dev.umpire.driver.suite;

import dev.umpire.driver.suite.find.GutConfig;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import java.io.File;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The order that each framework's own command line runs suites in, by their paths. */
final class FrameworkOrder {
  private FrameworkOrder() {}

  /** Depth first, with each folder's entries as the file system lists them. */
  static Comparator<String> ofGdUnit(GodotProject project) {
    Map<String, Map<String, Integer>> listings = new HashMap<>();
    Map<String, int[]> places = new HashMap<>();
    Function<String, int[]> placeOf =
        path -> {
          String[] names = path.substring(ResPaths.ROOT.length()).split("/");
          int[] place = new int[names.length];
          File folder = project.root().toFile();
          for (int depth = 0; depth < names.length; depth++) {
            place[depth] =
                listings
                    .computeIfAbsent(folder.getPath(), FrameworkOrder::listing)
                    .getOrDefault(names[depth], 0);
            folder = new File(folder, names[depth]);
          }
          return place;
        };
    return Comparator.comparing(path -> places.computeIfAbsent(path, placeOf), Arrays::compare);
  }

  /** Each configured folder's suites by path, and then the suites that are listed singly. */
  static Comparator<String> ofGut(GutConfig config) {
    List<String> places = Stream.concat(config.dirs().stream(), config.tests().stream()).toList();
    ToIntFunction<String> placeOf =
        path ->
            IntStream.range(0, places.size())
                .filter(
                    index ->
                        path.equals(places.get(index))
                            || (config.includeSubdirs()
                                ? ResPaths.isWithin(path, places.get(index))
                                : ResPaths.folderOf(path).equals(places.get(index))))
                .findFirst()
                .orElse(places.size());
    return Comparator.comparingInt(placeOf).thenComparing(Comparator.naturalOrder());
  }

  private static Map<String, Integer> listing(String folder) {
    Map<String, Integer> places = new HashMap<>();
    for (String name : Objects.requireNonNullElse(new File(folder).list(), new String[0])) {
      places.put(name, places.size());
    }
    return places;
  }
}
