package dev.umpire.example.coop;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Vector3f;
import com.jme3.network.Client;
import com.jme3.network.Message;
import com.jme3.network.Network;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.Spatial.CullHint;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sends a player's moves, and keeps a scene graph of what the server says. */
public class CoopClient extends Headless {
  private Messages.Snapshot world = new Messages.Snapshot();
  private @Nullable Client client;
  private String name = "";
  private @Nullable Hud hud;

  @Override
  public void simpleInitApp() {
    hud = new Hud(guiFont, this::grab, this::say);
    guiNode.attachChild(hud);
    showHud();
  }

  public Hud hud() {
    return requireNonNull(hud, "not started");
  }

  public void join(String address, int port, String name) throws IOException {
    this.name = name;
    Client joining = Network.connectToServer(address, port);
    joining.addMessageListener(
        (from, message) -> enqueue(() -> show(from, (Messages.Snapshot) message)),
        Messages.Snapshot.class);
    joining.start();
    client = joining;
    var hello = new Messages.Hello();
    hello.name = name;
    send(hello);
  }

  public boolean isJoined() {
    return world.positions.containsKey(name);
  }

  public void leave() {
    if (client != null && client.isStarted()) {
      client.close();
    }
    client = null;
    world = new Messages.Snapshot();
    rootNode.detachAllChildren();
    showHud();
  }

  public void walkTo(Vector3f position) {
    var walk = new Messages.Walk();
    walk.to = position;
    send(walk);
  }

  public int coinCount() {
    return world.coins.size();
  }

  public Map<String, Integer> scores() {
    return Map.copyOf(world.scores);
  }

  public Set<String> playersInScene() {
    return rootNode.getChildren().stream().map(Spatial::getName).collect(Collectors.toSet());
  }

  public Vector3f positionOf(String player) {
    return rootNode.getChild(player).getLocalTranslation().clone();
  }

  private void grab() {
    send(new Messages.Grab());
  }

  private void say(String text) {
    var say = new Messages.Say();
    say.text = text;
    send(say);
  }

  private void showHud() {
    hud().score.setText("Coins: " + world.scores.getOrDefault(name, 0));
    hud().grab.enabled = !world.coins.isEmpty();
    hud().chat.setText(world.lastSaid);
    hud().chat.setCullHint(world.lastSaid.isEmpty() ? CullHint.Always : CullHint.Inherit);
  }

  private void send(Message message) {
    requireNonNull(client, "not connected").send(message);
  }

  private void show(Client from, Messages.Snapshot snapshot) {
    // Datagrams can overtake each other.
    if (!from.equals(client) || snapshot.tick <= world.tick) {
      return;
    }
    world = snapshot;
    showHud();
    rootNode.detachAllChildren();
    snapshot.positions.forEach(
        (player, position) -> {
          var avatar = new Node(player);
          avatar.setLocalTranslation(position);
          rootNode.attachChild(avatar);
        });
  }
}
