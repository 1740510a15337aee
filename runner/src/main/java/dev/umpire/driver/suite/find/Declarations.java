package dev.umpire.driver.suite.find;

import dev.umpire.godot.project.Chain;
import dev.umpire.godot.project.ScriptClass;
import dev.umpire.godot.project.Spelling;
import dev.umpire.godot.script.Tokens;
import dev.umpire.godot.script.Value;
import dev.umpire.model.Declared;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * Reads the constants that a test script declares or inherits. Names are given without {@code
 * UMPIRE_}. One that is written wrongly reads as absent, and is kept among the {@link #problems}.
 */
public final class Declarations {
  private static final Set<String> HOOKS = Set.of("before", "after");
  private static final List<String> NAMES =
      List.of(
          "AFTER",
          "CLIENTS",
          "CLOCK",
          "EXPECTED_ERRORS",
          "EXPECTED_WARNINGS",
          "GROUP",
          "LOCKS",
          "NAME",
          "NEEDS_WINDOW",
          "REACHES",
          "SCENE",
          "TAGS",
          "TIMEOUT",
          "TOGETHER",
          "WINDOWED");

  private final Chain chain;
  private final List<Finding> problems = new ArrayList<>();

  public Declarations(Chain chain) {
    this.chain = chain;
  }

  public Optional<Boolean> flag(String name) {
    return read(name, Value::flag, "true or false");
  }

  public Optional<String> text(String name) {
    return read(name, Value::text, "a string");
  }

  public List<String> texts(String name) {
    return read(name, Value::texts, "an array of strings").orElse(List.of());
  }

  /** {@code tag:x} for each of TAGS, and {@code group:x} for GROUP. */
  public Set<String> labels() {
    Set<String> labels = new LinkedHashSet<>();
    texts("TAGS").forEach(tag -> labels.add("tag:" + tag));
    text("GROUP").ifPresent(group -> labels.add("group:" + group));
    return labels;
  }

  /** EXPECTED_ERRORS and EXPECTED_WARNINGS, under the keys that they are written with. */
  public List<Declared> messages() {
    return messages(key -> List.of(key));
  }

  /** The same for a suite with these cases, where each key must name a case or a hook. */
  List<Declared> messages(List<String> cases) {
    return messages(
        key -> {
          String hook = key.endsWith("_all") ? key.substring(0, key.length() - 4) : key;
          if (HOOKS.contains(hook)) {
            return List.of(hook);
          }
          return cases.contains(key)
              ? List.of(key)
              : cases.stream().filter(name -> name.endsWith("." + key)).toList();
        });
  }

  private List<Declared> messages(Function<String, List<String>> owners) {
    List<Declared> declared = new ArrayList<>();
    collect("EXPECTED_ERRORS", EngineMessage.Severity.ERROR, owners, declared);
    collect("EXPECTED_WARNINGS", EngineMessage.Severity.WARNING, owners, declared);
    return declared;
  }

  /** What was wrong with the constants read so far, and those whose names are misspelt. */
  public List<Finding> problems() {
    for (ScriptClass each : chain.classes()) {
      if (!Framework.owns(each.script().path())) {
        each.outline().constants().keySet().forEach(this::checkSpelling);
      }
    }
    return problems.stream().distinct().toList();
  }

  /** One that is like none of ours, or that the script itself reads, is the game's own. */
  private void checkSpelling(String name) {
    for (Spelling spelling : Spelling.values()) {
      String prefix = spelling.constant("");
      if (name.regionMatches(true, 0, prefix, 0, prefix.length())
          && !(name.startsWith(prefix) && NAMES.contains(name.substring(prefix.length())))
          && !isRead(name)) {
        String written = name.substring(prefix.length()).toUpperCase(Locale.ROOT);
        NAMES.stream()
            .filter(known -> isLike(written, known))
            .min(Comparator.comparingInt(known -> distance(written, known)))
            .ifPresent(
                meant ->
                    refuse(
                        chain.constant(name).orElseThrow(),
                        "is no constant that Umpire knows. Did you mean " + prefix + meant + "?"));
      }
    }
  }

  private static boolean isLike(String written, String known) {
    return distance(written, known) <= Math.max(2, known.length() / 3)
        || known.endsWith("_" + written);
  }

  private static int distance(String written, String known) {
    return LevenshteinDistance.getDefaultInstance().apply(written, known);
  }

  private boolean isRead(String name) {
    for (ScriptClass each : chain.classes()) {
      Tokens tokens = each.script().tokens();
      for (int at = 0; at < tokens.size(); at++) {
        if (tokens.is(at, name) && !tokens.is(at - 1, "const")) {
          return true;
        }
      }
    }
    return false;
  }

  /** Reads a constant. The last argument completes "must be ...". */
  <T> Optional<T> read(String name, Function<Value, Optional<T>> reader, String expected) {
    Chain.Constant constant = chain.ownConstant(name).orElse(null);
    if (constant == null) {
      return Optional.empty();
    }
    Optional<T> value = reader.apply(constant.value());
    if (value.isEmpty()) {
      refuse(constant, "must be " + expected + ", made of literals or other constants");
    }
    return value;
  }

  private void collect(
      String name,
      EngineMessage.Severity severity,
      Function<String, List<String>> owners,
      List<Declared> into) {
    read(name, Declarations::table, "a dictionary from case names to arrays of strings")
        .orElse(Map.of())
        .forEach(
            (key, texts) -> {
              List<String> named = owners.apply(key);
              for (String owner : named) {
                texts.forEach(text -> into.add(new Declared(owner, severity, text)));
              }
              if (named.isEmpty()) {
                // A base may declare for cases that only some of its suites have.
                chain
                    .ownConstant(name)
                    .filter(constant -> constant.file().equals(path()))
                    .ifPresent(
                        constant ->
                            refuse(constant, "names " + key + ", which is no case or hook here"));
              }
            });
  }

  private static Optional<Map<String, List<String>>> table(Value value) {
    if (!(value instanceof Value.Table(Map<Value, Value> entries))) {
      return Optional.empty();
    }
    Map<String, List<String>> table = new LinkedHashMap<>();
    entries.forEach(
        (key, item) ->
            key.text().ifPresent(owner -> item.texts().ifPresent(all -> table.put(owner, all))));
    return table.size() == entries.size() ? Optional.of(table) : Optional.empty();
  }

  private void refuse(Chain.Constant constant, String fault) {
    boolean own = constant.file().equals(path());
    String where = own ? "" : " (" + constant.file() + ":" + constant.line() + ")";
    problems.add(
        Finding.of(Finding.Kind.INVALID_TEST, constant.name() + where + " " + fault)
            .at(path(), own ? constant.line() : 0));
  }

  private String path() {
    return chain.classes().getFirst().script().path();
  }
}
