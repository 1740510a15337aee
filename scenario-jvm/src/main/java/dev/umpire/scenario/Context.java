package dev.umpire.scenario;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a segment's code can reach in its own process. It lasts for one scenario. */
public final class Context {
  private final String role;
  private final Object game;
  private final Consumer<Map<String, ?>> hub;
  private final Map<String, @Nullable Object> scratch = new HashMap<>();
  final Source source;
  final ClientOptions options;
  final Set<String> admitted = new LinkedHashSet<>();
  StackTraceElement[] stepDefinedAt = {};
  Path folder = Path.of("");
  double timeScale = 1;
  int failedChecks;

  Context(String role, Object game, Source source, Consumer<Map<String, ?>> hub) {
    this.role = role;
    this.game = game;
    this.source = source;
    this.hub = hub;
    options = new ClientOptions(role);
  }

  /** {@code "server"}, or the client's name. */
  public String role() {
    return role;
  }

  /** The server's {@link ServerHost}. */
  public <T> T server(Class<T> type) {
    return type.cast(serverHost("server()"));
  }

  /** The client's {@link ClientHost}. */
  public <T> T client(Class<T> type) {
    return type.cast(clientHost("client()"));
  }

  /** On a client: the one widget on screen that the target means. Any other count is an error. */
  public Widget find(String target) {
    return new Target(this, target).one();
  }

  /** On a client: every widget on screen that the target means. */
  public List<Widget> findAll(String target) {
    return new Target(this, target).shown();
  }

  /** On the server: that role's player. */
  public <T> T player(String role, Class<T> type) {
    Object player = serverHost("player()").findPlayer(role);
    if (player == null) {
      throw new ScenarioException("the server has no player for '" + role + "'");
    }
    return type.cast(player);
  }

  /** On the server: the players that it has, by role, in the order that they first joined. */
  public <T> Map<String, T> players(Class<T> type) {
    ServerHost host = serverHost("players()");
    Map<String, T> players = new LinkedHashMap<>();
    for (String client : admitted) {
      Optional.ofNullable(host.findPlayer(client))
          .ifPresent(p -> players.put(client, type.cast(p)));
    }
    return players;
  }

  /** A value that was fetched from the server, or put here by an earlier segment of this role. */
  public <T> @Nullable T get(String key, Class<T> type) {
    if (!scratch.containsKey(key)) {
      throw new ScenarioException("nothing was fetched or put as '" + key + "' for " + role);
    }
    return Conversion.to(type, scratch.get(key));
  }

  public void put(String key, @Nullable Object value) {
    scratch.put(key, value);
  }

  /** Fails the scenario unless the condition holds, and lets it go on. */
  public boolean check(String what, boolean holds) {
    if (!holds) {
      failCheck(Map.of("message", "check failed: " + what));
    }
    return holds;
  }

  public boolean checkEquals(String what, @Nullable Object expected, @Nullable Object actual) {
    boolean equal = Objects.deepEquals(expected, actual);
    if (!equal) {
      boolean alike = show(expected).equals(show(actual));
      failCheck(
          Map.of(
              "message", "check failed: " + what,
              "expected", show(expected) + (alike ? typeOf(expected) : ""),
              "actual", show(actual) + (alike ? typeOf(actual) : "")));
    }
    return equal;
  }

  /** Adds a line to the role's report. */
  public void log(String text) {
    hub.accept(Map.of("type", "log", "text", text));
  }

  /** On a client: attaches a picture to the report, if the game can take one. */
  public void screenshot(String title) throws Exception {
    ClientHost host = clientHost("screenshot()");
    String name = title.replaceAll("[^\\w-]+", "_").replaceFirst("(.{60}).*", "$1");
    Path file = folder.resolve(name + ".png");
    for (int copy = 2; Files.exists(file); copy++) {
      file = folder.resolve(name + "-" + copy + ".png");
    }
    if (host.screenshot(file)) {
      hub.accept(Map.of("type", "screenshot", "title", title, "path", file.toString()));
    }
  }

  /** The fields, with the scenario's line in the stack, or else the line of the running step. */
  Map<String, Object> locate(StackTraceElement[] stack, Map<String, ?> fields) {
    return source.locate(stack, source.locate(stepDefinedAt, fields));
  }

  boolean isServer() {
    return role.equals(Role.SERVER);
  }

  ServerHost serverHost(String helper) {
    if (!isServer()) {
      throw new ScenarioException(
          helper
              + " is a server helper, and was called in a client block. A client has no server in"
              + " its process: use it in server(...), and carry values over with sync or fetch");
    }
    return (ServerHost) game;
  }

  ClientHost clientHost(String helper) {
    if (isServer()) {
      throw new ScenarioException(helper + " is a client helper, and was called on the server");
    }
    return (ClientHost) game;
  }

  void failCheck(Map<String, String> fields) {
    failedChecks++;
    Map<String, Object> message = locate(new Throwable().getStackTrace(), fields);
    message.put("type", "check");
    hub.accept(message);
  }

  private static String show(@Nullable Object value) {
    String inBrackets = Arrays.deepToString(new Object[] {value});
    return inBrackets.substring(1, inBrackets.length() - 1);
  }

  private static String typeOf(@Nullable Object value) {
    return value == null ? "" : " (" + value.getClass().getSimpleName() + ")";
  }
}
