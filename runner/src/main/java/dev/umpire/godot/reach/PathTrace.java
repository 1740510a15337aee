package dev.umpire.godot.reach;

import dev.umpire.godot.project.ResPaths;
import dev.umpire.godot.script.Tokens;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Follows a path that a script opens back to where it starts. Every {@code res://} string counts
 * with all that can be made by adding to it, so a path that starts as one needs nothing more. A
 * relative one adds what it may mean. Any other start, or any way of shortening one, is a doubt.
 */
final class PathTrace {
  /** Methods that give their receiver, with more at its end, or some of its items. */
  private static final Set<String> KEEP_THE_START =
      Set.of("path_join", "strip_edges", "simplify_path", "format");

  private static final Set<String> GIVE_ITEMS =
      Set.of(
          "get",
          "duplicate",
          "values",
          "keys",
          "front",
          "back",
          "pick_random",
          "pop_front",
          "pop_back",
          "pop_at",
          "slice",
          "filter");

  private static final Set<String> GIVE_THEIR_ARGUMENT =
      Set.of(
          "str",
          "String",
          "StringName",
          "Array",
          "PackedStringArray",
          "globalize_path",
          "localize_path",
          "uid_to_path",
          "ensure_path",
          "use_parameters");

  /**
   * What these give was read from a file that is reached, or lies in the engine's own {@code
   * user://}.
   */
  private static final Set<String> GIVE_NOTHING_NEW =
      Set.of(
          "parse_string",
          "get_value",
          "get_csv_line",
          "get_line",
          "get_setting",
          "get_user_data_dir",
          "create_temp_dir",
          "get_files",
          "get_directories",
          "get_files_at",
          "get_directories_at",
          "get_next",
          "list_directory",
          "get_data",
          "new",
          "instantiate",
          "range");

  private static final Set<String> PATHS_OF_WHAT_IS_LOADED =
      Set.of("resource_path", "scene_file_path");
  private static final Pattern OUTSIDE =
      Pattern.compile("(?s)(/.*|[A-Za-z]:[/\\\\].*|~/.*|(res|uid)(:/?)?|\\.\\.?/?|\\{.*}/.*)");
  private static final Pattern CLIMBS = Pattern.compile("(^|/)\\.\\.(/|$)");
  private static final Pattern OWN_FOLDER =
      Pattern.compile(
          "\\(?(self\\.)?get_script\\(\\)( as \\w+\\))?\\.(resource_path|get_path\\(\\))");

  private final Definitions definitions;
  private final WrittenPaths paths;
  private final Links links;
  private final Set<Definitions.Given> seen = new HashSet<>();
  private final Deque<Definitions.Given> open = new ArrayDeque<>();
  private String opener = "";

  PathTrace(Definitions definitions, WrittenPaths paths, Links links) {
    this.definitions = definitions;
    this.paths = paths;
    this.links = links;
  }

  void follow(Span path, Span call) {
    opener = call.where();
    next(path, false);
    while (!open.isEmpty()) {
      Definitions.Given each = open.remove();
      if (definitions.hasFollowedEnough() && !each.value().isString(each.value().from())) {
        open.clear();
        doubt(call);
      } else {
        expression(each.value(), each.ofItems());
      }
    }
  }

  /** The strings that these expressions are, outright or as the script's own constants. */
  Stream<String> literalsOf(List<Span> expressions) {
    return expressions.stream()
        .flatMap(
            span ->
                span.indices()
                    .mapToObj(
                        at ->
                            span.isString(at)
                                ? Optional.of(span.tokens().string(at))
                                : Optional.ofNullable(
                                        span.script()
                                            .outline()
                                            .constants()
                                            .get(span.tokens().text(at)))
                                    .flatMap(constant -> constant.value().text())))
        .flatMap(Optional::stream);
  }

  private void next(Span value, boolean ofItems) {
    var given = new Definitions.Given(value, ofItems);
    if (seen.add(given)) {
      open.add(given);
    }
  }

  private void expression(Span span, boolean ofItems) {
    int condition = span.find("if");
    int cast = span.find("as");
    int plus = span.find("+");
    int percent = span.find("%");
    if (span.isEmpty()) {
      doubt(span);
    } else if (condition >= 0) {
      next(span.part(span.from(), condition), ofItems);
      next(span.part(Math.max(condition, span.find("else")) + 1, span.to()), ofItems);
    } else if (cast >= 0) {
      next(span.part(span.from(), cast), ofItems);
    } else if (plus >= 0) {
      sum(span.part(span.from(), plus), span.part(plus + 1, span.to()), ofItems);
    } else if (percent >= 0) {
      format(span.part(span.from(), percent), span.part(percent + 1, span.to()));
    } else {
      operand(span, ofItems);
    }
  }

  private void sum(Span left, Span right, boolean ofItems) {
    next(left, ofItems);
    checkEnding(List.of(right));
    if (left.tokens().is(left.from(), "[") || literalsOf(List.of(left)).anyMatch(String::isEmpty)) {
      next(right, ofItems);
    }
  }

  private void format(Span pattern, Span arguments) {
    checkEnding(List.of(arguments));
    if (literalsOf(List.of(pattern)).limit(1).noneMatch(text -> text.startsWith("%"))) {
      next(pattern, false);
      return;
    }
    checkEnding(List.of(pattern));
    boolean isList = arguments.tokens().is(arguments.from(), "[");
    (isList ? arguments.listAt(arguments.from()) : List.of(arguments))
        .stream().limit(1).forEach(first -> next(first, false));
  }

  private void operand(Span span, boolean ofItems) {
    Tokens tokens = span.tokens();
    int last = span.to() - 1;
    if (tokens.nesting(last) < 0) {
      int opening = span.opening(last);
      if (opening <= span.from()) {
        span.listAt(opening).forEach(item -> item(item, ofItems));
      } else if (tokens.is(last, "]")) {
        next(span.part(span.from(), opening), true);
      } else {
        call(span, opening - 1, ofItems);
      }
    } else if (span.isString(last)) {
      literal(span, tokens.string(last));
    } else if (tokens.kind(last) == Tokens.Kind.NAME) {
      name(span, ofItems);
    }
  }

  /** An item of an array or a dictionary, or what is in round brackets. */
  private void item(Span item, boolean ofItems) {
    int colon = Math.max(item.find(":"), item.find("="));
    if (colon >= 0 && item.isString(item.from())) {
      next(item.part(item.from(), colon), ofItems);
    }
    next(item.part(Math.max(item.from(), colon + 1), item.to()), ofItems);
  }

  private void name(Span span, boolean ofItems) {
    Tokens tokens = span.tokens();
    int last = span.to() - 1;
    String name = tokens.text(last);
    if (Set.of("null", "true", "false", "self").contains(name)
        || PATHS_OF_WHAT_IS_LOADED.contains(name)) {
      return;
    }
    Span receiver = span.receiverOf(last);
    Optional<List<Definitions.Given>> values =
        receiver.isEmpty()
            ? definitions.ofName(span.part(last, last + 1))
            : definitions.ofMember(name, span);
    values.ifPresent(all -> all.forEach(each -> next(each.value(), ofItems || each.ofItems())));
    // Among a table's items, a capital starts a class or an enumeration's value.
    if (values.isPresent() || (ofItems && name.matches("[A-Z].*"))) {
      return;
    }
    if (receiver.isEmpty()) {
      doubt(span);
    } else if (!name.equals("data") || !span.script().source().contains("JSON")) {
      // A dictionary's entry. What the engine's own objects hold ends in a doubt further back.
      next(receiver, true);
      if (name.equals("text") || name.equals("name")) {
        doubt(span);
      }
    }
  }

  private void call(Span span, int at, boolean ofItems) {
    String name = span.tokens().text(at);
    Span receiver = span.receiverOf(at);
    List<Span> arguments = span.listAt(at + 1);
    Optional<List<Definitions.Given>> returned =
        name.equals("new") ? Optional.empty() : definitions.ofCall(name, span);
    returned.ifPresent(all -> all.forEach(each -> next(each.value(), ofItems)));
    if (!receiver.isEmpty()
        && (KEEP_THE_START.contains(name) || dropsASidecarsEnding(name, arguments))) {
      checkEnding(arguments);
      next(receiver, ofItems);
    } else if (!receiver.isEmpty() && GIVE_ITEMS.contains(name)) {
      next(receiver, true);
      arguments.stream()
          .skip(name.equals("get") ? 1 : arguments.size())
          .forEach(fallback -> next(fallback, ofItems));
    } else if (GIVE_THEIR_ARGUMENT.contains(name)) {
      checkEnding(arguments.stream().skip(1).toList());
      arguments.stream().limit(1).forEach(first -> next(first, ofItems));
    } else if (name.equals("get_base_dir") && OWN_FOLDER.matcher(textOf(receiver)).matches()) {
      links.addGiven(span.file(), List.of(ResPaths.folderOf(span.file())));
    } else if (returned.isEmpty()
        && !GIVE_NOTHING_NEW.contains(name)
        && !(ofItems && name.matches("[A-Z].*|(pre)?load"))) {
      doubt(span);
    }
  }

  private void literal(Span span, String text) {
    if (text.startsWith(ResPaths.ROOT) || text.startsWith("uid://") || text.startsWith("user://")) {
      return;
    }
    if (OUTSIDE.matcher(text).matches() || text.startsWith("%s/")) {
      doubt(span);
      return;
    }
    // load() starts from its script's folder, and FileAccess from the project's.
    for (String folder : List.of(ResPaths.ROOT, ResPaths.folderOf(links.path()))) {
      links.addGiven(span.file(), paths.startingWith(folder, text));
    }
  }

  private boolean dropsASidecarsEnding(String name, List<Span> arguments) {
    return (name.equals("trim_suffix") || name.equals("replace"))
        && !arguments.isEmpty()
        && arguments.stream()
            .allMatch(each -> textOf(each).matches("[\"'](\\.remap|\\.import|/)?[\"']"));
  }

  private void checkEnding(List<Span> ending) {
    if (literalsOf(ending).anyMatch(text -> CLIMBS.matcher(text).find())) {
      doubt(ending.getFirst());
    }
  }

  private void doubt(Span origin) {
    if (!ScriptLinks.declaresItsReach(origin.script())) {
      String from = origin.where().equals(opener) ? "" : " (from " + origin.where() + ")";
      links
          .doubtsGiven()
          .putIfAbsent(
              origin.file(), opener + " opens a path that is known only at run time" + from);
    }
  }

  private static String textOf(Span span) {
    return span.isEmpty()
        ? ""
        : span.script()
            .source()
            .substring(span.tokens().start(span.from()), span.tokens().end(span.to() - 1));
  }
}
