package dev.umpire.godot.output;

import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers what an engine says it still held at exit. Only a verbose engine names the objects. */
public final class Leaks {
  /** What stands for objects or resources that were counted but not named. */
  private static final String UNNAMED = "(run with --verbose to name them)";

  /** Some leaks crash a verbose Godot as it lists them, which the plain run never does. */
  public static final String UNNAMEABLE =
      "Objects were still held at exit, and Godot fails when it names them";

  private static final Pattern OBJECTS = Pattern.compile("ObjectDB instances? .*leaked at exit");
  private static final Pattern RESOURCES = Pattern.compile("[Rr]esources? still in use at exit");
  private static final Pattern RIDS =
      Pattern.compile(
          "(?:(\\d{1,9}) )?RIDs? (?:allocations? )?of type ['\"](.*)['\"] (?:was|were) leaked");
  private static final Pattern PAGES =
      Pattern.compile("Pages in use exist at exit in PagedAllocator: ?(.*)");
  private static final Pattern INSTANCE = Pattern.compile("Leaked instance: (\\w+):-?\\d+(.*)");
  private static final Pattern RESOURCE =
      Pattern.compile("Resource still in use: (.*) \\((\\w+)\\)");

  private final Set<String> counted = new LinkedHashSet<>();
  private final Map<String, Integer> handles = new TreeMap<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private final Map<String, String> named = new TreeMap<>();
  private boolean naming;

  /** Whether the message is about a leak, and so is taken. */
  public boolean take(EngineMessage message) {
    String text = message.text();
    if (!text.contains("leaked") && !text.contains("at exit")) {
      return false;
    }
    Matcher rids = RIDS.matcher(text);
    Matcher pages = PAGES.matcher(text);
    if (OBJECTS.matcher(text).find()) {
      counted.add("Objects");
    } else if (RESOURCES.matcher(text).find()) {
      counted.add("Resources");
    } else if (rids.find()) {
      handles.put(
          "RIDs of type " + rids.group(2) + " were still held at exit",
          rids.group(1) == null ? 1 : Integer.parseInt(rids.group(1)));
    } else if (pages.find()) {
      handles.put("Pages of " + pages.group(1) + " were still held at exit", 1);
    } else {
      return false;
    }
    return true;
  }

  /** Whether the engine has said that objects leaked, and has not finished listing them. */
  public boolean isNaming() {
    return naming;
  }

  /** The part of the list that it got through says nothing of the rest. */
  public void namingFailed() {
    named.clear();
    named.put(UNNAMEABLE, "");
  }

  public void line(String line) {
    if (line.startsWith("WARNING: ObjectDB") || line.startsWith("Hint: Leaked instances")) {
      naming = OBJECTS.matcher(line).find();
    }
    if (counted.isEmpty()) {
      return;
    }
    Matcher instance = INSTANCE.matcher(line);
    Matcher resource = RESOURCE.matcher(line);
    if (instance.matches()) {
      String message = "An object of class " + instance.group(1) + " was still held at exit";
      named.put(message, "");
      counts.merge(message, 1, Integer::sum);
    } else if (resource.matches()) {
      String file = resource.group(1).replaceFirst("::.*", "");
      named.put(file + " (" + resource.group(2) + ") was still held at exit", file);
    }
  }

  /** The project's own files come first. */
  public List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    named.forEach(
        (message, file) ->
            findings.add(
                leak(message, counts.getOrDefault(message, 1))
                    .at(file.isEmpty() ? null : file, 0)));
    findings.sort(
        Comparator.comparingInt(
            leak -> leak.file() == null ? 2 : leak.file().startsWith("res://addons/") ? 1 : 0));
    if (named.isEmpty() && !counted.isEmpty()) {
      findings.add(
          Finding.of(
              Finding.Kind.LEAK,
              String.join(" and ", counted).replace("and R", "and r")
                  + " were still held at exit "
                  + UNNAMED));
    }
    handles.forEach((message, count) -> findings.add(leak(message, count)));
    return findings;
  }

  /** The one message that Godot prints without its place. */
  static boolean isAboutHandles(String text) {
    return RIDS.matcher(text).find();
  }

  /** Whether it is of objects or resources, named or not, and not of a server's handles. */
  public static boolean isOfObjects(Finding finding) {
    return finding.kind() == Finding.Kind.LEAK && !finding.message().matches("(RIDs|Pages) of .*");
  }

  public static boolean isUnnamed(Finding finding) {
    return finding.kind() == Finding.Kind.LEAK && finding.message().endsWith(UNNAMED);
  }

  private static Finding leak(String message, int count) {
    return Finding.of(Finding.Kind.LEAK, message)
        .withDetail(count == 1 ? "" : count + " of them")
        .from(new Finding.Source("", "", false, count, ""));
  }
}
