package dev.umpire.driver.scenario.net;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.SocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The UDP half of a relay. Each socket of the client gets one of its own towards the server. */
final class DatagramRelay {
  private static final int MOST_BYTES = 65_535;
  private static final int BUFFER_BYTES = 4 << 20;

  /** Like a router's, the queue has an end, and what does not fit is lost. */
  private static final int MOST_HELD = 20_000;

  private final DatagramSocket front;
  private final SocketAddress server;
  private final Direction up;
  private final Direction down;
  private final Map<SocketAddress, DatagramSocket> backs = new ConcurrentHashMap<>();
  private final ScheduledThreadPoolExecutor held =
      new ScheduledThreadPoolExecutor(1, Thread.ofPlatform().daemon().factory());

  DatagramRelay(DatagramSocket front, SocketAddress server, Direction up, Direction down) {
    this.front = front;
    this.server = server;
    this.up = up;
    this.down = down;
    Sockets.spawn(this::carryUp, () -> backs.values().forEach(DatagramSocket::close));
  }

  void dropHeld() {
    held.getQueue().clear();
  }

  List<Integer> portsSeenByServer() {
    return backs.values().stream().map(DatagramSocket::getLocalPort).toList();
  }

  void close() {
    front.close();
    held.shutdownNow();
  }

  private void carryUp() throws IOException {
    front.setReceiveBufferSize(BUFFER_BYTES);
    var packet = new DatagramPacket(new byte[MOST_BYTES], MOST_BYTES);
    while (!front.isClosed()) {
      front.receive(packet);
      forward(packet, up, backFor(packet.getSocketAddress()), server);
    }
  }

  private DatagramSocket backFor(SocketAddress client) throws IOException {
    DatagramSocket known = backs.get(client);
    if (known != null) {
      return known;
    }
    var back = new DatagramSocket(Sockets.loopback(0));
    backs.put(client, back);
    back.setReceiveBufferSize(BUFFER_BYTES);
    Sockets.spawn(() -> carryDown(back, client), () -> {});
    return back;
  }

  private void carryDown(DatagramSocket back, SocketAddress client) throws IOException {
    var packet = new DatagramPacket(new byte[MOST_BYTES], MOST_BYTES);
    while (!back.isClosed()) {
      back.receive(packet);
      forward(packet, down, front, client);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Sending reports nothing.
  private void forward(
      DatagramPacket received, Direction direction, DatagramSocket from, SocketAddress to) {
    OptionalLong delay = direction.nextDatagram();
    if (delay.isEmpty() || held.getQueue().size() >= MOST_HELD) {
      return;
    }
    byte[] bytes = Arrays.copyOf(received.getData(), received.getLength());
    Runnable send = () -> send(from, new DatagramPacket(bytes, bytes.length, to), direction);
    if (delay.getAsLong() == 0) {
      send.run();
      return;
    }
    try {
      held.schedule(send, delay.getAsLong(), TimeUnit.NANOSECONDS);
    } catch (RejectedExecutionException closed) {
      // The relay has closed, and the datagram goes with it.
    }
  }

  private static void send(DatagramSocket from, DatagramPacket packet, Direction direction) {
    try {
      if (!direction.isCut()) {
        from.send(packet);
      }
    } catch (IOException lost) {
      // UDP promises no more.
    }
  }
}
