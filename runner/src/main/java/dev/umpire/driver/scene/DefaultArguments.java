package dev.umpire.driver.scene;

import dev.umpire.config.ConfigTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The arguments of {@code [scenes]}, which every scene gets unless its own say otherwise. */
record DefaultArguments(List<Default> defaults) {
  /**
   * One of them.
   *
   * @param unless options that cancel it, besides its own and its opposite
   */
  record Default(String argument, List<String> unless) {}

  static DefaultArguments read(ConfigTable table) {
    List<Default> defaults = new ArrayList<>();
    for (Object item : table.items("args")) {
      defaults.add(
          switch (item) {
            case String argument -> new Default(argument, List.of());
            case ConfigTable inner ->
                new Default(
                    inner.allowOnly("arg", "unless").requiredText("arg"), inner.texts("unless"));
            default ->
                throw table.error(
                    "args",
                    "each of 'args' must be a string, or { arg = \"--a\", unless = [\"--b\"] }.",
                    "Mend that line.");
          });
    }
    return new DefaultArguments(defaults);
  }

  /** The defaults that stand beside a scene's own arguments. */
  List<String> beside(List<String> own, List<String> without) {
    Set<String> decided =
        Stream.concat(own.stream(), without.stream())
            .map(DefaultArguments::optionOf)
            .collect(Collectors.toSet());
    return defaults.stream()
        .filter(each -> !decided.contains(optionOf(each.argument())))
        .filter(
            each ->
                own.stream()
                    .noneMatch(
                        word ->
                            each.unless().contains(word)
                                || each.unless().contains(word.split("=", -1)[0])))
        .map(Default::argument)
        .toList();
  }

  /** The same for {@code --a}, {@code --a=1} and {@code --no-a}. */
  private static String optionOf(String argument) {
    return argument.split("=", -1)[0].replaceFirst("^--no-", "--");
  }
}
