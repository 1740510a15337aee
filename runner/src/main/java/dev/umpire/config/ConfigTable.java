package dev.umpire.config;

import dev.umpire.io.Nearest;
import dev.umpire.io.TextFiles;
import dev.umpire.model.UmpireException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** A table of {@code umpire.toml}. A wrong key or type is an error that gives its line. */
public final class ConfigTable {
  public static final String FILE = "umpire.toml";
  private static final double MOST_SECONDS = 365 * 24 * 60 * 60;

  // Absent without a file, so that the parser is not even loaded.
  private final @Nullable TomlTable table;
  private final int line;

  private ConfigTable(@Nullable TomlTable table, int line) {
    this.table = table;
    this.line = line;
  }

  public static ConfigTable load(Path project) {
    Path file = project.resolve(FILE);
    if (!Files.exists(file)) {
      return new ConfigTable(null, 1);
    }
    try {
      TomlParseResult parsed = Toml.parse(TextFiles.read(file));
      if (parsed.hasErrors()) {
        var error = parsed.errors().getFirst();
        throw new UmpireException(
            FILE + ":" + error.position().line() + ": " + error.getMessage(), "Mend that line.");
      }
      return new ConfigTable(parsed, 1)
          .allowOnly(
              "clock",
              "incremental",
              "unrepaired",
              "related_variables",
              "known_failure",
              "quarantine",
              "coverage",
              "commands",
              "command",
              "build",
              "module",
              "scenes",
              "scene",
              "scenarios",
              "jvm",
              "remote");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public int line() {
    return line;
  }

  public ConfigTable allowOnly(String... keys) {
    for (String key : keys()) {
      if (!List.of(keys).contains(key)) {
        throw error(
            key,
            "unknown key '" + key + "'.",
            "Did you mean '" + Nearest.to(key, List.of(keys)).getFirst() + "'?");
      }
    }
    return this;
  }

  public Set<String> keys() {
    return table == null ? Set.of() : table.keySet();
  }

  public Optional<String> text(String key) {
    return value(key, String.class, "a string");
  }

  public String requiredText(String key) {
    return text(key)
        .orElseThrow(() -> error(key, "'" + key + "' is missing.", "Add it to this table."));
  }

  public Optional<Double> number(String key) {
    return value(key, Number.class, "a number").map(Number::doubleValue);
  }

  /** A length of time, which must be above 0. */
  public double seconds(String key, double fallback) {
    double seconds = number(key).orElse(fallback);
    if (!(seconds > 0 && seconds <= MOST_SECONDS)) {
      throw error(
          key,
          "'" + key + "' must be a number of seconds above 0, and under a year.",
          "Mend that line.");
    }
    return seconds;
  }

  /** The table's {@code name}, which selects it and stands in reports. */
  public String name() {
    String name = requiredText("name");
    if (name.isBlank()
        || !name.equals(name.strip())
        || name.chars().anyMatch(Character::isISOControl)) {
      throw error(
          "name",
          "'name' must be one line of text, with no space at either end.",
          "Mend that line.");
    }
    return name;
  }

  /** One of a few words. The first is the default. */
  public String choice(String key, String... allowed) {
    String word = text(key).orElse(allowed[0]);
    if (!List.of(allowed).contains(word)) {
      throw error(
          key,
          "'" + key + "' cannot be '" + word + "'.",
          "Use one of: " + String.join(", ", allowed) + ".");
    }
    return word;
  }

  /** A path that is written under the key, resolved against a folder. */
  public Path path(String key, String written, Path from) {
    try {
      return from.resolve(written).normalize();
    } catch (InvalidPathException e) {
      throw error(key, "'" + key + "' holds no path: " + e.getReason() + ".", "Mend that line.");
    }
  }

  /** A string, or a list of them. */
  public List<String> oneOrMore(String key) {
    return value(key, Object.class, "").orElse(null) instanceof String one
        ? List.of(one)
        : texts(key);
  }

  /** Paths or patterns, each with a {@link Glob}'s wildcards. */
  public List<String> patterns(String key) {
    List<String> patterns = oneOrMore(key);
    for (String pattern : patterns) {
      if (pattern.isBlank()) {
        throw error(key, "'" + key + "' holds an empty path.", "Mend that line.");
      }
      path(key, pattern.replaceAll("[*?]", "_"), Path.of(""));
    }
    return patterns;
  }

  /** A table of environment variables. */
  public Map<String, String> variables(String key) {
    ConfigTable variables = table(key);
    Map<String, String> values = new TreeMap<>();
    for (String name : variables.keys()) {
      String value = variables.requiredText(name);
      if (name.isEmpty() || name.contains("=") || (name + value).contains("\0")) {
        throw variables.error(
            name, "'" + name + "' cannot be set as a variable.", "Mend that line.");
      }
      values.put(name, value);
    }
    return values;
  }

  public boolean flag(String key, boolean fallback) {
    return value(key, Boolean.class, "true or false").orElse(fallback);
  }

  public List<String> texts(String key) {
    return listOf(key, String.class, "a list of strings");
  }

  public ConfigTable table(String key) {
    return new ConfigTable(value(key, TomlTable.class, "a table").orElse(null), lineOf(key));
  }

  public List<ConfigTable> tables(String key) {
    return listOf(key, ConfigTable.class, "a list of tables, each under [[" + key + "]]");
  }

  /** A list's items, with each table among them as a {@code ConfigTable}. */
  public List<Object> items(String key) {
    return items(key, "a list");
  }

  /** An error at the key's line, or at the table's where the key is absent. */
  public UmpireException error(String key, String cause, String nextStep) {
    return new UmpireException(FILE + ":" + lineOf(key) + ": " + cause, nextStep);
  }

  private List<Object> items(String key, String expected) {
    List<Object> items = new ArrayList<>();
    if (keys().contains(key)) {
      TomlArray array = value(key, TomlArray.class, expected).orElseThrow();
      for (int i = 0; i < array.size(); i++) {
        items.add(
            array.get(i) instanceof TomlTable inner
                ? new ConfigTable(inner, array.inputPositionOf(i).line())
                : array.get(i));
      }
    }
    return items;
  }

  private <T> List<T> listOf(String key, Class<T> type, String expected) {
    return items(key, expected).stream().map(item -> cast(key, item, type, expected)).toList();
  }

  private <T> Optional<T> value(String key, Class<T> type, String expected) {
    return Optional.ofNullable(table == null ? null : table.get(List.of(key)))
        .map(value -> cast(key, value, type, expected));
  }

  private <T> T cast(String key, Object value, Class<T> type, String expected) {
    if (!type.isInstance(value)) {
      throw error(key, "'" + key + "' must be " + expected + ".", "Mend that line.");
    }
    return type.cast(value);
  }

  private int lineOf(String key) {
    TomlPosition position = table == null ? null : table.inputPositionOf(List.of(key));
    return position == null ? line : position.line();
  }
}
