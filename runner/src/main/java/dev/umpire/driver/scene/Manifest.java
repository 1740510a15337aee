package dev.umpire.driver.scene;

import dev.umpire.io.Json;
import dev.umpire.io.JsonObject;
import dev.umpire.model.UmpireException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A {@code tests.manifest.json}.
 *
 * @param file from the project's folder
 * @param unitProject the .NET project of its unit tests, or empty
 */
record Manifest(String file, String unitProject, int unitLine, List<Entry> entries) {
  static final String FILE = "tests.manifest.json";

  /** Godot takes either to begin the game's own arguments. */
  private static final Set<String> SEPARATORS = Set.of("--", "++");

  /** One of its {@code integration} entries. */
  record Entry(
      String name, int line, String scene, List<String> args, boolean windowed, double timeout) {
    List<String> beforeSeparator() {
      return args.stream().takeWhile(word -> !SEPARATORS.contains(word)).toList();
    }

    /** With no separator these are all of them, so that the scene finds them in either list. */
    List<String> afterSeparator() {
      int before = beforeSeparator().size();
      return before == args.size() ? args : args.subList(before + 1, args.size());
    }
  }

  /** A damaged one is an {@code UmpireException}. */
  static Manifest parse(String file, String text, double defaultTimeout) {
    int line = 1;
    try {
      JsonObject manifest = Json.object(text);
      if (!manifest.has("integration") && !manifest.has("unit")) {
        throw new Json.Malformed("it has no \"integration\" list", 1, null);
      }
      int unitLine = lineAt(text, text.indexOf("\"unit\""));
      line = unitLine;
      String unit =
          manifest.fields().get("unit") instanceof String project
              ? project
              : manifest.object("unit").text("project");
      List<Entry> entries = new ArrayList<>();
      int place = text.indexOf("\"integration\"");
      line = lineAt(text, place);
      for (JsonObject entry : manifest.objects("integration")) {
        place = Math.max(place, text.indexOf("\"name\"", place + 1));
        line = lineAt(text, place);
        entries.add(entry(entry, line, defaultTimeout));
      }
      return new Manifest(file, unit, unitLine, entries);
    } catch (Json.Malformed e) {
      throw new UmpireException(
          "%s:%d: the manifest is damaged: %s."
              .formatted(file, e.line() > 0 ? e.line() : line, e.getMessage()),
          "Mend that file.",
          e);
    }
  }

  private static Entry entry(JsonObject entry, int line, double defaultTimeout) {
    String name = entry.text("name");
    double timeout = entry.number("timeoutSeconds", defaultTimeout);
    if (name.isBlank() || entry.text("scene").isBlank() || timeout <= 0) {
      throw new Json.Malformed(
          "an entry needs a \"name\", a \"scene\" and a \"timeoutSeconds\" that is absent or above 0",
          line,
          null);
    }
    List<String> args =
        entry.fields().get("args") instanceof String words
            ? Stream.of(words.split("\\s+")).filter(word -> !word.isEmpty()).toList()
            : entry.texts("args");
    return new Entry(name, line, entry.text("scene"), args, entry.flag("windowed", false), timeout);
  }

  private static int lineAt(String text, int place) {
    return 1 + (int) text.chars().limit(Math.max(place, 0)).filter(each -> each == '\n').count();
  }
}
