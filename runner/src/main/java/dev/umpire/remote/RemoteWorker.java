package dev.umpire.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.config.Flag;
import dev.umpire.driver.RemoteLane;
import dev.umpire.driver.Worker;
import dev.umpire.io.Json;
import dev.umpire.model.Finding;
import dev.umpire.model.Job;
import dev.umpire.model.Progress;
import dev.umpire.model.Words;
import dev.umpire.remote.wire.ActionResult;
import dev.umpire.remote.wire.Digest;
import dev.umpire.remote.wire.ExecuteResponse;
import dev.umpire.remote.wire.OutputFile;
import io.grpc.Deadline;
import io.grpc.Status;
import io.grpc.StatusException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs one batch as an action, and then tells its lane all that the worker's lane was told. */
final class RemoteWorker implements Worker {
  private static final int MOST_ATTEMPTS = 4;
  private static final long RETRY_MILLIS = 500;
  private static final double LONG_QUEUE_SECONDS = 30;
  private static final int MOST_OUTPUT_BYTES = 1 << 20;
  private static final int LINES_SHOWN = 20;

  /** A higher exit code is a signal's: the worker was ended, and another may do better. */
  private static final int HIGHEST_OWN_EXIT = 127;

  /** Asking again would get the same answer. */
  private static final Set<Status.Code> FINAL =
      Set.of(
          Status.Code.INVALID_ARGUMENT,
          Status.Code.PERMISSION_DENIED,
          Status.Code.UNAUTHENTICATED,
          Status.Code.UNIMPLEMENTED);

  private final Cluster cluster;
  private final Server server;
  private final RemoteLane lane;
  private volatile @Nullable RemoteOperation operation;

  RemoteWorker(Cluster cluster, RemoteLane lane) {
    this.cluster = cluster;
    this.lane = lane;
    server = cluster.server();
  }

  @Override
  public void run(List<Job> jobs) {
    Batch batch = cluster.batchOf(jobs, lane.hasWindow());
    var here = Parcel.Places.of(lane.folder(), cluster.project());
    Path download = lane.scratch().resolve(Parcel.FILE);
    Thread thread =
        cluster.start(
            () -> {
              try {
                lane.post(attempts(batch, download, here));
              } catch (InterruptedException cancelled) {
                // The lane has closed, and hears no more.
              } catch (IOException | RuntimeException e) {
                lane.post(() -> lose(batch, "A file could not be sent or fetched: " + e));
              }
            });
    lane.onClose(thread::interrupt);
    lane.after(
        LONG_QUEUE_SECONDS,
        () -> {
          if (operation != null && operation.isQueued()) {
            cluster.noteLongQueue(lane::notice);
          }
        });
  }

  @Override
  public void close() {
    lane.closed();
  }

  /** Gives what is then to be done on the run's own thread. */
  private Runnable attempts(Batch batch, Path download, Parcel.Places here)
      throws IOException, InterruptedException {
    RemoteSettings settings = cluster.settings();
    for (int attempt = 1; ; attempt++) {
      Deadline deadline = null;
      var next = new RemoteOperation(server, settings.patience(), this::notice);
      operation = next;
      try {
        Digest action = cluster.shipment().send(batch, attempt > 1);
        deadline = Server.in(settings.timeout());
        return outcome(next.run(action, deadline), download, here);
      } catch (StatusException e) {
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        String cause = server.describe(e);
        Optional<Double> invited = StatusDetails.retryDelay(e);
        if (invited.isEmpty() && FINAL.contains(e.getStatus().getCode())) {
          return () ->
              refuse(Finding.of(Finding.Kind.REMOTE, server + " refused a batch (" + cause + ")"));
        } else if (invited.isEmpty() && lacksWorkers(e, batch)) {
          return () ->
              refuse(
                  Finding.of(
                          Finding.Kind.REMOTE,
                          server + " has no worker for a batch (" + cause + ")")
                      .withDetail(
                          "The batch asks for the properties " + settings.properties() + "."));
        } else if (next.timedOut() || (deadline != null && deadline.isExpired())) {
          String limit =
              Words.seconds(next.timedOut() ? settings.actionTimeout() : settings.timeout());
          String said = next.timedOut() ? " (" + cause + ")" : "";
          return () ->
              lose(
                  batch,
                  "It had not ended after " + limit + ", the timeout under [remote]" + said + ".");
        } else if (invited.orElse(0.0) > settings.timeout()) {
          return () ->
              lose(
                  batch,
                  "The server asks for a wait that is longer than the timeout (" + cause + ").");
        } else if (!server.awaitAnswer(this::notice)) {
          return () ->
              refuse(Finding.of(Finding.Kind.REMOTE, server + " went away, and did not come back"));
        } else if (attempt == MOST_ATTEMPTS) {
          return () ->
              lose(batch, "It was lost " + MOST_ATTEMPTS + " times, the last with " + cause);
        }
        notice(
            "The batch with "
                + batch.jobs().getFirst().test()
                + " was lost ("
                + cause
                + "). Sending it again.");
        Thread.sleep(Math.max(RETRY_MILLIS * attempt, Math.round(invited.orElse(0.0) * 1000)));
      }
    }
  }

