package dev.umpire.remote;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.MessageLite;
import dev.umpire.remote.wire.Action;
import dev.umpire.remote.wire.Any;
import dev.umpire.remote.wire.BatchUpdateBlobsRequest;
import dev.umpire.remote.wire.Duration;
import dev.umpire.remote.wire.ExecuteRequest;
import dev.umpire.remote.wire.ExecuteResponse;
import dev.umpire.remote.wire.FindMissingBlobsResponse;
import dev.umpire.remote.wire.Operation;
import dev.umpire.remote.wire.PreconditionFailure;
import dev.umpire.remote.wire.RetryInfo;
import dev.umpire.remote.wire.RpcStatus;
import dev.umpire.support.Folders;
import dev.umpire.support.Game;
import dev.umpire.support.Outcome;
import io.grpc.Status;
import io.grpc.StatusException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the API allows a server to do, played by a gateway in front of a real one. */
class SpecificationIT {
  @TempDir Path folder;
  private Casd casd;
  private Gateway gateway;
  private Game game;

  @BeforeEach
  void start() throws IOException, GeneralSecurityException {
    casd = new Casd(folder);
    gateway = new Gateway(folder, casd);
    game = Game.empty(folder).variable("TOKEN", Gateway.TOKEN);
    configure("true", "");
  }

  @AfterEach
  void stop() {
    gateway.close();
    casd.close();
  }

  @Test
  void waitsAsLongAsRetryInfoAsks() {
    gateway.failNext("Execute", failure(Status.RESOURCE_EXHAUSTED, retryAfter(3)));
    run().assertExit(0);
    assertThat(gateway.executions.get(1) - gateway.executions.get(0)).isGreaterThan(3_500_000_000L);

    gateway.failNext("Execute", failure(Status.UNAVAILABLE, retryAfter(100_000)));
    assertThat(run().assertExit(1).output()).contains("longer than the timeout");
  }

  @Test
  void followsALiveActionThroughEveryCut() throws IOException {
    Path runs = folder.resolve("runs");
    configure("echo ran >>" + runs + "; sleep 4", "");
    gateway.failing.put("Execute after its first answer", Status.DEADLINE_EXCEEDED);
    gateway.failNext(
        "WaitExecution",
        Status.UNAVAILABLE.asException(),
        Status.CANCELLED.asException(),
        Status.OK.asException());

    run().assertExit(0);

    assertThat(gateway.calls).containsOnlyOnce("Execute").doesNotContain("CancelOperation");
    assertThat(Files.readAllLines(runs)).hasSize(1);
  }

  @Test
  void showsTheServersMessageWhenSomethingFails() {
    answer(response -> response.setMessage("See the\nbrowser, " + Gateway.TOKEN));
    assertThat(run().assertExit(0).output()).doesNotContain("browser");

    configure("false", "");
    assertThat(run().assertExit(1).output()).contains("See the browser, ***");

    gateway.calls.clear();
    answer(
        response ->
            response
                .setMessage("See the browser")
                .setStatus(RpcStatus.newBuilder().setCode(Status.Code.DEADLINE_EXCEEDED.value())));
    assertThat(run().assertExit(1).findings())
        .singleElement()
        .asString()
        .contains("the timeout under [remote]", "See the browser");
    assertThat(gateway.calls).containsOnlyOnce("Execute");
  }

  @Test
  void tellsNoWorkersFromAMissingBlob() {
    Status unmet = Status.FAILED_PRECONDITION.withDescription("nothing matches");
    gateway.failNext("Execute", unmet.asException());
    Outcome refused = run("--remote-property", "pool=gone").assertExit(1);
    assertThat(refused.output())
        .contains("has no worker for a batch", "nothing matches", "pool=gone");
    assertThat(gateway.calls).containsOnlyOnce("Execute");

    var missing =
        PreconditionFailure.newBuilder()
            .addViolations(PreconditionFailure.Violation.newBuilder().setType("MISSING"));
    gateway.failNext("Execute", failure(unmet, detail("PreconditionFailure", missing.build())));
    assertThat(run().assertExit(0).output()).contains("Sending it again");
  }

  @Test
  void asksForItselfWhenTheServerNamesNoMissingBlob() {
    gateway.rewriting.put(
        "FindMissingBlobs",
        answer ->
            gateway.executions.isEmpty()
                ? FindMissingBlobsResponse.getDefaultInstance().toByteArray()
                : answer);
    gateway.failNext("Execute", Status.FAILED_PRECONDITION.asException());
    assertThat(run().assertExit(0).output()).contains("Sending it again");
  }

  @Test
  void sendsRepeatedPropertiesInOrderAndATimeoutThatNativeLinkTakes() throws IOException {
    configure("true", "[remote]\nproperties = { os = ['linux', 'debian'], pool = 'old' }");
    run("--remote-property", "pool=b", "--remote-property", "pool=a").assertExit(0);

    Action action = sentAction();
    assertThat(action.getPlatform().getPropertiesList())
        .map(property -> property.getName() + "=" + property.getValue())
        .containsExactly("os=debian", "os=linux", "pool=a", "pool=b");
    assertThat(action.getTimeout().getSeconds()).isEqualTo(1200);
  }

