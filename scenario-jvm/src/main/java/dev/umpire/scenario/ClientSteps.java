package dev.umpire.scenario;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The steps of one client block. They run in order on the game's thread, and none blocks it. */
public final class ClientSteps {
  private record Step(Task task, Throwable definedAt) {}

  private final Context context;
  private final Deque<Step> steps = new ArrayDeque<>();

  private ClientSteps(Context context) {
    this.context = context;
  }

  /** Does something, such as pressing a button. */
  public ClientSteps step(Action action) {
    return add(Task.of(action, context)).waitFrames(context.options.settleFrames);
  }

  /** Asks each frame until the condition holds, and ends the scenario if it does not in time. */
  public ClientSteps waitUntil(String what, Predicate<Context> condition) {
    return waitUntil(what, context.options.stepTimeout, condition);
  }

  public ClientSteps waitUntil(String what, Duration limit, Predicate<Context> condition) {
    return await(
        what, limit, () -> condition.test(context), late -> new ScenarioException(late, true, ""));
  }

  public ClientSteps waitFrames(int count) {
    return add(Task.frames(count));
  }

  /** A check that fails the scenario, and lets it go on. */
  public ClientSteps check(String what, Predicate<Context> condition) {
    return add(Task.of(c -> c.check(what, condition.test(c)), context));
  }

  public ClientSteps checkEquals(
      String what, @Nullable Object expected, Function<Context, ?> actual) {
    return add(Task.of(c -> c.checkEquals(what, expected, actual.apply(c)), context));
  }

  public ClientSteps screenshot(String title) {
    return add(Task.of(c -> c.screenshot(title), context));
  }

  /**
   * Clicks a widget, once it is the one match on screen, enabled and within reach.
   *
   * @param target a widget's name, or {@code text:} and its text; a * stands for any part
   */
  public ClientSteps click(String target) {
    return awaitUi(target, "to be clickable", Target::whyUnreachable)
        .step(c -> c.find(target).click());
  }

  /** Clicks a field, and types the text over what it held. */
  public ClientSteps type(String target, String text) {
    // A target that goes by its text may not match once it is clicked.
    var field = new AtomicReference<Widget>();
    return awaitUi(target, "to take text", Target::whyUnreachable)
        .step(
            c -> {
              Widget found = c.find(target);
              field.set(found);
              found.click();
            })
        .step(c -> requireNonNull(field.get()).type(text));
  }

  public ClientSteps waitFor(String target) {
    return awaitUi(target, "to be on screen", Target::whyUnseen);
  }

  public ClientSteps waitGone(String target) {
    return awaitUi(target, "to go", ClientSteps::whyStillThere);
  }

  /** Waits until the target's text contains this. */
  public ClientSteps waitText(String target, String part) {
    return awaitUi(
        target,
        "to show \"" + part + "\"",
        it -> it.whyNot(one -> one.text().contains(part) ? "" : reads(one)));
  }

  /** Shown or not. Like all checks it looks once, and lets the scenario go on. */
  public ClientSteps checkExists(String target) {
    return checkUi(target, "exists", it -> it.all().isEmpty() ? it.whyUnseen() : "");
  }

  public ClientSteps checkVisible(String target) {
    return checkUi(target, "is visible", Target::whyUnseen);
  }

  /** It exists, and is not shown. For one that may be gone, check that its count is 0. */
  public ClientSteps checkHidden(String target) {
    return checkUi(
        target, "is hidden", it -> it.all().isEmpty() ? it.whyUnseen() : whyStillThere(it));
  }

  /** Counts the matches on screen. */
  public ClientSteps checkCount(String target, int count) {
    return checkEquals("the count of '" + target + "'", count, c -> c.findAll(target).size());
  }

  public ClientSteps checkText(String target, String text) {
    return checkUi(
        target,
        "reads \"" + text + "\"",
        it -> it.whyNot(one -> one.text().equals(text) ? "" : reads(one)));
  }

  public ClientSteps checkEnabled(String target, boolean enabled) {
    return checkUi(
        target,
        enabled ? "is enabled" : "is disabled",
        it -> it.whyNot(one -> one.isEnabled() == enabled ? "" : "it is not"));
  }

  private static String reads(Widget widget) {
    return "it reads \"" + widget.text() + "\"";
  }

  private static String whyStillThere(Target target) {
    return target.shown().isEmpty() ? "" : "it is on screen";
  }

  private ClientSteps checkUi(String selector, String claim, Function<Target, String> objection) {
    var target = new Target(context, selector);
    Action check =
        c -> {
          String reason = objection.apply(target);
          if (!reason.isEmpty()) {
            String message = "check failed: " + target + " " + claim + ", but " + reason;
            c.failCheck(Map.of("message", message, "detail", Target.survey(c)));
          }
        };
    return add(Task.of(check, context));
  }

  private ClientSteps awaitUi(String selector, String goal, Function<Target, String> obstacle) {
    var target = new Target(context, selector);
    return await(
        target + " " + goal,
        context.options.stepTimeout,
        () -> obstacle.apply(target).isEmpty(),
        late ->
            new ScenarioException(
                late + ", but " + obstacle.apply(target), true, Target.survey(context)));
  }

  private ClientSteps await(
      String what,
      Duration limit,
      BooleanSupplier condition,
      Function<String, ScenarioException> failure) {
    long nanos = (long) (limit.toNanos() * context.timeScale);
    var began = new AtomicReference<Long>();
    return add(
        Task.until(
            what,
            () -> {
              began.compareAndSet(null, System.nanoTime());
              boolean holds = condition.getAsBoolean();
              if (!holds && System.nanoTime() - requireNonNull(began.get()) > nanos) {
                String seconds = JsonWriter.write(nanos / 1e9).replaceFirst("\\.0$", "");
                throw failure.apply("timed out after " + seconds + " s waiting for " + what);
              }
              return holds;
            }));
  }

  private ClientSteps add(Task task) {
    steps.add(new Step(task, new Throwable()));
    return this;
  }

  static Task task(Consumer<ClientSteps> block, Context context) {
    var built = new ClientSteps(context);
    block.accept(built);
    Deque<Step> steps = built.steps;
    return new Task() {
      @Override
      public boolean advance() throws Exception {
        for (Step step = steps.peek(); step != null; step = steps.peek()) {
          context.stepDefinedAt = step.definedAt().getStackTrace();
          if (!step.task().advance()) {
            return false;
          }
          steps.remove();
        }
        return true;
      }

      @Override
      public String waitingFor() {
        return steps.isEmpty() ? "" : steps.element().task().waitingFor();
      }
    };
  }
}
