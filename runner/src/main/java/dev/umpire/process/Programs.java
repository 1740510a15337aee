package dev.umpire.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Finds programs as the system would. */
public final class Programs {
  private Programs() {}

  public static Optional<Path> onPath(String name) {
    return onPath(name, System.getenv(), Path.of(""));
  }

  /** The builder's program. Fails, with the cause, if it cannot be run in its folder. */
  static Path require(ProcessBuilder builder) throws IOException {
    String program = builder.command().getFirst();
    Path folder = builder.directory().toPath();
    if (!Files.isDirectory(folder)) {
      throw new IOException("its folder " + folder + " does not exist");
    }
    if (!program.contains("/")) {
      return onPath(program, builder.environment(), folder)
          .orElseThrow(() -> new IOException(program + " was not found on the PATH"));
    }
    if (!isProgram(folder.resolve(program))) {
      boolean exists = Files.exists(folder.resolve(program));
      throw new IOException(program + (exists ? " is not executable" : " was not found"));
    }
    return folder.resolve(program);
  }

  private static Optional<Path> onPath(String name, Map<String, String> environment, Path from) {
    for (String entry :
        environment.getOrDefault("PATH", "/bin:/usr/bin").split(File.pathSeparator)) {
      Path candidate = from.resolve(entry).resolve(name);
      if (isProgram(candidate)) {
        return Optional.of(candidate);
      }
    }
    return Optional.empty();
  }

  private static boolean isProgram(Path file) {
    return Files.isExecutable(file) && Files.isRegularFile(file);
  }
}
