package dev.umpire.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The widgets that a selector means: a name, or {@code text:} and a text, with * for any part. */
final class Target {
  private static final String TEXT = "text:";
  private static final int MOST_LISTED = 40;

  private final Context context;
  private final String selector;
  private final Pattern pattern;

  Target(Context context, String selector) {
    this.context = context;
    this.selector = selector;
    String wanted = selector.startsWith(TEXT) ? selector.substring(TEXT.length()) : selector;
    pattern =
        Pattern.compile(
            Stream.of(wanted.split("\\*", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining(".*")),
            Pattern.DOTALL);
  }

  /** Shown or not. */
  List<Widget> all() {
    List<Widget> found = new ArrayList<>(widgets(context));
    found.removeIf(
        each -> !pattern.matcher(selector.startsWith(TEXT) ? each.text() : each.name()).matches());
    return found;
  }

  List<Widget> shown() {
    return all().stream().filter(Widget::isVisible).toList();
  }

  Widget one() {
    String reason = whyNot(widget -> "");
    if (!reason.isEmpty()) {
      throw new ScenarioException("cannot find " + this + ": " + reason);
    }
    return shown().get(0);
  }

  /** Why none is on screen, or nothing. */
  String whyUnseen() {
    return !shown().isEmpty() ? "" : all().isEmpty() ? "nothing matches" : "it is hidden";
  }

  /** Why there is not exactly one on screen, or else what the function has against it. */
  String whyNot(Function<Widget, String> objection) {
    List<Widget> shown = shown();
    if (shown.size() > 1) {
      return shown.size() + " match: " + listed(shown);
    }
    return shown.isEmpty() ? whyUnseen() : objection.apply(shown.get(0));
  }

  /** Why a player could not click it, or nothing. */
  String whyUnreachable() {
    return whyNot(
        widget ->
            widget.isEnabled()
                ? widget.obstacle().map(words -> "it " + words).orElse("")
                : "it is disabled");
  }

  /** What is on screen, for a failure. */
  static String survey(Context context) {
    List<? extends Widget> shown = widgets(context).stream().filter(Widget::isVisible).toList();
    return shown.isEmpty() ? "No widget is on screen." : "On screen: " + listed(shown);
  }

  @Override
  public String toString() {
    return "'" + selector + "'";
  }

  private static List<? extends Widget> widgets(Context context) {
    return context.clientHost("a UI step").widgets();
  }

  private static String listed(List<? extends Widget> widgets) {
    return widgets.stream()
            .limit(MOST_LISTED)
            .map(each -> each.name() + (each.text().isEmpty() ? "" : " (\"" + each.text() + "\")"))
            .collect(Collectors.joining(", "))
        + (widgets.size() > MOST_LISTED ? ", ..." : "");
  }
}
