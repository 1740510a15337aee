package dev.umpire.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.ByteString;
import dev.umpire.config.Glob;
import dev.umpire.driver.Workspace;
import dev.umpire.history.Digests;
import dev.umpire.io.Installation;
import dev.umpire.io.Json;
import dev.umpire.remote.wire.Action;
import dev.umpire.remote.wire.Command;
import dev.umpire.remote.wire.Digest;
import dev.umpire.remote.wire.Directory;
import dev.umpire.remote.wire.Duration;
import dev.umpire.remote.wire.Platform;
import dev.umpire.remote.wire.Setting;
import io.grpc.StatusException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a run sends: the imported project, Umpire itself, and an action for each batch. */
final class Shipment {
  private static final String UMPIRE = "umpire";

  /** No test reads these. The first two change at every import, and the last holds keys. */
  private static final List<String> EDITORS_OWN =
      List.of(
          ".godot/editor",
          ".godot/shader_cache",
          ".godot/exported",
          ".godot/export_credentials.cfg");

  private final Workspace workspace;
  private final RemoteSettings settings;
  private final Storage storage;
  private final ReentrantLock sending = new ReentrantLock();
  private volatile @Nullable Folders folders;

  private record Folders(Tree project, Tree umpire) {
    List<Blob> blobs() {
      return Stream.concat(project.blobs().stream(), umpire.blobs().stream()).toList();
    }
  }

  Shipment(Workspace workspace, RemoteSettings settings, Storage storage) {
    this.workspace = workspace;
    this.settings = settings;
    this.storage = storage;
  }

  /**
   * Makes sure that the server has all that the batch needs, and gives its action.
   *
   * @param again whether the server may have lost what it was sent
   */
  Digest send(Batch batch, boolean again)
      throws StatusException, IOException, InterruptedException {
    List<Blob> own = describe(batch, sendFolders(again));
    storage.put(own);
    return own.getLast().digest();
  }

  /** Whether the server still has all that it was sent for the batch. */
  boolean isStored(Batch batch) throws StatusException, IOException, InterruptedException {
    Folders sent = sendFolders(false);
    return storage.has(describe(batch, sent)) && storage.has(sent.blobs());
  }

  /** A batch's own blobs, with its action last. */
  private List<Blob> describe(Batch batch, Folders sent) {
    Blob orders = Blob.of(ByteString.copyFrom(Json.line(batch), UTF_8));
    Blob root =
        Blob.of(
            Directory.newBuilder()
                .addFiles(Tree.node(Batch.FILE, orders.digest()))
                .addDirectories(Tree.node(Batch.PROJECT, sent.project().digest()))
                .addDirectories(Tree.node(UMPIRE, sent.umpire().digest()))
                .build());
    Platform platform =
        Platform.newBuilder().addAllProperties(pairs(settings.properties())).build();
    Blob command =
        Blob.of(
            Command.newBuilder()
                .addAllArguments(List.of("/bin/sh", UMPIRE + "/bin/umpire", Batch.VERB))
                .addAllEnvironmentVariables(pairs(settings.environment().entrySet()))
                .addOutputFiles(Parcel.FILE)
                .addOutputPaths(Parcel.FILE)
                .setPlatform(platform)
                .build());
    // A batch that ran to its end exits 0 whatever its tests did, so the server must not keep it.
    Blob action =
        Blob.of(
            Action.newBuilder()
                .setCommandDigest(command.digest())
                .setInputRootDigest(root.digest())
                .setDoNotCache(true)
                .setTimeout(
                    Duration.newBuilder().setSeconds((long) Math.ceil(settings.actionTimeout())))
                .setPlatform(platform)
                .build());
    return List.of(orders, root, command, action);
  }

  /** How much was sent, if anything was to be. */
  Optional<String> note() {
    return Optional.ofNullable(folders)
        .map(
            sent ->
                "Uploaded %s. The project is %s, and Umpire %s."
                    .formatted(
                        bytes(storage.bytesSent()),
                        bytes(sent.project().size()),
                        bytes(sent.umpire().size())));
  }

  private Folders sendFolders(boolean again)
      throws StatusException, IOException, InterruptedException {
    sending.lockInterruptibly();
    try {
      Folders known = folders == null ? read() : folders;
      if (again || folders == null) {
        storage.put(known.blobs());
        folders = known;
      }
      return known;
    } finally {
      sending.unlock();
    }
  }

  private Folders read() throws IOException {
    var digests = new Digests(workspace.state());
    Path home = Installation.home();
    var read =
        new Folders(
            Tree.of(workspace.root(), projectFiles(), digests),
            Tree.of(home, umpireFiles(home), digests));
    try {
      digests.save();
    } catch (IOException readOnlyProject) {
      // The next run reads the files again.
    }
    return read;
  }

  private List<Path> projectFiles() throws IOException {
    Path root = workspace.root();
    Set<Path> excluded = new HashSet<>();
    for (String pattern :
        Stream.concat(EDITORS_OWN.stream(), settings.exclude().stream()).toList()) {
      excluded.addAll(new Glob(pattern).find(root));
    }
    List<Path> paths = new ArrayList<>();
    Glob.walk(root, Integer.MAX_VALUE, paths::add);
    Glob.walk(root.resolve(".godot"), Integer.MAX_VALUE, paths::add);
    paths.removeIf(
        path ->
            Stream.iterate(path, Objects::nonNull, Path::getParent).anyMatch(excluded::contains));
    return paths;
  }

  /** Without its Java and its AOT cache, which suit only this machine, and without gRPC. */
  private static List<Path> umpireFiles(Path home) throws IOException {
    List<Path> paths = new ArrayList<>(new Glob("lib/*.jar").find(home));

    for (String folder : List.of("bin", "engine", "addons")) {
      Glob.walk(home.resolve(folder), Integer.MAX_VALUE, paths::add);
    }
    return paths;
  }

  private static List<Setting> pairs(Collection<Map.Entry<String, String>> sorted) {
    return sorted.stream()
        .map(each -> Setting.newBuilder().setName(each.getKey()).setValue(each.getValue()).build())
        .toList();
  }

  private static String bytes(long count) {
    return count < 1_000_000
        ? String.format(Locale.ROOT, "%.1f kB", count / 1e3)
        : String.format(Locale.ROOT, "%.1f MB", count / 1e6);
  }
}
