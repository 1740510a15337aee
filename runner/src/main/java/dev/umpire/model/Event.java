package dev.umpire.model;

import java.util.List;

/** The story of a run, as the reporters hear it: in order, on one thread. */
public sealed interface Event {
  /**
   * The plan is known. Build steps may have been told of before this.
   *
   * @param tests how many will run
   * @param cases how many they plan, with a parameterised case as one
   * @param streaming whether one test runs at a time, so that its output can be shown as it comes
   */
  record RunStarted(String project, int tests, int cases, Capacity capacity, boolean streaming)
      implements Event {}

  record TestStarted(String test, Layer layer, int lane) implements Event {}

  /** Lines that a running test printed for its reader. */
  record TestOutput(String test, String text) implements Event {}

  /** A case's first verdict. Confirming may still overturn a failure. */
  record CaseJudged(String test, CaseResult result, List<Finding> findings) implements Event {}

  /**
   * A test's verdict. Every planned test gets one, also one that did not run. A suite that passed
   * gets a second if the plain run then says otherwise.
   */
  record TestJudged(TestResult result) implements Event {}

  /** A line to show at once: a wait for a slot, an import, a failure being confirmed. */
  record Notice(String text) implements Event {}

  record RunFinished(RunResult result) implements Event {}
}
