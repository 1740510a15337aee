package dev.umpire.driver.suite.find;

import dev.umpire.godot.project.Chain;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ReferenceGraph;
import dev.umpire.godot.project.Script;
import dev.umpire.godot.script.Tokens;
import dev.umpire.godot.script.WordSearch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells which tests can listen on a port. Calls are followed by name alone, so it errs towards yes;
 * but a suite is spared when all that it shares with the game's network code is a file.
 */
public final class SocketOpeners {
  /** The lock that they hold. */
  public static final String LOCK = "sockets";

  private static final String HOST_GAME = "host_game";

  /** These open the one port that they are given. */
  private static final List<String> HOSTING = List.of("create_server", "create_host_bound");

  private static final List<String> OPENING =
      Stream.concat(
              Stream.of("TCPServer", "UDPServer", "UDSServer", "PacketPeerUDP"), HOSTING.stream())
          .toList();

  /** The engine calls these, so they run without any script naming them. */
  private static final Pattern CALLBACK =
      Pattern.compile(
          "|_on_.*|_(static_)?init|_ready|_(enter|exit)_tree|_(physics_)?process|_notification"
              + "|_\\w*input");

  /** A place where a name is used; the function is empty outside any. */
  private record Use(String file, String function) {}

  private SocketOpeners() {}

  static Set<String> among(List<String> suites, GodotProject project) {
    WordSearch search = new WordSearch(OPENING);
    List<String> sources =
        project.scripts().stream()
            .filter(script -> !Framework.owns(script.path()))
            .filter(script -> search.findsAnyIn(script.source()))
            .map(Script::path)
            .toList();
    if (sources.isEmpty()) {
      return Set.of();
    }
    ReferenceGraph graph = new ReferenceGraph(project, suites, path -> !Framework.owns(path));
    Set<String> reaching = new HashSet<>(suites);
    reaching.retainAll(graph.leadingTo(sources).keySet());
    if (reaching.isEmpty()) {
      return Set.of();
    }
    Set<String> opening = opening(OPENING, uses(graph, project), Set.copyOf(suites), Set.of());
    reaching.retainAll(graph.leadingTo(opening).keySet());
    return reaching;
  }

  /**
   * Whether a scenario can open a port besides the free one that its {@code host_game} is given.
   *
   * @param loaded the files that its roles load without its naming them
   */
  public static boolean inScenario(Chain scenario, List<String> loaded) {
    GodotProject project = scenario.project();
    Set<String> own =
        scenario.classes().stream()
            .map(each -> each.script().path())
            .filter(path -> !Framework.owns(path))
            .collect(Collectors.toSet());
    List<String> roots = Stream.concat(own.stream(), loaded.stream()).toList();
    Map<String, List<Use>> uses =
        uses(new ReferenceGraph(project, roots, path -> !Framework.owns(path)), project);
    Set<Use> givenThePort = new HashSet<>();
    for (Chain.Inherited host : scenario.methods(HOST_GAME)) {
      var use = new Use(host.file(), HOST_GAME);
      // The parameter's own declaration is one use of its name.
      if (host.method().parameters().stream()
          .anyMatch(port -> Collections.frequency(uses.getOrDefault(port, List.of()), use) > 1)) {
        givenThePort.add(use);
      }
    }
    return OPENING.stream()
        .anyMatch(
            word ->
                !opening(List.of(word), uses, own, HOSTING.contains(word) ? givenThePort : Set.of())
                    .isEmpty());
  }

  private static Map<String, List<Use>> uses(ReferenceGraph graph, GodotProject project) {
    Map<String, List<Use>> uses = new HashMap<>();
    for (String path : graph.files()) {
      project.script(path).ifPresent(script -> index(script, uses));
    }
    return uses;
  }

  /** The files that may open a socket by being used at all. */
  private static Set<String> opening(
      List<String> words, Map<String, List<Use>> uses, Set<String> tests, Set<Use> harmless) {
    Set<String> files = new HashSet<>();
    Set<String> seen = new HashSet<>(words);
    Deque<String> open = new ArrayDeque<>(words);
    while (!open.isEmpty()) {
      for (Use use : uses.getOrDefault(open.remove(), List.of())) {
        if (harmless.contains(use)) {
          continue;
        }
        if (tests.contains(use.file()) || CALLBACK.matcher(use.function()).matches()) {
          files.add(use.file());
        } else if (seen.add(use.function())) {
          open.add(use.function());
        }
      }
    }
    return files;
  }

  private static void index(Script script, Map<String, List<Use>> uses) {
    Tokens tokens = script.tokens();
    Use use = new Use(script.path(), "");
    int functionIndent = 0;
    int indent = 0;
    for (int at = 0; at < tokens.size(); at++) {
      indent = tokens.indent(at) == Tokens.INSIDE ? indent : tokens.indent(at);
      boolean inFunction = !use.function().isEmpty();
      if (inFunction && tokens.indent(at) != Tokens.INSIDE && indent <= functionIndent) {
        use = new Use(script.path(), "");
        inFunction = false;
      }
      Tokens.Kind kind = tokens.kind(at);
      if (!inFunction && tokens.is(at, "func") && tokens.kind(at + 1) == Tokens.Kind.NAME) {
        use = new Use(script.path(), tokens.text(++at));
        functionIndent = indent;
      } else if (kind == Tokens.Kind.STRING || (kind == Tokens.Kind.NAME && !isType(tokens, at))) {
        String name = kind == Tokens.Kind.NAME ? tokens.text(at) : tokens.string(at);
        uses.computeIfAbsent(name, _ -> new ArrayList<>()).add(use);
      }
    }
  }

  /** {@code var server: TCPServer} opens nothing. */
  private static boolean isType(Tokens tokens, int at) {
    return tokens.is(at - 1, ":") && tokens.is(at - 3, "var");
  }
}
