package dev.umpire.godot.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.model.UmpireException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** The Godot program that a run uses. */
public record GodotBinary(Path path, GodotVersion version) {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final int MOST_OUTPUT = 16_384;

  /** A wrapper may leave a process behind that holds the pipe open. */
  private static final Duration PIPE_PATIENCE = Duration.ofSeconds(2);

  /** A smaller program is a wrapper, whose Godot can change while it stays the same. */
  private static final long SMALLEST_ENGINE = 1 << 20;

  /** Keeps a program's version between runs, since asking costs an engine start. */
  public interface Memory {
    Optional<String> recall(String stamp);

    void remember(String stamp, String version);
  }

  /** Finds Godot, and refuses one that is too old or not the version asked for. */
  public static GodotBinary find(Options options, Map<String, String> environment, Memory memory) {
    Path path = new GodotSearch(environment, System.getProperty("os.name", "")).find(options);
    GodotVersion version = versionOf(path, memory);
    if (!version.atLeast(4, 5)) {
      throw new UmpireException(
          path + " is Godot " + version + ", and Umpire needs 4.5 or later.",
          GodotSearch.NEXT_STEP);
    }
    Optional<String> wanted = options.text(Flag.GODOT_VERSION);
    if (wanted.isPresent() && !version.matches(wanted.get())) {
      throw new UmpireException(
          path + " is Godot " + version + ", but --godot-version asks for " + wanted.get() + ".",
          GodotSearch.NEXT_STEP);
    }
    return new GodotBinary(path, version);
  }

  private static GodotVersion versionOf(Path path, Memory memory) {
    try {
      long size = Files.size(path);
      String stamp = path.toRealPath() + " " + size + " " + Files.getLastModifiedTime(path);
      Optional<GodotVersion> known = memory.recall(stamp).flatMap(GodotVersion::parse);
      if (known.isPresent()) {
        return known.get();
      }
      GodotVersion version = ask(path);
      if (size >= SMALLEST_ENGINE) {
        memory.remember(stamp, version.text());
      }
      return version;
    } catch (IOException | InterruptedException e) {
      throw new UmpireException(
          path + " could not be started: " + e.getMessage(), GodotSearch.NEXT_STEP, e);
    }
  }

  private static GodotVersion ask(Path path) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(path.toString(), "--version").redirectErrorStream(true).start();
    process.getOutputStream().close();
    // On Windows, Godot cannot end until what it printed has been read.
    var printed = new ByteArrayOutputStream();
    Thread reader = Thread.ofPlatform().daemon().start(() -> drain(process, printed));
    if (!process.waitFor(PATIENCE)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      throw new UmpireException(path + " did not answer --version.", GodotSearch.NEXT_STEP);
    }
    var _ = reader.join(PIPE_PATIENCE);
    String output = printed.toString(UTF_8).strip();
    String answer = output.lines().findFirst().map(line -> "'" + line + "'").orElse("nothing");
    return GodotVersion.parse(output)
        .orElseThrow(
            () ->
                new UmpireException(
                    path + " is not a working Godot: to --version it answered " + answer + ".",
                    GodotSearch.NEXT_STEP));
  }

  /** Reads to the end, and keeps the start. */
  private static void drain(Process process, ByteArrayOutputStream printed) {
    try (InputStream output = process.getInputStream()) {
      for (int next = output.read(); next >= 0; next = output.read()) {
        if (printed.size() < MOST_OUTPUT) {
          printed.write(next);
        }
      }
    } catch (IOException closed) {
      // What came before is the answer.
    }
  }
}
