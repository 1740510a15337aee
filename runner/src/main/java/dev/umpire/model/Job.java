package dev.umpire.model;

import java.util.List;

/**
 * Work for one worker: a test, or a share of one.
 *
 * @param number unique among the jobs that are queued
 * @param parts the cases to run, in order; empty for a test with no planned cases
 * @param clock the test's own, or the real one while a failure is confirmed
 * @param order the plain run that its test is part of
 * @param loadFirst the suites that its engine is to load before it
 * @param repeated whether the first engine runs it in its plain place, after another already has
 */
public record Job(
    int number,
    TestSpec test,
    List<Part> parts,
    Clock clock,
    PlainOrder order,
    List<Picked> loadFirst,
    boolean repeated) {
  public Job(int number, TestSpec test, List<Part> parts, Clock clock) {
    this(number, test, parts, clock, PlainOrder.NONE, List.of(), false);
  }

  public static Job of(Picked picked, PlainOrder order) {
    TestSpec test = picked.test();
    return new Job(0, test, picked.parts(), test.needs().clock(), order, List.of(), false);
  }

  public Job numbered(int number) {
    return new Job(number, test, parts, clock, order, loadFirst, repeated);
  }

  public Job withParts(List<Part> parts) {
    return new Job(number, test, parts, clock, order, loadFirst, repeated);
  }

  public Job loading(List<Picked> suites) {
    return new Job(number, test, parts, clock, order, suites, repeated);
  }

  public Job again() {
    return new Job(number, test, parts, clock, order, loadFirst, true);
  }

  public Picked picked() {
    return new Picked(test, parts, false);
  }
}
