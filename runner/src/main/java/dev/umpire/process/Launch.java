package dev.umpire.process;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A process to start. Its stdout and stderr share one pipe, so their lines keep their order.
 *
 * @param environment set on top of Umpire's own
 * @param log gets all that the process prints
 */
public record Launch(List<String> command, Path folder, Map<String, String> environment, Path log) {
  /** It travels among the variables, which every lane hands on. The process does not get it. */
  static final String STDOUT_COPY = "UMPIRE_STDOUT_COPY";

  /** With a pipe for each stream, and with stdout alone written to this file as well. */
  public Launch copyingStdoutTo(Path file) {
    Map<String, String> variables = new HashMap<>(environment);
    variables.put(STDOUT_COPY, file.toString());
    return new Launch(command, folder, variables, log);
  }
}
