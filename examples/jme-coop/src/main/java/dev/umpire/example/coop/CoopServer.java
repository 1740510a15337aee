package dev.umpire.example.coop;

import com.jme3.math.Vector3f;
import com.jme3.network.ConnectionListener;
import com.jme3.network.HostedConnection;
import com.jme3.network.Message;
import com.jme3.network.Network;
import com.jme3.network.Server;
import com.jme3.network.base.DefaultServer;
import com.jme3.network.kernel.tcp.SelectorKernel;
import com.jme3.network.kernel.udp.UdpKernel;
import com.jme3.network.service.serializer.ServerSerializerRegistrationsService;
import java.io.IOException;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Players walk to coins and grab them. The server decides who gets each. */
public class CoopServer extends Headless {
  private static final float SPEED = 20;
  private static final float REACH = 0.5f;

  private final Map<HostedConnection, Player> players = new LinkedHashMap<>();
  private final Map<String, Integer> scores = new HashMap<>();
  private final List<Vector3f> coins = new ArrayList<>();
  private @Nullable Server server;
  private long tick;
  private String lastSaid = "";

  public void host(int port) throws IOException {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    server =
        new DefaultServer(
            Network.DEFAULT_GAME_NAME,
            Network.DEFAULT_VERSION,
            new SelectorKernel(loopback, port),
            new UdpKernel(loopback, port));
    // Both sides register the messages themselves.
    var services = server.getServices();
    services.removeService(services.getService(ServerSerializerRegistrationsService.class));
    server.addMessageListener((from, message) -> enqueue(() -> receive(from, message)));
    server.addConnectionListener(
        new ConnectionListener() {
          @Override
          public void connectionAdded(Server source, HostedConnection connection) {}

          @Override
          public void connectionRemoved(Server source, HostedConnection connection) {
            enqueue(() -> drop(connection));
          }
        });
    server.start();
  }

  public void stopHosting() {
    if (server != null) {
      server.close();
      server = null;
    }
    players.clear();
    scores.clear();
    coins.clear();
    lastSaid = "";
  }

  public @Nullable Player findPlayer(String name) {
    return players.values().stream()
        .filter(each -> each.name.equals(name))
        .findFirst()
        .orElse(null);
  }

  public void dropCoin(Vector3f position) {
    coins.add(position.clone());
  }

  public int coinCount() {
    return coins.size();
  }

  /** By name. A score is kept while its player is away. */
  public Map<String, Integer> scores() {
    return Map.copyOf(scores);
  }

  @Override
  public void simpleUpdate(float seconds) {
    var snapshot = new Messages.Snapshot();
    snapshot.setReliable(false);
    snapshot.tick = ++tick;
    snapshot.lastSaid = lastSaid;
    snapshot.coins.addAll(coins);
    snapshot.scores.putAll(scores);
    for (Player player : players.values()) {
      float distance = player.position.distance(player.target);
      player.position.interpolateLocal(
          player.target, distance > SPEED * seconds ? SPEED * seconds / distance : 1);
      snapshot.positions.put(player.name, player.position);
    }
    if (server != null) {
      server.broadcast(players::containsKey, snapshot);
    }
  }

  private void receive(HostedConnection from, Message message) {
    Player player = players.get(from);
    if (message instanceof Messages.Hello hello) {
      players.put(from, new Player(hello.name));
      scores.putIfAbsent(hello.name, 0);
    } else if (player != null && message instanceof Messages.Walk walk) {
      player.target.set(walk.to);
    } else if (player != null && message instanceof Messages.Say say) {
      lastSaid = player.name + ": " + say.text;
    } else if (player != null && coins.removeIf(coin -> coin.distance(player.position) < REACH)) {
      scores.merge(player.name, 1, Integer::sum);
    }
  }

  private void drop(HostedConnection connection) {
    players.remove(connection);
  }
}
