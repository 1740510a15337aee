package dev.umpire.driver.suite.find;

import static java.util.Objects.requireNonNull;

import dev.umpire.driver.Discovered;
import dev.umpire.driver.Workspace;
import dev.umpire.model.Finding;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** The suites of a project, found by reading its scripts. */
public final class Suites {
  public static final String DRIVER = "suite";

  private final Map<String, Suite> byId;
  private final List<Finding> problems;
  private final List<String> notes;

  Suites(Map<String, Suite> byId, List<Finding> problems, List<String> notes) {
    this.notes = notes;
    this.byId = byId;
    this.problems = problems;
  }

  /** A missing or unsupported framework, or a wrong setting, is an {@code UmpireException}. */
  public static Suites find(Workspace workspace) {
    return workspace
        .godotProject()
        .map(project -> new SuiteFinder(workspace, project).find())
        .orElseGet(() -> new Suites(Map.of(), List.of(), List.of()));
  }

  /** In the order of their paths. */
  public Collection<Suite> all() {
    return byId.values();
  }

  public Discovered discovered() {
    return new Discovered(all().stream().map(Suite::spec).toList(), problems, notes);
  }

  public Suite suite(String id) {
    return requireNonNull(byId.get(id), id);
  }
}