  /** A missing blob has the same code, and not every server names the blob. */
  private boolean lacksWorkers(StatusException failure, Batch batch)
      throws IOException, InterruptedException {
    try {
      return failure.getStatus().getCode() == Status.Code.FAILED_PRECONDITION
          && !StatusDetails.namesMissingBlob(failure)
          && cluster.shipment().isStored(batch);
    } catch (StatusException cannotTell) {
      return false;
    }
  }

  private Runnable outcome(ExecuteResponse response, Path download, Parcel.Places here)
      throws StatusException, IOException, InterruptedException {
    ActionResult result = response.getResult();
    int exit = result.getExitCode();
    if (exit > 0 && exit <= HIGHEST_OWN_EXIT) {
      Finding fault =
          Finding.of(
                  Finding.Kind.REMOTE,
                  "A worker could not run its batch ("
                      + server.hide(RemoteOperation.withMessage("exit " + exit, response))
                      + ")")
              .withDetail(
                  errorOutput(result)
                      + "\nWorkers need Java 25 and this machine's version of Godot: on their PATH, or in JAVA_HOME and GODOT_PATH, which "
                      + Flag.REMOTE_ENV
                      + " sets.");
      return () -> refuse(fault);
    }
    Optional<OutputFile> output =
        result.getOutputFilesList().stream()
            .filter(file -> file.getPath().equals(Parcel.FILE))
            .findFirst();
    if (exit != 0 || output.isEmpty()) {
      throw Status.ABORTED
          .withDescription(
              RemoteOperation.withMessage(
                  "its worker ended with exit " + exit + " and no result", response))
          .asException();
    }
    cluster.storage().download(output.get().getDigest(), download);
    try {
      Parcel parcel = Parcel.unpack(download, here);
      if (!response.getMessage().isBlank()
          && parcel.progress().stream().anyMatch(Progress.Found.class::isInstance)) {
        notice(
            server + " says of a batch: " + server.hide(RemoteOperation.withMessage("", response)));
      }
      return () -> replay(parcel);
    } catch (java.util.zip.ZipException | Json.Malformed e) {
      throw Status.DATA_LOSS
          .withDescription("its result is damaged: " + e.getMessage())
          .asException();
    }
  }

  private String errorOutput(ActionResult result)
      throws StatusException, IOException, InterruptedException {
    var bytes = new ByteArrayOutputStream();
    result.getStderrRaw().writeTo(bytes);
    if (bytes.size() == 0 && result.getStderrDigest().getSizeBytes() <= MOST_OUTPUT_BYTES) {
      cluster.storage().get(result.getStderrDigest(), bytes);
    }
    return server
        .hide(bytes.toString(UTF_8))
        .lines()
        .limit(LINES_SHOWN)
        .collect(Collectors.joining("\n"));
  }

  private void replay(Parcel parcel) {
    parcel.notices().forEach(lane::notice);
    parcel.progress().forEach(lane::emit);
    parcel.logs().forEach(lane::keepLog);
    lane.closed();
  }

  /** No batch like this one can run. */
  private void refuse(Finding fault) {
    lane.emit(new Progress.Found(fault));
    lane.closed();
  }

  /** This batch is not run, though others may be. */
  private void lose(Batch batch, String why) {
    String tests = batch.jobs().stream().map(Batch.Entry::test).collect(Collectors.joining("\n"));
    lane.emit(
        new Progress.Found(
            Finding.of(
                    Finding.Kind.REMOTE,
                    "A batch of "
                        + Words.count(batch.jobs().size(), "test")
                        + " was not run. "
                        + why)
                .withDetail(tests)));
    lane.giveUp();
  }

  private void notice(String text) {
    lane.post(() -> lane.notice(text));
  }
}