  @Test
  void checksADownloadByItsHash() {
    var toDamage = new AtomicInteger(1);
    gateway.rewriting.put(
        "Read",
        answer -> {
          // A date in the archive's first header, which unpacking would not notice.
          answer[14] ^= (byte) (toDamage.getAndDecrement() > 0 ? 1 : 0);
          return answer;
        });
    run().assertExit(0);
    assertThat(Collections.frequency(gateway.calls, "Read")).isEqualTo(2);
    assertThat(gateway.calls).containsOnlyOnce("Execute");

    toDamage.set(100);
    Outcome damaged = run().assertExit(1);
    assertThat(damaged.statuses()).isEqualTo(Map.of("a", "not-run"));
    assertThat(damaged.output()).contains("does not match its hash");
  }

  @Test
  void aHeaderGoesOnlyToItsOwnServer() throws IOException, GeneralSecurityException {
    Path second = folder.resolve("cache");
    Folders.create(second);
    try (var cache = new Gateway(second, casd)) {
      Files.writeString(
          gateway.certificate,
          Files.readString(gateway.certificate) + Files.readString(cache.certificate));
      game.variable("OURS", "for-workers").variable("THEIRS", "for-cache");

      assertThat(run("--remote-cache", cache.url()).assertExit(2).output())
          .contains("refused the credentials", "cache:NAME=VARIABLE");
      assertThat(cache.headersSeen).isNotEmpty().noneMatch(seen -> seen.contains("s3cret"));

      run(
              "--remote-cache",
              cache.url(),
              "--remote-header",
              "cache:authorization=TOKEN",
              "--remote-header",
              "x-pool=OURS",
              "--remote-header",
              "cache:x-key=THEIRS")
          .assertExit(0);
      assertThat(cache.headersSeen.toString()).contains("for-cache").doesNotContain("for-workers");
      assertThat(gateway.headersSeen.toString())
          .contains("for-workers")
          .doesNotContain("for-cache");
    }
  }

  private void configure(String script, String more) {
    game.write(
        "umpire.toml", "[[command]]\nname = 'a'\nrun = ['sh', '-c', '" + script + "']\n" + more);
  }

  private Outcome run(String... more) {
    List<String> words =
        new ArrayList<>(
            List.of(
                "--remote",
                gateway.url(),
                "--remote-ca",
                gateway.certificate.toString(),
                "--remote-header",
                "authorization=TOKEN",
                "--remote-env",
                "JAVA_HOME=" + System.getProperty("java.home"),
                "--remote-env",
                "TMPDIR=" + folder));
    words.addAll(List.of(more));
    return game.test(words.toArray(String[]::new));
  }

  private void answer(UnaryOperator<ExecuteResponse.Builder> change) {
    gateway.rewriting.put(
        "Execute",
        bytes -> {
          Operation state = Operation.parseFrom(bytes);
          var response = ExecuteResponse.parseFrom(state.getResponse().getValue()).toBuilder();
          Any changed =
              Any.newBuilder().setValue(change.apply(response).build().toByteString()).build();
          return state.getDone()
              ? state.toBuilder().setResponse(changed).build().toByteArray()
              : bytes;
        });
  }

  private Action sentAction() throws IOException {
    String upload =
        gateway.requests.stream()
            .filter(sent -> sent.contains("debian") && sent.contains("pool"))
            .reduce((_, later) -> later)
            .orElseThrow();
    var blobs = BatchUpdateBlobsRequest.parseFrom(upload.getBytes(ISO_8859_1)).getRequestsList();
    for (var blob : blobs) {
      byte[] execute =
          ExecuteRequest.newBuilder()
              .setSkipCacheLookup(true)
              .setActionDigest(blob.getDigest())
              .build()
              .toByteArray();
      if (gateway.requests.contains(new String(execute, ISO_8859_1))) {
        return Action.parseFrom(blob.getData());
      }
    }
    throw new AssertionError("No blob of the upload was executed");
  }

  private static Any retryAfter(long secondsAndAHalf) {
    var delay = Duration.newBuilder().setSeconds(secondsAndAHalf).setNanos(500_000_000);
    return detail("RetryInfo", RetryInfo.newBuilder().setRetryDelay(delay).build());
  }

  private static Any detail(String type, MessageLite message) {
    return Any.newBuilder()
        .setTypeUrl("type.googleapis.com/google.rpc." + type)
        .setValue(message.toByteString())
        .build();
  }

  private static StatusException failure(Status status, Any detail) {
    return status.asException(
        StatusDetails.trailers(RpcStatus.newBuilder().addDetails(detail).build()));
  }
}
