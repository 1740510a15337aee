package dev.umpire.godot.reach;

import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.script.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the expressions whose values a name may have. It goes by names alone, across the whole
 * project, and so may find too many.
 */
final class Definitions {
  private static final Set<String> ADDING =
      Set.of(
          "append",
          "push_back",
          "push_front",
          "insert",
          "append_array",
          "assign",
          "merge",
          "set",
          "get_or_add");

  /** Common names lead everywhere. Past this the rest are doubts, which only cost a rerun. */
  private static final int MOST_MENTIONS_FOLLOWED = 50_000;

  private final GodotProject project;
  private final Map<String, List<Span>> mentions = new HashMap<>();
  private int followed;

  /**
   * A value that a name is given.
   *
   * @param value empty where it cannot be seen
   * @param ofItems whether the name gets the items of that value, as a loop's does
   */
  record Given(Span value, boolean ofItems) {
    static Given of(Span value) {
      return new Given(value, false);
    }

    static Given unseen(Span place) {
      return of(place.part(place.from(), place.from()));
    }
  }

  Definitions(GodotProject project) {
    this.project = project;
  }

  boolean hasFollowedEnough() {
    return followed > MOST_MENTIONS_FOLLOWED;
  }

  /** For a name that stands alone. Absent if nothing declares it. */
  Optional<List<Given>> ofName(Span use) {
    String name = use.tokens().text(use.from());
    Span function = use.function();
    if (isLocal(function, name)) {
      List<Given> given = new ArrayList<>(ofLocal(function, name));
      given.addAll(ofParameter(function, name));
      return Optional.of(given);
    }
    List<Span> own = within(use.part(0, use.tokens().size()), name);
    if (own.stream().anyMatch(each -> each.tokens().is(each.from() - 1, "const"))) {
      return Optional.of(assigned(own));
    }
    return ofMember(name, use);
  }

  /** For a variable or a constant of any class. Absent if none declares it. */
  Optional<List<Given>> ofMember(String name, Span use) {
    List<Span> uses =
        mentionsOf(name, use).stream()
            .filter(
                each -> each.tokens().is(each.from() - 1, ".") || !isLocal(each.function(), name))
            .toList();
    if (uses.stream()
        .anyMatch(
            each -> each.tokens().is(each.from() - 2, "set") && each.script() == use.script())) {
      // A setter's parameter: what is assigned to its property is found by the property's name.
      return Optional.of(List.of());
    }
    return uses.stream().anyMatch(Definitions::declares)
        ? Optional.of(assigned(uses))
        : Optional.empty();
  }

  /** What every function of this name returns. Absent if the project has none. */
  Optional<List<Given>> ofCall(String name, Span use) {
    List<Span> functions = functionsNamed(name, use);
    return functions.isEmpty()
        ? Optional.empty()
        : Optional.of(
            functions.stream()
                .flatMap(function -> within(function, "return").stream())
                .filter(keyword -> keyword.tokens().indent(keyword.to()) == Tokens.INSIDE)
                .map(keyword -> Given.of(keyword.expressionAt(keyword.to())))
                .toList());
  }

  private List<Given> ofLocal(Span function, String name) {
    List<Span> uses =
        within(function, name).stream()
            .filter(each -> !each.tokens().is(each.from() - 1, "."))
            .toList();
    List<Given> given = assigned(uses);
    for (Span each : uses) {
      if (isLambdaParameter(each)) {
        given.add(Given.unseen(each));
      }
    }
    return given;
  }

  private List<Given> ofParameter(Span function, String name) {
    List<Span> parameters = function.listAt(function.from() + 2);
    int index =
        parameters.stream().map(each -> each.tokens().text(each.from())).toList().indexOf(name);
    if (index < 0) {
      return List.of();
    }
    String called = function.tokens().text(function.from() + 1);
    List<Given> given = new ArrayList<>();
    if (called.startsWith("test_")) {
      // A framework fills it from a table among the other parameters.
      for (Span each : parameters) {
        assigned(List.of(each.part(each.from(), each.from() + 1)))
            .forEach(rows -> given.add(new Given(rows.value(), true)));
      }
    }
    for (Span call :
        called.equals("_init") ? constructions(function) : mentionsOf(called, function)) {
      Tokens tokens = call.tokens();
      if (tokens.is(call.from() - 1, "func")) {
        continue;
      }
      if (tokens.is(call.to(), "(")) {
        call.listAt(call.to()).stream().skip(index).limit(1).map(Given::of).forEach(given::add);
      } else if (isHandedOn(call, called)) {
        given.add(Given.unseen(call));
      }
    }
    return given;
  }

  /** Whether a function's name is used as a callable, which anything may then call. */
  private boolean isHandedOn(Span mention, String name) {
    return !isLocal(mention.function(), name)
        && (!mention.tokens().is(mention.from() - 1, ".")
            || mentionsOf(name, mention).stream().noneMatch(Definitions::declares));
  }

