package dev.umpire.driver.scene;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.model.TestSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A scene that is run as a test.
 *
 * @param path its {@code res://} path
 * @param engineArguments Godot's, which go before the path
 * @param afterPath those between the path and {@code --}, which both Godot and the game see
 * @param arguments the game's own, which follow {@code --}
 */
record Scene(
    TestSpec test,
    String path,
    List<String> engineArguments,
    List<String> afterPath,
    List<String> arguments,
    double timeout) {
  private static final List<Flag> AUTOPLAY = List.of(Flag.CHOICES, Flag.DIALOGS, Flag.TIMEOUT);

  /** An autoplay flag of the run replaces the scene's own argument of that name. */
  List<String> commandLine(Options options) {
    List<String> line =
        new ArrayList<>(
            Stream.of(engineArguments, List.of(path), afterPath, List.of("--"), arguments)
                .flatMap(List::stream)
                .toList());
    for (Flag flag : AUTOPLAY) {
      options
          .text(flag)
          .ifPresent(
              value -> {
                line.removeIf(word -> word.startsWith(flag + "="));
                line.add(flag + "=" + value);
              });
    }
    line.addAll(options.passThrough());
    return line;
  }

  /** All that the game is given, on either side of {@code --}. */
  Stream<String> gameArguments() {
    return Stream.concat(afterPath.stream(), arguments.stream()).distinct();
  }

  List<String> pathsInArguments() {
    return gameArguments()
        .filter(word -> word.contains(ResPaths.ROOT))
        .map(word -> word.substring(word.indexOf(ResPaths.ROOT)))
        .toList();
  }
}
