package dev.umpire.driver.suite;

import dev.umpire.godot.output.KnownMessages;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Picked;
import dev.umpire.model.PlainOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What an engine prints while it loads suites ahead of their turn. A message about one of them is
 * that suite's, in whichever engine runs it.
 */
final class LoadMessages {
  private static final int MOST_HELD = 1000;

  private final List<EngineMessage> held = new ArrayList<>();
  private final Map<String, List<EngineMessage>> compileErrors = new HashMap<>();
  private final PlainOrder order;
  private boolean loading;

  LoadMessages(PlainOrder order) {
    this.order = order;
  }

  void begin() {
    loading = true;
  }

  boolean isLoading() {
    return loading;
  }

  /** Whether the message is kept for later. */
  boolean holds(EngineMessage message) {
    return loading && held.size() < MOST_HELD && held.add(message);
  }

  List<String> suitesThatDoNotCompile() {
    List<EngineMessage> errors = held.stream().filter(KnownMessages::isCompileError).toList();
    return order.suites().stream()
        .map(Picked::id)
        .filter(suite -> errors.stream().anyMatch(error -> isAbout(suite, error)))
        .toList();
  }

  /**
   * Returns those that are about no suite, and so belong to the engine's start.
   *
   * @param scriptsOf the scripts that a suite uses
   */
  List<EngineMessage> end(Function<String, List<String>> scriptsOf) {
    loading = false;
    // The script that preloads the suites repeats each failure in its own name.
    held.removeIf(
        message ->
            message.origin().startsWith("gdscript://")
                && KnownMessages.followsFromAnotherScript(message));
    List<String> broken = suitesThatDoNotCompile();
    List<EngineMessage> errors = take(KnownMessages::isCompileError).stream().distinct().toList();
    Set<EngineMessage> explained = new HashSet<>();
    for (String suite : broken) {
      List<String> scripts = scriptsOf.apply(suite);
      List<EngineMessage> own =
          errors.stream()
              .filter(error -> scripts.stream().anyMatch(script -> isAbout(script, error)))
              .toList();
      compileErrors.put(suite, own);
      explained.addAll(own);
    }
    errors.stream().filter(error -> !explained.contains(error)).forEach(held::add);
    return take(
        message -> order.suites().stream().noneMatch(suite -> isAbout(suite.id(), message)));
  }

  /** Why the suite, or a script that it uses, does not compile. Godot may run it all the same. */
  List<EngineMessage> compileErrorsOf(String suite) {
    return compileErrors.getOrDefault(suite, List.of());
  }

  List<EngineMessage> takeAbout(String suite) {
    return take(message -> isAbout(suite, message));
  }

  /** Returns all that it holds, when the engine has been lost. */
  List<EngineMessage> abandon() {
    loading = false;
    return take(_ -> true);
  }

  private List<EngineMessage> take(Predicate<EngineMessage> which) {
    List<EngineMessage> taken = held.stream().filter(which).toList();
    held.removeIf(which);
    return taken;
  }

  private static boolean isAbout(String suite, EngineMessage message) {
    return message.file().equals(suite) || message.text().contains(suite);
  }
}