  /**
   * Each {@code new} and {@code super} in a script that names this one, unless it is another
   * class's.
   */
  private List<Span> constructions(Span constructor) {
    String className = constructor.script().outline().name();
    String fileName = ResPaths.nameOf(constructor.file());
    return Stream.concat(
            mentionsOf("new", constructor).stream(), mentionsOf("super", constructor).stream())
        .filter(each -> each.tokens().is(each.to(), "("))
        .filter(
            each -> {
              String source = each.script().source();
              String receiver =
                  each.tokens().is(each.from() - 1, ".") ? each.tokens().text(each.from() - 2) : "";
              boolean another =
                  receiver.matches("[A-Z].*")
                      && !receiver.equals(className)
                      && !source.contains("const " + receiver)
                      && !constructor.script().source().contains("class " + receiver);
              return !another
                  && (each.script() == constructor.script()
                      || source.contains(fileName)
                      || (!className.isEmpty() && source.contains(className)));
            })
        .toList();
  }

  private List<Span> functionsNamed(String name, Span use) {
    return mentionsOf(name, use).stream()
        .filter(each -> each.tokens().is(each.from() - 1, "func"))
        .map(Span::function)
        .toList();
  }

  /** What is assigned to the name, or put into it, at these uses. */
  private static List<Given> assigned(List<Span> uses) {
    List<Given> given = new ArrayList<>();
    List<Given> appended = new ArrayList<>();
    for (Span use : uses) {
      Tokens tokens = use.tokens();
      int next = use.to();
      if (tokens.is(use.from() - 1, "for")) {
        Span header = use.part(next, tokens.size());
        given.add(new Given(use.expressionAt(Math.max(next, header.find("in") + 1)), true));
        continue;
      }
      if (tokens.is(next, ":") && tokens.indent(next + 1) == Tokens.INSIDE) {
        next = afterType(tokens, next + 1);
      }
      while (tokens.is(next, "[")) {
        next = tokens.closing(next) + 1;
      }
      if (tokens.is(next, "=") || tokens.is(next, ":=")) {
        given.add(Given.of(use.expressionAt(next + 1)));
      } else if (tokens.is(next, "+=")) {
        appended.add(Given.of(use.expressionAt(next + 1)));
      } else if (tokens.is(next, ".")
          && ADDING.contains(tokens.text(next + 1))
          && tokens.is(next + 2, "(")) {
        use.listAt(next + 2).reversed().stream().limit(1).map(Given::of).forEach(given::add);
      }
    }
    // What is appended is the start of the value only where there was none.
    if (given.isEmpty()
        || given.stream()
            .anyMatch(
                each -> each.value().tokens().text(each.value().from()).matches("\"\"|''|\\["))) {
      given.addAll(appended);
    }
    return given;
  }

  private static int afterType(Tokens tokens, int start) {
    int at = start;
    while (tokens.indent(at) == Tokens.INSIDE
        && (tokens.kind(at) == Tokens.Kind.NAME || tokens.is(at, "."))) {
      at++;
    }
    return at;
  }

  private static boolean isLocal(Span function, String name) {
    return !function.isEmpty()
        && (within(function, name).stream()
                .anyMatch(each -> declares(each) || isLambdaParameter(each))
            || function.listAt(function.from() + 2).stream()
                .anyMatch(each -> each.tokens().is(each.from(), name)));
  }

  private static boolean declares(Span name) {
    return Stream.of("var", "const", "for")
        .anyMatch(word -> name.tokens().is(name.from() - 1, word));
  }

  private static boolean isLambdaParameter(Span name) {
    Tokens tokens = name.tokens();
    int at = name.from() - 1;
    if (!tokens.is(at, "(") && !tokens.is(at, ",")) {
      return false;
    }
    while (at > 0 && tokens.nesting(at) <= 0 && tokens.indent(at) == Tokens.INSIDE) {
      at = (tokens.nesting(at) < 0 ? name.opening(at) : at) - 1;
    }
    return tokens.is(at, "(") && tokens.is(at - 1, "func");
  }

  /** Everywhere that the name stands, in the project's scripts and in the one that uses it. */
  private List<Span> mentionsOf(String name, Span use) {
    List<Span> found =
        mentions.computeIfAbsent(
            name,
            _ ->
                project.scripts().stream()
                    .filter(
                        script ->
                            !LinkReader.isFramework(script.path())
                                && script.source().contains(name))
                    .flatMap(
                        script ->
                            within(new Span(script, 0, script.tokens().size()), name).stream())
                    .toList());
    followed += found.size();
    return found.stream().anyMatch(each -> each.script() == use.script())
        ? found
        : Stream.concat(found.stream(), within(use.part(0, use.tokens().size()), name).stream())
            .toList();
  }

  private static List<Span> within(Span span, String name) {
    Tokens tokens = span.tokens();
    List<Span> found = new ArrayList<>();
    for (int at = span.from(); at < span.to(); at++) {
      if (tokens.is(at, name)) {
        found.add(span.part(at, at + 1));
      }
    }
    return found;
  }
}
