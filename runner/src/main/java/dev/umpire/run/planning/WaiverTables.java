package dev.umpire.run.planning;

import dev.umpire.config.ConfigTable;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.io.Nearest;
import dev.umpire.judge.Waivers;
import dev.umpire.model.Layer;
import dev.umpire.model.Part;
import dev.umpire.model.TestSpec;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code [[known_failure]]} and {@code [[quarantine]]} from {@code umpire.toml}. */
public final class WaiverTables {
  private WaiverTables() {}

  /** A name that matches nothing is refused, as it would hide that its test is no longer waived. */
  public static Waivers read(ConfigTable config, List<TestSpec> discovered) {
    List<Waivers.Waiver> all = new ArrayList<>();
    for (String kind : List.of("known_failure", "quarantine")) {
      for (ConfigTable table : config.tables(kind)) {
        String reason = table.allowOnly("test", "reason").requiredText("reason").strip();
        if (reason.isEmpty()) {
          throw table.error("reason", "'reason' is empty.", "Say why it is listed.");
        }
        if (table.oneOrMore("test").isEmpty()) {
          throw table.error("test", "'test' is missing.", "Name a test or a case.");
        }
        for (String name : table.oneOrMore("test")) {
          String id = idOf(name, discovered, table);
          if (all.stream().anyMatch(earlier -> earlier.id().equals(id))) {
            throw table.error("test", "'" + name + "' is listed twice.", "Keep one of the two.");
          }
          all.add(new Waivers.Waiver(id, reason, kind.equals("known_failure")));
        }
      }
    }
    return new Waivers(all);
  }

  private static String idOf(String name, List<TestSpec> discovered, ConfigTable table) {
    List<String> ids = new ArrayList<>();
    for (TestSpec test : discovered) {
      if (test.layer() == Layer.BUILD) {
        continue;
      }
      List<String> own = new ArrayList<>(List.of(test.id()));
      test.cases().forEach(spec -> own.add(test.caseId(spec.name(), Part.NO_ROW)));
      for (String id : List.of(name, ResPaths.ROOT + name)) {
        // Only a run tells a command's cases, and how many rows a case has.
        if (own.contains(id)
            || own.indexOf(id.replaceFirst(":\\d+$", "")) > 0
            || (test.cases().isEmpty() && id.startsWith(test.id() + ":"))) {
          return id;
        }
      }
      ids.addAll(own);
    }
    throw table.error(
        "test",
        "'" + name + "' is no test or case of this project.",
        ids.isEmpty()
            ? "Take it out."
            : "Take it out, or mend its name. The nearest is " + Nearest.to(name, ids).getFirst());
  }
}
