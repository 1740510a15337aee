package dev.umpire.remote;

import com.google.protobuf.ByteString;
import dev.umpire.remote.wire.BatchUpdateBlobsRequest;
import dev.umpire.remote.wire.Digest;
import dev.umpire.remote.wire.FindMissingBlobsRequest;
import dev.umpire.remote.wire.ReadRequest;
import dev.umpire.remote.wire.ReadResponse;
import dev.umpire.remote.wire.WriteRequest;
import dev.umpire.remote.wire.WriteResponse;
import io.grpc.Status;
import io.grpc.StatusException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/** A server's content-addressable storage. */
final class Storage {
  private static final int DIGESTS_A_CALL = 10_000;
  private static final int CHUNK_BYTES = 1 << 20;

  /** What a blob's digest and framing add to a batch, at the most. */
  private static final int FRAMING_BYTES = 128;

  private static final double CALL_SECONDS = 120;
  private static final double SLOWEST_BYTES_A_SECOND = 20_000;

  private final Server server;
  private final AtomicLong sent = new AtomicLong();

  Storage(Server server) {
    this.server = server;
  }

  long bytesSent() {
    return sent.get();
  }

  /** Sends those that the server lacks: small ones in batches, and large ones as streams. */
  void put(Collection<Blob> blobs) throws StatusException, IOException, InterruptedException {
    long stated = server.capabilities().getCacheCapabilities().getMaxBatchTotalSizeBytes();
    long limit = stated > 0 ? Math.min(stated, CHUNK_BYTES) : CHUNK_BYTES;
    List<List<Blob>> batches = new ArrayList<>();
    List<Blob> large = new ArrayList<>();
    long room = 0;
    for (Blob blob : missing(blobs)) {
      long size = blob.size() + FRAMING_BYTES;
      if (size > limit) {
        large.add(blob);
        continue;
      }
      if (size > room) {
        batches.add(new ArrayList<>());
        room = limit;
      }
      batches.getLast().add(blob);
      room -= size;
    }
    Concurrently.each(batches, this::sendBatch);
    Concurrently.each(large, this::stream);
  }

  boolean has(Collection<Blob> blobs) throws StatusException {
    return missing(blobs).isEmpty();
  }

  /** Asks once more if it fails, which costs less than making the file again. */
  void download(Digest digest, Path file)
      throws StatusException, IOException, InterruptedException {
    for (int attempt = 1; ; attempt++) {
      try (OutputStream out = Files.newOutputStream(file)) {
        get(digest, out);
        return;
      } catch (StatusException e) {
        if (attempt > 1 || StatusDetails.retryDelay(e).isPresent()) {
          throw e;
        }
      }
    }
  }

  /** What was written is good only if this returns. */
  void get(Digest digest, OutputStream out)
      throws StatusException, IOException, InterruptedException {
    if (digest.getSizeBytes() == 0) {
      return;
    }
    var call =
        server.listen(
            Api.READ,
            ReadRequest.newBuilder().setResourceName(resource("", digest)).build(),
            Server.in(secondsFor(digest.getSizeBytes())));
    try {
      long size = 0;
      MessageDigest hash = sha256();
      for (ReadResponse chunk = call.read();
          chunk != null && size <= digest.getSizeBytes();
          chunk = call.read()) {
        chunk.getData().writeTo(out);
        hash.update(chunk.getData().asReadOnlyByteBuffer());
        size += chunk.getData().size();
      }
      if (!HexFormat.of().formatHex(hash.digest()).equals(digest.getHash())) {
        throw Status.DATA_LOSS.withDescription("an output does not match its hash").asException();
      }
    } finally {
      call.cancel("done", null);
    }
  }

  private List<Blob> missing(Collection<Blob> blobs) throws StatusException {
    Map<Digest, Blob> byDigest = new LinkedHashMap<>();
    // Every server has the empty blob.
    blobs.stream()
        .filter(blob -> blob.size() > 0)
        .forEach(blob -> byDigest.putIfAbsent(blob.digest(), blob));
    List<Blob> missing = new ArrayList<>();
    for (List<Digest> some :
        byDigest.keySet().stream()
            .gather(java.util.stream.Gatherers.windowFixed(DIGESTS_A_CALL))
            .toList()) {
      var request =
          FindMissingBlobsRequest.newBuilder()
              .setInstanceName(server.instance())
              .addAllBlobDigests(some)
              .build();
      for (Digest digest :
          server.call(Api.FIND_MISSING, request, CALL_SECONDS).getMissingBlobDigestsList()) {
        Optional.ofNullable(byDigest.get(digest)).ifPresent(missing::add);
      }
    }
    return missing;
  }

  private void sendBatch(List<Blob> blobs) throws StatusException, IOException {
    var request = BatchUpdateBlobsRequest.newBuilder().setInstanceName(server.instance());
    Map<Digest, String> subjects = new HashMap<>();
    for (Blob blob : blobs) {
      try (InputStream in = blob.open()) {
        request.addRequests(
            BatchUpdateBlobsRequest.Request.newBuilder()
                .setDigest(blob.digest())
                .setData(ByteString.readFrom(in)));
      }
      subjects.put(blob.digest(), blob.subject());
    }
    for (var answer :
        server
            .call(Api.UPDATE_BLOBS, request.build(), secondsFor(CHUNK_BYTES))
            .getResponsesList()) {
      Api.check(answer.getStatus(), subjects.getOrDefault(answer.getDigest(), ""));
    }
    sent.addAndGet(blobs.stream().mapToLong(Blob::size).sum());
  }

  private void stream(Blob blob) throws StatusException, IOException, InterruptedException {
    String name = resource("uploads/" + UUID.randomUUID() + "/", blob.digest());
    var call = server.send(Api.WRITE, Server.in(secondsFor(blob.size())));
    try (InputStream in = blob.open()) {
      // The server ends the call early when another client has just sent the same blob.
      boolean wanted = true;
      for (long offset = 0; wanted && offset < blob.size(); offset += CHUNK_BYTES) {
        wanted =
            call.write(
                WriteRequest.newBuilder()
                    .setResourceName(name)
                    .setWriteOffset(offset)
                    .setFinishWrite(offset + CHUNK_BYTES >= blob.size())
                    .setData(ByteString.copyFrom(in.readNBytes(CHUNK_BYTES)))
                    .build());
      }
      if (wanted) {
        call.halfClose();
      }
      WriteResponse answer = call.read();
      if (answer == null || answer.getCommittedSize() != blob.size()) {
        throw Status.DATA_LOSS
            .withDescription(blob.subject() + "only part of it was stored")
            .asException();
      }
      sent.addAndGet(blob.size());
    } finally {
      call.cancel("done", null);
    }
  }

  private String resource(String prefix, Digest digest) {
    return (server.instance().isEmpty() ? "" : server.instance() + "/")
        + prefix
        + "blobs/"
        + digest.getHash()
        + "/"
        + digest.getSizeBytes();
  }

  private static MessageDigest sha256() throws IOException {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IOException(e);
    }
  }

  private static double secondsFor(long bytes) {
    return CALL_SECONDS + bytes / SLOWEST_BYTES_A_SECOND;
  }
}
