package dev.umpire.remote;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.io.Installation;
import dev.umpire.model.UmpireException;
import dev.umpire.model.Words;
import dev.umpire.remote.wire.GetCapabilitiesRequest;
import dev.umpire.remote.wire.ServerCapabilities;
import io.grpc.CallOptions;
import io.grpc.ChannelCredentials;
import io.grpc.Deadline;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.StatusException;
import io.grpc.TlsChannelCredentials;
import io.grpc.stub.BlockingClientCall;
import io.grpc.stub.ClientCalls;
import io.grpc.stub.MetadataUtils;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The connection to one server. Any thread may use it. */
final class Server implements AutoCloseable {
  /** With Java's start, an unreachable server is told of within ten seconds. */
  private static final double CONNECT_SECONDS = 6;

  private static final long LOOK_AGAIN_MILLIS = 250;
  private static final int SHA_256 = 1;

  /** Servers drop a client that pings more often. */
  private static final int PING_MINUTES = 5;

  // Held, since Java forgets the level of a logger that nothing refers to.
  private static final Logger GRPC_LOG = Logger.getLogger("io.grpc");

  private final Endpoint endpoint;
  private final RemoteSettings settings;
  private final Credentials credentials;
  private final ManagedChannel channel;
  private final ServerCapabilities capabilities;
  private final ReentrantLock waiting = new ReentrantLock();
  private volatile boolean gone;

  /** A server that cannot be used is an {@code UmpireException}. */
  Server(Endpoint endpoint, RemoteSettings settings, Options options) {
    this.endpoint = endpoint;
    this.settings = settings;
    credentials = new Credentials(endpoint, options, System.getenv());
    // Its lines would break into the report, and its debugging ones show headers.
    GRPC_LOG.setLevel(Level.OFF);
    var headers = new Metadata();
    credentials
        .headers()
        .forEach(
            (name, value) ->
                headers.put(Metadata.Key.of(name, Metadata.ASCII_STRING_MARSHALLER), value));
    channel =
        Grpc.newChannelBuilderForAddress(
                endpoint.host(), endpoint.port(), security(endpoint, options))
            .intercept(MetadataUtils.newAttachHeadersInterceptor(headers))
            .userAgent("umpire/" + Installation.version())
            .keepAliveTime(PING_MINUTES, TimeUnit.MINUTES)
            .build();
    try {
      capabilities = askCapabilities();
    } catch (StatusException e) {
      channel.shutdownNow();
      throw refusal(e);
    }
    List<Integer> digests = capabilities.getCacheCapabilities().getDigestFunctionsList();
    if (!digests.isEmpty() && !digests.contains(SHA_256)) {
      channel.shutdownNow();
      throw new UmpireException(
          endpoint + " does not store files by SHA-256.", "Use an instance that does.");
    }
  }

  String instance() {
    return settings.instance();
  }

  ServerCapabilities capabilities() {
    return capabilities;
  }

  <Q, A> A call(MethodDescriptor<Q, A> method, Q request, double seconds) throws StatusException {
    return ClientCalls.blockingV2UnaryCall(
        channel, method, CallOptions.DEFAULT.withDeadline(in(seconds)), request);
  }

  /** The caller cancels the call when it is done with it. */
  <Q, A> BlockingClientCall<Q, A> listen(
      MethodDescriptor<Q, A> method, Q request, Deadline deadline) {
    return ClientCalls.blockingV2ServerStreamingCall(
        channel, method, CallOptions.DEFAULT.withDeadline(deadline), request);
  }

  /** The caller cancels the call when it is done with it. */
  <Q, A> BlockingClientCall<Q, A> send(MethodDescriptor<Q, A> method, Deadline deadline) {
    return ClientCalls.blockingClientStreamingCall(
        channel, method, CallOptions.DEFAULT.withDeadline(deadline));
  }

  static Deadline in(double seconds) {
    return Deadline.after(Math.round(seconds * 1000), TimeUnit.MILLISECONDS);
  }

