package dev.umpire.scenario;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words for what a segment threw. */
final class Failures {
  private static final int MOST_CAUSES = 20;

  private Failures() {}

  /** The fields of a {@code failed} message. */
  static Map<String, Object> describe(Throwable thrown, Context context, boolean loading) {
    Throwable error =
        thrown instanceof InvocationTargetException && thrown.getCause() != null
            ? thrown.getCause()
            : thrown;
    Optional<String> missing = missingType(error);
    Map<String, ?> fields;
    if (error instanceof ScenarioException known) {
      fields =
          Map.of(
              "message",
              String.valueOf(known.getMessage()),
              "timeout",
              known.timeout,
              "detail",
              known.detail);
    } else if (missing.isPresent() && context.isServer()) {
      fields = clientOnly(missing.get(), loading);
    } else {
      fields = Map.of("message", "threw " + error, "detail", trace(error));
    }
    return context.locate(error.getStackTrace(), fields);
  }

  /** Where a thread is, for a reader. */
  static String stack(Thread thread) {
    return Stream.of(thread.getStackTrace())
        .map(frame -> "at " + frame)
        .collect(Collectors.joining("\n"));
  }

  private static Map<String, ?> clientOnly(String type, boolean loading) {
    return Map.of(
        "message",
        (loading ? "the scenario cannot load on the server: it needs " : "it needs ")
            + type
            + ", a client-only type that is not on the server's class path",
        "detail",
        "A type is needed as soon as a signature names it: a method's, a lambda's, or that of a"
            + " variable that a lambda captures.\nUse it only inside a client block's steps, or in"
            + " a helper class that only they call.");
  }

  private static Optional<String> missingType(Throwable error) {
    return Stream.iterate(error, Objects::nonNull, Throwable::getCause)
        .limit(MOST_CAUSES)
        .filter(ClassNotFoundException.class::isInstance)
        .map(cause -> String.valueOf(cause.getMessage()))
        .findFirst();
  }

  private static String trace(Throwable error) {
    var trace = new StringWriter();
    error.printStackTrace(new PrintWriter(trace));
    return trace
        .toString()
        .lines()
        .skip(1)
        .filter(line -> !line.contains(Failures.class.getPackageName() + "."))
        .map(String::strip)
        .collect(Collectors.joining("\n"));
  }
}
