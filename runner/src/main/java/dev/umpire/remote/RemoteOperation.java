package dev.umpire.remote;

import dev.umpire.remote.wire.Digest;
import dev.umpire.remote.wire.ExecuteOperationMetadata;
import dev.umpire.remote.wire.ExecuteRequest;
import dev.umpire.remote.wire.ExecuteResponse;
import dev.umpire.remote.wire.Operation;
import dev.umpire.remote.wire.OperationName;
import dev.umpire.remote.wire.RpcStatus;
import io.grpc.Deadline;
import io.grpc.Status;
import io.grpc.StatusException;
import io.grpc.stub.BlockingClientCall;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One execution of an action, followed to its end through broken connections. */
final class RemoteOperation {
  private static final int QUEUED = 2;
  private static final double CANCEL_SECONDS = 2;
  private static final long REATTACH_MILLIS = 200;

  private static final long LONGEST_REATTACH_MILLIS = 2000;

  /** How a stream ends when a proxy or the network cuts it. They say nothing of the action. */
  private static final Set<Status.Code> CUT =
      Set.of(
          Status.Code.UNAVAILABLE,
          Status.Code.INTERNAL,
          Status.Code.UNKNOWN,
          Status.Code.CANCELLED,
          Status.Code.ABORTED,
          Status.Code.DEADLINE_EXCEEDED,
          Status.Code.RESOURCE_EXHAUSTED);

  private final Server server;
  private final double patience;
  private final Consumer<String> notice;
  private String name = "";
  private volatile boolean queued;
  private @Nullable Operation last;
  private Deadline followUntil = Server.in(0);
  private long pauseMillis = REATTACH_MILLIS;
  private boolean timedOut;

  RemoteOperation(Server server, double patience, Consumer<String> notice) {
    this.patience = patience;
    this.server = server;
    this.notice = notice;
  }

  boolean isQueued() {
    return queued;
  }

  /** Whether the server ended the action for running past its timeout. */
  boolean timedOut() {
    return timedOut;
  }

  /** An operation that is left before its end, as by an interrupt, is cancelled on the server. */
  ExecuteResponse run(Digest action, Deadline deadline)
      throws StatusException, IOException, InterruptedException {
    try {
      var request =
          ExecuteRequest.newBuilder()
              .setInstanceName(server.instance())
              .setActionDigest(action)
              .setSkipCacheLookup(true)
              .build();
      Operation state = follow(server.listen(Api.EXECUTE, request, deadline), deadline);
      while (!state.getDone()) {
        Thread.sleep(Math.clamp(deadline.timeRemaining(TimeUnit.MILLISECONDS), 0, pauseMillis));
        if (!server.awaitAnswer(notice)) {
          throw Status.UNAVAILABLE.withDescription("the connection was lost").asException();
        }
        state = follow(server.listen(Api.WAIT, named(), deadline), deadline);
      }
      Api.check(state.getError(), "");
      ExecuteResponse response = ExecuteResponse.parseFrom(state.getResponse().getValue());
      RpcStatus status = response.getStatus();
      timedOut = status.getCode() == Status.Code.DEADLINE_EXCEEDED.value();
      Api.check(
          status.toBuilder().setMessage(withMessage(status.getMessage(), response)).build(), "");
      return response;
    } finally {
      queued = false;
      cancelIfUnfinished();
    }
  }

  /** A cause, followed on its line by what the server has to say about the execution. */
  static String withMessage(String cause, ExecuteResponse response) {
    return Stream.of(cause, response.getMessage())
        .filter(text -> !text.isBlank())
        .map(text -> text.strip().replaceAll("\\s+", " "))
        .collect(Collectors.joining("; "));
  }

  /** The last state that is known. Once the operation has a name, a cut stream is no failure. */
  private Operation follow(BlockingClientCall<?, Operation> call, Deadline deadline)
      throws StatusException, IOException, InterruptedException {
    boolean progressed = false;
    StatusException cut = Status.ABORTED.withDescription("the server gave no answer").asException();
    try {
      for (Operation next = call.read(); next != null; next = call.read()) {
        heard(next);
        progressed = true;
        if (next.getDone()) {
          return next;
        }
      }
    } catch (StatusException broken) {
      cut = broken;
    } catch (InterruptedException stopped) {
      if (name.isEmpty()) {
        awaitName(call);
      }
      throw stopped;
    } finally {
      call.cancel("done", null);
    }
    if (progressed) {
      followUntil = Server.in(patience);
    }
    Status.Code code = cut.getStatus().getCode();
    if (last != null && code == Status.Code.UNIMPLEMENTED) {
      throw Status.ABORTED.withDescription("the server cannot follow it again").asException();
    }
    if (last == null || !CUT.contains(code) || deadline.isExpired() || followUntil.isExpired()) {
      throw cut;
    }
    long asked = Math.round(StatusDetails.retryDelay(cut).orElse(0.0) * 1000);
    pauseMillis =
        Math.max(
            asked,
            progressed ? REATTACH_MILLIS : Math.min(2 * pauseMillis, LONGEST_REATTACH_MILLIS));
    return last;
  }

  private void heard(Operation state) throws IOException {
    last = state;
    name = state.getName();
    queued =
        ExecuteOperationMetadata.parseFrom(state.getMetadata().getValue()).getStage() == QUEUED;
  }

  /** Only an operation with a name can be cancelled. */
  private void awaitName(BlockingClientCall<?, Operation> call)
      throws IOException, InterruptedException {
    try {
      Operation first = call.read((long) CANCEL_SECONDS, TimeUnit.SECONDS);
      if (first != null) {
        heard(first);
      }
    } catch (StatusException | java.util.concurrent.TimeoutException neverBegun) {
      // Ending the call is then all that can be done.
    }
  }

  private void cancelIfUnfinished() {
    if (last == null || last.getDone()) {
      return;
    }
    boolean interrupted = Thread.interrupted();
    try {
      server.call(Api.CANCEL, named(), CANCEL_SECONDS);
    } catch (StatusException unsupportedOrGone) {
      // A server without this method cancels what no client listens to.
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private OperationName named() {
    return OperationName.newBuilder().setName(name).build();
  }
}
