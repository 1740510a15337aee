package dev.umpire.driver.scenario.lockstep;

import dev.umpire.io.Json;
import dev.umpire.io.JsonObject;
import dev.umpire.model.Finding;
import java.util.Map;
import java.util.Optional;

/**
 * Takes one scenario from start to end. It has no I/O and no clock: each event comes with its time,
 * in seconds from the start, and all that it does goes through the {@link Cast}.
 */
public final class Lockstep {
  private static final JsonObject NOTHING = new JsonObject(Map.of());

  private final Cast cast;
  private final Limits limits;
  private final Transcript transcript;
  private final Barrier barrier;
  private final Course course;
  private final Pulses pulses = new Pulses();
  private boolean over;

  public Lockstep(Brief brief, Cast cast, Transcript transcript) {
    this.cast = cast;
    this.transcript = transcript;
    limits = brief.limits();
    barrier = new Barrier(cast, transcript, limits);
    course = new Course(brief, cast, barrier, transcript);
  }

  /** Begins the scenario, and from then on applies its limits. Call it several times a second. */
  public void tick(double now) {
    handle(
        now,
        () -> {
          barrier.overdue().forEach(this::timeOut);
          for (String role : pulses.quietFor(limits.frame() * limits.scale(), now)) {
            if (course.takesPart(role)) {
              giveUpOn(role, pulses.hang(role, now));
            }
          }
        });
  }

  public void heard(String role, JsonObject message, double now) {
    handle(
        now,
        () -> {
          try {
            take(role, message);
          } catch (Json.Malformed e) {
            fatal(role, Finding.of(Finding.Kind.SCENARIO, "broke the protocol: " + e.getMessage()));
          }
        });
  }

  /**
   * The role's process has ended, or is of no more use. The finding counts unless it was killed.
   */
  public void gone(String role, Finding why, double now) {
    handle(
        now,
        () -> {
          boolean killed =
              barrier.request(role).filter(r -> r.command.type().equals(Barrier.EXIT)).isPresent();
          boolean tookPart = course.takesPart(role);
          Place place = place(role);
          pulses.forget(role);
          course.lose(role);
          if (!killed) {
            transcript.fail(role, place, now, why);
          }
          if (!killed && tookPart) {
            course.abort();
          }
        });
  }

  /** Something in the role's output ends the scenario. */
  public void erred(String role, Finding what, double now) {
    handle(now, () -> fatal(role, what));
  }

  /** What the role is at, or else what the others are at. */
  public Place place(String role) {
    return barrier.request(role).map(request -> request.place).orElse(course.place());
  }

  public boolean isOver() {
    return over;
  }

  /** Whether it was cut short, which leaves its processes in a state that nobody knows. */
  public boolean aborted() {
    return course.aborted();
  }

  /** Empty unless it was skipped. */
  public String skippedBecause() {
    return course.skippedBecause();
  }

  private void handle(double now, Runnable event) {
    if (over) {
      return;
    }
    barrier.setTime(now);
    event.run();
    while (!over && barrier.isOpen()) {
      over = !course.next();
    }
  }

  private void take(String role, JsonObject message) {
    double now = barrier.now();
    pulses.heard(role, message, now);
    // An answer to a command that was given up on is of no interest.
    Optional<Barrier.Request> answered =
        barrier.request(role).filter(each -> each.command.id() == message.integer("id", -1));
    switch (message.text("type")) {
      case "done" -> answered.ifPresent(request -> done(role, request, message));
      case "failed" -> answered.ifPresent(request -> failed(role, request, message));
      case "check" -> {
        barrier.request(role).ifPresent(request -> request.failedChecks++);
        transcript.fail(role, place(role), now, finding(Finding.Kind.ASSERTION, message));
      }
      case "log" -> transcript.remark(role, place(role), now, message.text("text"));
      case "screenshot" ->
          transcript.screenshot(
              new Transcript.Screenshot(role, message.text("title"), message.text("path")));
      case "snapshot" -> transcript.snapshot(message.text("path"));
      case "note" -> transcript.note(message.text("text"));
      default -> {}
    }
  }

  private void done(String role, Barrier.Request request, JsonObject answer) {
    if (answer.integer("failed_checks", 0) > request.failedChecks) {
      String lost = "a check failed, and the message that told of it was lost";
      transcript.fail(role, request.place, barrier.now(), Finding.of(Finding.Kind.ASSERTION, lost));
    }
    barrier.release(role);
    request.then.accept(answer);
  }

  private void failed(String role, Barrier.Request request, JsonObject message) {
    boolean tearingDown = course.isEnding();
    Finding.Kind kind =
        request.command.type().equals("load") ? Finding.Kind.LOAD : Finding.Kind.SCENARIO;
    fatal(role, finding(message.flag("timeout", false) ? Finding.Kind.TIMEOUT : kind, message));
    if (tearingDown) {
      barrier.release(role);
      request.then.accept(NOTHING);
    }
  }

  private void timeOut(String role) {
    Optional<Barrier.Request> overdue = barrier.request(role);
    if (overdue.isEmpty()) {
      return;
    }
    String limit = overdue.get().due.limit();
    double now = barrier.now();
    if (!cast.isConnected(role)) {
      giveUpOn(role, Finding.of(Finding.Kind.TIMEOUT, limit + ": it never connected to the hub"));
    } else if (course.isEnding() || pulses.quietFor(Limits.STALLED, now).contains(role)) {
      giveUpOn(role, pulses.timeout(role, limit, now));
    } else {
      fatal(role, pulses.timeout(role, limit, now));
    }
  }

  /** Asks no more of the role, not even its teardown. */
  private void giveUpOn(String role, Finding why) {
    transcript.fail(role, place(role), barrier.now(), why);
    course.lose(role);
    course.abort();
  }

  private void fatal(String role, Finding what) {
    transcript.fail(role, place(role), barrier.now(), what);
    course.abort();
  }

  private static Finding finding(Finding.Kind kind, JsonObject message) {
    Finding finding =
        Finding.of(kind, message.text("message"))
            .withDetail(message.text("detail"))
            .at(
                message.text("file").isEmpty() ? null : message.text("file"),
                message.integer("line", 0));
    return message.has("expected")
        ? finding.comparing(message.text("expected"), message.text("actual"))
        : finding;
  }
}
