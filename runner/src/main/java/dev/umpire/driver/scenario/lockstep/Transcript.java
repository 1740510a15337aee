package dev.umpire.driver.scenario.lockstep;

import dev.umpire.model.Finding;
import dev.umpire.model.Progress;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What happened in one scenario, by role. Times are seconds from its start. */
public final class Transcript {
  private static final int MOST_ENTRIES = 10_000;

  /** A failure, whose message already names the role and the place. */
  public record Failure(String role, String place, Finding finding) {}

  public record Remark(String role, String place, double time, String text) {}

  public record Screenshot(String role, String title, String path) {}

  private record Stretch(String role, String place) {}

  private final Consumer<Finding> onFailure;
  private final Map<Stretch, double[]> stretches = new LinkedHashMap<>();
  private final List<Failure> failures = new ArrayList<>();
  private final List<Remark> remarks = new ArrayList<>();
  private final List<Screenshot> screenshots = new ArrayList<>();
  private final List<String> snapshots = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  /** The consumer hears of each failure at once. */
  public Transcript(Consumer<Finding> onFailure) {
    this.onFailure = onFailure;
  }

  public static String describe(String role) {
    return role.equals(Plan.SERVER) ? role : "client " + role;
  }

  public static Finding headed(String heading, Finding what) {
    return what.withMessage(heading + ": " + what.message()).ownedBy(null, null, null);
  }

  /** The role was at work on this at that time. */
  void busy(String role, Place place, double time) {
    stretches.computeIfAbsent(new Stretch(role, place.title()), _ -> new double[] {time, 0})[1] =
        time;
  }

  void fail(String role, Place place, double time, Finding what) {
    boolean ownFile = what.file() != null || place.file().isEmpty();
    Finding located = ownFile ? what : what.at(place.file(), place.line());
    Finding named = headed(describe(role) + ", " + place.title(), located);
    busy(role, place, time);
    if (add(failures, new Failure(role, place.title(), named))) {
      onFailure.accept(named);
    }
  }

  public void remark(String role, Place place, double time, String text) {
    add(remarks, new Remark(role, place.title(), time, text));
  }

  void screenshot(Screenshot screenshot) {
    add(screenshots, screenshot);
  }

  void snapshot(String path) {
    add(snapshots, path);
  }

  void note(String text) {
    add(notes, text);
  }

  /** The files that any role compared with, or wrote. */
  public Set<String> snapshots() {
    return Set.copyOf(snapshots);
  }

  /** What the run's own reports should say, whatever the verdict. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  public List<Failure> failures() {
    return List.copyOf(failures);
  }

  public List<Remark> remarks() {
    return List.copyOf(remarks);
  }

  public List<Screenshot> screenshots() {
    return List.copyOf(screenshots);
  }

  /** One timeline across the roles, in the order that its stretches began. */
  public List<Progress.Span> timeline() {
    Set<Stretch> failed =
        failures.stream()
            .map(each -> new Stretch(each.role(), each.place()))
            .collect(Collectors.toSet());
    List<Progress.Span> spans = new ArrayList<>();
    stretches.forEach(
        (at, times) ->
            spans.add(
                new Progress.Span(
                    at.role(), at.place(), times[0], times[1] - times[0], failed.contains(at))));
    return spans;
  }

  private static <T> boolean add(List<T> list, T entry) {
    return list.size() < MOST_ENTRIES && list.add(entry);
  }
}
