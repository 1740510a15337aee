package dev.umpire.remote;

import dev.umpire.support.Running;
import io.grpc.CallOptions;
import io.grpc.ClientCall;
import io.grpc.Grpc;
import io.grpc.HandlerRegistry;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.Server;
import io.grpc.ServerCall;
import io.grpc.ServerMethodDefinition;
import io.grpc.Status;
import io.grpc.StatusException;
import io.grpc.TlsServerCredentials;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.net.ssl.KeyManagerFactory;

/** What a cluster has in front of it and casd lacks: TLS and a token. It can also fail calls. */
final class Gateway extends HandlerRegistry implements AutoCloseable {
  static final String TOKEN = "Bearer s3cret-t0ken";

  private static final String PASSWORD = "not-a-secret";
  private static final MethodDescriptor.Marshaller<byte[]> BYTES =
      new MethodDescriptor.Marshaller<>() {
        @Override
        public InputStream stream(byte[] value) {
          return new ByteArrayInputStream(value);
        }

        @Override
        public byte[] parse(InputStream stream) {
          try {
            return stream.readAllBytes();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        }
      };

  /** The status that a method, by its bare name, is answered with in place of being passed on. */
  final Map<String, Status> failing = new ConcurrentHashMap<>();

  /** For each method, how its next calls end. */
  final Map<String, Queue<StatusException>> failingOnce = new ConcurrentHashMap<>();

  /** What is done to each answer of a method. */
  final Map<String, Rewrite> rewriting = new ConcurrentHashMap<>();

  /** Every header of every call, as text. */
  final List<String> headersSeen = new CopyOnWriteArrayList<>();

  /** When each Execute came, in nanoseconds. */
  final List<Long> executions = new CopyOnWriteArrayList<>();

  interface Rewrite {
    byte[] of(byte[] answer) throws IOException;
  }

  /** The bare name of each method that was called. */
  final List<String> calls = new CopyOnWriteArrayList<>();

  /** Each request, a character for a byte. */
  final List<String> requests = new CopyOnWriteArrayList<>();

  final Path certificate;
  private final ManagedChannel behind;
  private final Server server;

  Gateway(Path folder, Casd casd) throws IOException, GeneralSecurityException {
    Path keys = folder.resolve("keys.p12");
    var keytool =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
            "-genkeypair",
            "-alias",
            "gateway",
            "-keyalg",
            "EC",
            "-dname",
            "CN=" + folder.getFileName(),
            "-ext",
            "san=ip:127.0.0.1",
            "-keystore",
            keys.toString(),
            "-storepass",
            PASSWORD);
    Running.start(keytool, folder.resolve("keytool.log")).finish().assertExit(0);
    KeyStore store = KeyStore.getInstance(keys.toFile(), PASSWORD.toCharArray());
    certificate =
        Files.writeString(
            folder.resolve("authority.pem"),
            "-----BEGIN CERTIFICATE-----\n"
                + Base64.getMimeEncoder()
                    .encodeToString(store.getCertificate("gateway").getEncoded())
                + "\n-----END CERTIFICATE-----\n");
    var managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    managers.init(store, PASSWORD.toCharArray());
    behind =
        Grpc.newChannelBuilderForAddress(
                "127.0.0.1", casd.port(), InsecureChannelCredentials.create())
            .build();
    server =
        NettyServerBuilder.forAddress(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                TlsServerCredentials.newBuilder().keyManager(managers.getKeyManagers()).build())
            .fallbackHandlerRegistry(this)
            .build()
            .start();
  }

  String url() {
    return "grpcs://127.0.0.1:" + server.getPort();
  }

  void failNext(String method, StatusException... failures) {
    failingOnce.put(method, new ConcurrentLinkedQueue<>(List.of(failures)));
  }

  @Override
  public ServerMethodDefinition<?, ?> lookupMethod(String name, String authority) {
    var method =
        MethodDescriptor.newBuilder(BYTES, BYTES)
            .setType(MethodDescriptor.MethodType.UNKNOWN)
            .setFullMethodName(name)
            .build();
    return ServerMethodDefinition.create(method, this::admit);
  }

  @Override
  public void close() {
    server.shutdownNow();
    behind.shutdownNow();
  }

  private ServerCall.Listener<byte[]> admit(ServerCall<byte[], byte[]> call, Metadata headers) {
    String method = call.getMethodDescriptor().getBareMethodName();
    calls.add(method);
    headersSeen.add(headers.toString());
    if (method.equals("Execute")) {
      executions.add(System.nanoTime());
    }
    StatusException once = failingOnce.getOrDefault(method, new ArrayDeque<>()).poll();
    if (once != null) {
      call.close(
          once.getStatus(), Objects.requireNonNullElseGet(once.getTrailers(), Metadata::new));
      return new ServerCall.Listener<>() {};
    }
    String token = headers.get(Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER));
    Status refusal =
        TOKEN.equals(token)
            ? failing.get(method)
            : Status.UNAUTHENTICATED.withDescription("unknown token " + token);
    if (refusal != null) {
      call.close(refusal, new Metadata());
      return new ServerCall.Listener<>() {};
    }
    return passOn(call, method);
  }

  private ServerCall.Listener<byte[]> passOn(ServerCall<byte[], byte[]> call, String method) {
    ClientCall<byte[], byte[]> onward =
        behind.newCall(call.getMethodDescriptor(), CallOptions.DEFAULT);
    call.sendHeaders(new Metadata());
    onward.start(
        new ClientCall.Listener<>() {
          private boolean cut;

          @Override
          public void onMessage(byte[] answer) {
            if (!cut) {
              try {
                call.sendMessage(rewriting.getOrDefault(method, same -> same).of(answer));
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
              Status after = failing.get(method + " after its first answer");
              if (after != null) {
                onClose(after, new Metadata());
              }
            }
          }

          @Override
          public void onClose(Status status, Metadata trailers) {
            if (!cut) {
              cut = true;
              call.close(status, new Metadata());
            }
          }
        },
        new Metadata());
    onward.request(Integer.MAX_VALUE);
    call.request(Integer.MAX_VALUE);
    return new ServerCall.Listener<>() {
      @Override
      public void onMessage(byte[] request) {
        requests.add(new String(request, java.nio.charset.StandardCharsets.ISO_8859_1));
        onward.sendMessage(request);
      }

      @Override
      public void onHalfClose() {
        onward.halfClose();
      }
    };
  }
}
