package dev.umpire.driver.suite.find;

import dev.umpire.godot.project.ResPaths;
import dev.umpire.model.Words;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The scripts that a run of the whole project leaves out, as one short note for each reason. */
final class LeftOut {
  enum Why {
    NO_CASES("suite", "with no test_ function"),
    NO_SUITE("script", "with test_ functions and no framework's base class"),
    NOT_COLLECTED("suite", "that GUT does not collect"),
    OUTSIDE("suite", "outside the test folders"),
    NOT_SEARCHED("suite", "under umpire/tests/not_searched"),
    IGNORED("suite", "under a .gdignore"),
    INSTALLED("suite", "of installed addons");

    private final String noun;
    private final String reason;

    Why(String noun, String reason) {
      this.noun = noun;
      this.reason = reason;
    }
  }

  private final Map<Why, NavigableSet<String>> paths = new EnumMap<>(Why.class);

  void add(Why why, String path) {
    paths.computeIfAbsent(why, _ -> new TreeSet<>()).add(path);
  }

  List<String> notes() {
    return paths.entrySet().stream().map(each -> note(each.getKey(), each.getValue())).toList();
  }

  private static String note(Why why, Collection<String> paths) {
    return "Left out %s %s: %s."
        .formatted(Words.count(paths.size(), why.noun), why.reason, ResPaths.fewOf(paths));
  }
}
