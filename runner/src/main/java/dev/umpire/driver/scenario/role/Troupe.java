package dev.umpire.driver.scenario.role;

import dev.umpire.driver.Lane;
import dev.umpire.driver.engine.EngineEnd;
import dev.umpire.driver.scenario.lockstep.Command;
import dev.umpire.driver.scenario.lockstep.Plan;
import dev.umpire.driver.scenario.net.Hub;
import dev.umpire.driver.scenario.net.Relay;
import dev.umpire.io.JsonObject;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.UmpireException;
import dev.umpire.model.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The processes of one worker, with the hub that they report to and the relays between them. */
public final class Troupe implements Hub.Listener {
  /** Hears from the roles, on the run's thread. */
  public interface Listener {
    void heard(String role, JsonObject message);

    void printed(String role, EngineMessage message);

    /** The reason completes "A message that ...". */
    void dropped(String role, String reason);

    void ended(String role, EngineEnd end);
  }

  private final Lane lane;
  private final Platform platform;
  private final Listener listener;
  private final Map<String, RoleProcess> running = new LinkedHashMap<>();
  private final Map<String, Relay> relays = new HashMap<>();
  private final FileNames names = new FileNames();
  private @Nullable Hub hub;

  public Troupe(Lane lane, Platform platform, Listener listener) {
    this.lane = lane;
    this.platform = platform;
    this.listener = listener;
  }

  /** Starts the role unless it is running, and gives its log. */
  public Path start(String role) {
    RoleProcess process = running.get(role);
    if (process == null) {
      int port = port(role);
      Map<String, String> environment =
          Map.of(
              "UMPIRE_HUB_PORT", Integer.toString(hub().port()),
              "UMPIRE_HUB_SECRET", hub().secret(),
              "UMPIRE_ROLE", role,
              "UMPIRE_PORT", Integer.toString(port));
      var spec = new RoleSpec(role, names.next(role), port, environment);
      process = new RoleProcess(platform, lane, spec, listener, () -> running.remove(role));
      running.put(role, process);
    }
    return process.log();
  }

  public void beginScenario() {
    relays.values().forEach(Relay::reset);
    running.values().forEach(role -> role.process().beginScenario());
  }

  public void send(String role, Command command) {
    find(role).ifPresent(process -> process.send(command));
  }

  public void kill(String client) {
    find(client).ifPresent(process -> process.process().kill());
    if (platform.hearsOfKills()) {
      List<Integer> ports = relay(client).portsSeenByServer();
      send(Plan.SERVER, new Command("killed", 0, "", Map.of("ports", ports)));
    }
  }

  public void killAll() {
    running.values().forEach(role -> role.process().kill());
  }

  public boolean isConnected(String role) {
    return find(role).filter(RoleProcess::isConnected).isPresent();
  }

  public boolean isEmpty() {
    return running.isEmpty();
  }

  /** Asks every role to end, and kills those that take longer than this. */
  public void quit(double seconds) {
    for (RoleProcess role : running.values()) {
      if (role.isConnected()) {
        role.send(new Command("quit", 0, "", Map.of()));
        lane.after(seconds, () -> role.end("did not quit in " + Words.seconds(seconds)));
      } else {
        role.process().kill();
      }
    }
  }

  public int port(String role) {
    return role.equals(Plan.SERVER) ? hub().gamePort() : relay(role).port();
  }

  public Relay relay(String client) {
    return relays.computeIfAbsent(
        client,
        _ -> {
          try {
            Relay relay = Relay.open(client, hub().gamePort());
            lane.onClose(relay::close);
            return relay;
          } catch (IOException e) {
            throw noLoopback(e);
          }
        });
  }

  @Override
  public void hello(Hub.Connection connection, String role, int protocol) {
    RoleProcess process = running.get(role);
    if (process == null || process.isConnected()) {
      connection.close();
    } else if (protocol != Hub.PROTOCOL) {
      process.end("speaks protocol " + protocol + ", and this Umpire speaks " + Hub.PROTOCOL);
    } else {
      process.connect(connection);
    }
  }

  @Override
  public void message(Hub.Connection connection, JsonObject message) {
    roleOf(connection).flatMap(this::find).ifPresent(process -> process.heard(message));
  }

  @Override
  public void dropped(Hub.Connection connection, String reason) {
    roleOf(connection).ifPresent(role -> listener.dropped(role, reason));
  }

  @Override
  public void closed(Hub.Connection connection) {
    roleOf(connection).flatMap(this::find).ifPresent(RoleProcess::disconnected);
  }

  private Optional<RoleProcess> find(String role) {
    return Optional.ofNullable(running.get(role));
  }

  private Optional<String> roleOf(Hub.Connection connection) {
    return running.entrySet().stream()
        .filter(entry -> entry.getValue().uses(connection))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private Hub hub() {
    if (hub == null) {
      try {
        hub = new Hub(lane::post, this);
      } catch (IOException e) {
        throw noLoopback(e);
      }
      lane.onClose(hub::close);
    }
    return hub;
  }

  private static UmpireException noLoopback(IOException cause) {
    return new UmpireException(
        "A scenario needs a port on 127.0.0.1, and none can be opened: " + cause.getMessage(),
        "Check that the loopback interface is up.",
        cause);
  }
}