  /** Waits until the server answers. Once that has been in vain, it is false at once. */
  boolean awaitAnswer(Consumer<String> notice) throws InterruptedException {
    waiting.lockInterruptibly();
    try {
      if (!gone && !answers()) {
        notice.accept(
            endpoint
                + " does not answer. Waiting up to "
                + Words.seconds(settings.patience())
                + " for it.");
        Deadline end = in(settings.patience());
        do {
          Thread.sleep(LOOK_AGAIN_MILLIS);
          gone = end.isExpired();
          // The channel would otherwise wait longer and longer before it tries.
          channel.resetConnectBackoff();
        } while (!gone && !answers());
      }
      return !gone;
    } finally {
      waiting.unlock();
    }
  }

  /** What went wrong, in one line that holds no credential. */
  String describe(StatusException failure) {
    Status status = failure.getStatus();
    Throwable root = status.getCause();
    while (root != null && root.getCause() != null) {
      root = root.getCause();
    }
    String cause =
        root != null && root.getMessage() != null ? root.getMessage() : status.getDescription();
    return hide(Words.of(status.getCode()) + (cause == null || cause.isBlank() ? "" : ": " + cause))
        .lines()
        .findFirst()
        .orElse("");
  }

  String hide(String text) {
    return credentials.hiddenIn(text);
  }

  @Override
  public void close() {
    channel.shutdownNow();
  }

  @Override
  public String toString() {
    return endpoint.toString();
  }

  private boolean answers() {
    try {
      askCapabilities();
      return true;
    } catch (StatusException e) {
      return false;
    }
  }

  private ServerCapabilities askCapabilities() throws StatusException {
    return call(
        Api.CAPABILITIES,
        GetCapabilitiesRequest.newBuilder().setInstanceName(instance()).build(),
        CONNECT_SECONDS);
  }

  private UmpireException refusal(StatusException failure) {
    String cause = " (" + describe(failure) + ").";
    String checkAddress =
        "Check the address, that the server runs, and whether it needs grpcs:// or grpc://. A private certificate authority goes in "
            + Flag.REMOTE_CA
            + ".";
    return switch (failure.getStatus().getCode()) {
      case DEADLINE_EXCEEDED ->
          new UmpireException(
              endpoint + " did not answer within " + Words.seconds(CONNECT_SECONDS) + ".",
              checkAddress);
      case UNAVAILABLE, INTERNAL, UNKNOWN ->
          new UmpireException(endpoint + " cannot be reached" + cause, checkAddress);
      case UNAUTHENTICATED, PERMISSION_DENIED ->
          new UmpireException(
              endpoint + " refused the credentials" + cause,
              "Check "
                  + Flag.REMOTE_HEADER
                  + " and its variable. A header for a separate cache is written cache:NAME=VARIABLE.");
      default ->
          new UmpireException(
              endpoint
                  + " does not serve the Remote Execution API for the instance '"
                  + instance()
                  + "'"
                  + cause,
              "Check the port and " + Flag.REMOTE_INSTANCE + ".");
    };
  }

  private static ChannelCredentials security(Endpoint endpoint, Options options) {
    Optional<Path> authority = options.path(Flag.REMOTE_CA);
    if (authority.isEmpty()) {
      return endpoint.tls() ? TlsChannelCredentials.create() : InsecureChannelCredentials.create();
    }
    if (!endpoint.tls()) {
      throw new UmpireException(
          Flag.REMOTE_CA + " is for TLS, and " + endpoint + " has none.", "Use grpcs://.");
    }
    try (InputStream pem = Files.newInputStream(authority.get())) {
      // Parsed here, since gRPC would take a wrong file for a fault of its own.
      var _ = java.security.cert.CertificateFactory.getInstance("X.509").generateCertificate(pem);
      return TlsChannelCredentials.newBuilder().trustManager(authority.get().toFile()).build();
    } catch (IOException | java.security.cert.CertificateException e) {
      throw new UmpireException(
          "No certificate can be read from " + authority.get() + ".",
          "Name a PEM file with " + Flag.REMOTE_CA + ".",
          e);
    }
  }
}
