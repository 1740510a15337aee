package dev.umpire.remote;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Parser;
import dev.umpire.remote.wire.Any;
import dev.umpire.remote.wire.PreconditionFailure;
import dev.umpire.remote.wire.RetryInfo;
import dev.umpire.remote.wire.RpcStatus;
import io.grpc.Metadata;
import io.grpc.StatusException;
import java.util.Optional;

/** What a server says beside a status's code. */
final class StatusDetails {
  private static final Metadata.Key<byte[]> TRAILER =
      Metadata.Key.of("grpc-status-details-bin", Metadata.BINARY_BYTE_MARSHALLER);

  private StatusDetails() {}

  /** The trailers that a call would have ended with, for a status that came inside a message. */
  static Metadata trailers(RpcStatus status) {
    var trailers = new Metadata();
    trailers.put(TRAILER, status.toByteArray());
    return trailers;
  }

  /** The seconds to wait, if the server invites another try. */
  static Optional<Double> retryDelay(StatusException failure) {
    return find(failure, "RetryInfo", RetryInfo.parser())
        .map(RetryInfo::getRetryDelay)
        .map(delay -> Math.max(0, delay.getSeconds() + delay.getNanos() / 1e9));
  }

  static boolean namesMissingBlob(StatusException failure) {
    return find(failure, "PreconditionFailure", PreconditionFailure.parser()).stream()
        .flatMap(details -> details.getViolationsList().stream())
        .anyMatch(violation -> violation.getType().equals("MISSING"));
  }

  private static <T> Optional<T> find(StatusException failure, String type, Parser<T> parser) {
    Metadata trailers = failure.getTrailers();
    byte[] status = trailers == null ? null : trailers.get(TRAILER);
    if (status == null) {
      return Optional.empty();
    }
    try {
      for (Any detail : RpcStatus.parseFrom(status).getDetailsList()) {
        if (detail.getTypeUrl().endsWith("/google.rpc." + type)) {
          return Optional.of(parser.parseFrom(detail.getValue()));
        }
      }
    } catch (InvalidProtocolBufferException damaged) {
      // The code alone then decides.
    }
    return Optional.empty();
  }
}
