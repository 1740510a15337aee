package dev.umpire.remote;

import dev.umpire.config.ConfigTable;
import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.driver.Workspace;
import dev.umpire.io.Json;
import dev.umpire.model.UmpireException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The {@code [remote]} table, under the flags that override it.
 *
 * @param properties sorted by name and then by value, as the API demands; a name may repeat
 * @param environment all the variables that a worker gets
 * @param exclude patterns of what is not sent
 * @param timeout seconds for a batch to queue and run
 * @param actionTimeout seconds for it to run, which the server is told
 * @param patience seconds to wait for a server that went away
 */
public record RemoteSettings(
    String instance,
    List<Map.Entry<String, String>> properties,
    Map<String, String> environment,
    List<String> exclude,
    double timeout,
    double actionTimeout,
    double patience) {
  private static final String USUAL_PATH =
      "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";
  private static final double DEFAULT_TIMEOUT = 3600;
  private static final double DEFAULT_PATIENCE = 60;

  /** NativeLink refuses an action that asks for more, unless it is set up otherwise. */
  private static final double DEFAULT_ACTION_TIMEOUT = 1200;

  public static RemoteSettings of(Workspace workspace) {
    Options options = workspace.options();
    ConfigTable table =
        workspace
            .config()
            .table("remote")
            .allowOnly("instance", "properties", "env", "exclude", "timeout", "patience");
    Map<String, String> environment = new TreeMap<>(table.variables("env"));
    typed(options, Flag.REMOTE_ENV)
        .forEach(pair -> environment.put(pair.getKey(), pair.getValue()));
    environment.putIfAbsent("PATH", USUAL_PATH);
    // A worker's Java has no AOT cache and little to do, so its optimising compiler only costs.
    environment.putIfAbsent("UMPIRE_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1");
    return new RemoteSettings(
        options.text(Flag.REMOTE_INSTANCE).or(() -> table.text("instance")).orElse(""),
        properties(table.table("properties"), options),
        environment,
        table.patterns("exclude"),
        table.seconds("timeout", DEFAULT_TIMEOUT),
        table.seconds("timeout", DEFAULT_ACTION_TIMEOUT),
        table.seconds("patience", DEFAULT_PATIENCE));
  }

  /** All of it that can change a verdict. */
  public String workers() {
    return Json.line(
        List.of(
            instance, properties.stream().map(Object::toString).toList(), environment, exclude));
  }

  /** The flags for a name take the place of what the file has for it. */
  private static List<Map.Entry<String, String>> properties(ConfigTable written, Options options) {
    List<Map.Entry<String, String>> all = typed(options, Flag.REMOTE_PROPERTY);
    List<String> overridden = all.stream().map(Map.Entry::getKey).toList();
    for (String name : written.keys()) {
      if (!overridden.contains(name)) {
        written.oneOrMore(name).forEach(value -> all.add(Map.entry(name, value)));
      }
    }
    return all.stream()
        .distinct()
        .sorted(
            Map.Entry.<String, String>comparingByKey().thenComparing(Map.Entry.comparingByValue()))
        .toList();
  }

  private static List<Map.Entry<String, String>> typed(Options options, Flag flag) {
    List<Map.Entry<String, String>> pairs = new ArrayList<>();
    for (String typed : options.all(flag)) {
      int equals = typed.indexOf('=');
      if (equals < 1) {
        throw new UmpireException(
            flag + " needs " + flag.valueName() + ".", "See umpire test --help.");
      }
      pairs.add(Map.entry(typed.substring(0, equals), typed.substring(equals + 1)));
    }
    return pairs;
  }
}
