package dev.umpire.example.coop;

import com.jme3.math.Vector3f;
import com.jme3.network.AbstractMessage;
import com.jme3.network.serializing.Serializable;
import com.jme3.network.serializing.Serializer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the game sends. Reliable messages go by TCP, and the others by UDP. */
final class Messages {
  private Messages() {}

  static void register() {
    Serializer.registerClasses(Hello.class, Walk.class, Grab.class, Say.class, Snapshot.class);
  }

  @Serializable
  public static final class Hello extends AbstractMessage {
    String name = "";
  }

  @Serializable
  public static final class Walk extends AbstractMessage {
    Vector3f to = new Vector3f();
  }

  /** Asks for the coin that the player stands on. */
  @Serializable
  public static final class Grab extends AbstractMessage {}

  @Serializable
  public static final class Say extends AbstractMessage {
    String text = "";
  }

  /** The whole world, sent each tick, so that a lost one is made good by the next. */
  @Serializable
  public static final class Snapshot extends AbstractMessage {
    long tick;
    String lastSaid = "";
    List<Vector3f> coins = new ArrayList<>();
    Map<String, Vector3f> positions = new HashMap<>();
    Map<String, Integer> scores = new HashMap<>();
  }
}
