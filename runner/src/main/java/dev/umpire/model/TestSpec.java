package dev.umpire.model;

import java.util.List;
import java.util.Set;

/**
 * One test as its driver discovered it: a suite, a command, a scene, a scenario or a build step.
 *
 * @param id a suite's {@code res://} path, or any other test's name
 * @param driver the name of the driver that runs it
 * @param file where it is written: a {@code res://} path, or a path from the project's folder
 * @param cases the cases that must run. With none, the test is one case that has the test's id, or
 *     reports whatever cases it finds as it runs
 * @param labels what selects it besides its id: {@code group:x}, {@code tag:x}, {@code module:x}
 * @param declared the engine messages that it says it prints
 * @param onRequest whether it runs only when it, or a folder that is kept out of searches, is named
 */
public record TestSpec(
    String id,
    String driver,
    Layer layer,
    String file,
    int line,
    List<CaseSpec> cases,
    Set<String> labels,
    Needs needs,
    List<Declared> declared,
    boolean onRequest) {

  /** A test with no planned cases, labels or declarations. */
  public static TestSpec of(
      String id, String driver, Layer layer, String file, int line, Needs needs) {
    return new TestSpec(
        id, driver, layer, file, line, List.of(), Set.of(), needs, List.of(), false);
  }

  /** The id of a case or row of this test. An empty name stands for the test itself. */
  public String caseId(String name, int row) {
    return id + (name.isEmpty() ? "" : ":" + name) + (row == Part.NO_ROW ? "" : ":" + row);
  }

  /** Every row of every case. */
  public List<Part> whole() {
    return cases.stream().map(spec -> Part.whole(spec.name())).toList();
  }

  public TestSpec windowed() {
    return needing(true, needs.exclusive(), needs.together(), needs.clock());
  }

  public TestSpec exclusive() {
    return needing(needs.window(), true, true, needs.clock());
  }

  public TestSpec together() {
    return needing(needs.window(), needs.exclusive(), true, needs.clock());
  }

  public TestSpec onOrdinaryClock() {
    return needing(needs.window(), needs.exclusive(), needs.together(), Clock.REAL);
  }

  private TestSpec needing(boolean window, boolean exclusive, boolean together, Clock clock) {
    var changed =
        new Needs(needs.after(), needs.engine(), window, exclusive, needs.locks(), together, clock);
    return new TestSpec(id, driver, layer, file, line, cases, labels, changed, declared, onRequest);
  }
}
