package dev.umpire.driver.scenario.net;

import java.io.Closeable;
import java.io.IOException;
import java.net.BindException;
import java.net.DatagramSocket;
import java.net.ServerSocket;
import java.util.List;

/** Stands between one client and the server, on one port for both UDP and TCP. */
public final class Relay implements Closeable {
  private final Direction up;
  private final Direction down;
  private final DatagramRelay datagrams;
  private final StreamRelay streams;
  private final int port;

  private Relay(String client, DatagramSocket udp, ServerSocket tcp, int serverPort) {
    up = new Direction(client + " up");
    down = new Direction(client + " down");
    port = tcp.getLocalPort();
    datagrams = new DatagramRelay(udp, Sockets.loopback(serverPort), up, down);
    streams = new StreamRelay(tcp, Sockets.loopback(serverPort), up, down);
  }

  public static Relay open(String client, int serverPort) throws IOException {
    for (int attempt = 1; ; attempt++) {
      var udp = new DatagramSocket(Sockets.loopback(0));
      var tcp = new ServerSocket();
      try {
        tcp.bind(udp.getLocalSocketAddress());
        return new Relay(client, udp, tcp, serverPort);
      } catch (BindException taken) {
        udp.close();
        tcp.close();
        if (attempt == 100) {
          throw taken;
        }
      }
    }
  }

  public int port() {
    return port;
  }

  /** The UDP ports that the client's datagrams have reached the server from. */
  public List<Integer> portsSeenByServer() {
    return datagrams.portsSeenByServer();
  }

  public void shape(Conditions conditions) {
    up.shape(conditions);
    down.shape(conditions);
  }

  /** While it is cut, datagrams are lost and streams are held, as on a real network. */
  public void partition(boolean cut) {
    up.partition(cut);
    down.partition(cut);
  }

  /** Makes the link perfect again, and drops the datagrams that are still held. */
  public void reset() {
    datagrams.dropHeld();
    shape(Conditions.PERFECT);
    partition(false);
  }

  @Override
  public void close() {
    datagrams.close();
    streams.close();
    partition(false);
  }
}
