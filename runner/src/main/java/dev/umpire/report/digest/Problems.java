package dev.umpire.report.digest;

import dev.umpire.model.Finding;
import dev.umpire.model.RunResult;
import dev.umpire.model.Status;
import dev.umpire.model.Words;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Why a run failed, as a sentence for each reason. */
public final class Problems {
  private static final int LONGEST = 300;

  private Problems() {}

  public static List<String> of(RunResult run) {
    Set<String> problems = new LinkedHashSet<>();
    for (Finding finding : run.allFindings()) {
      String owner = owner(finding);
      problems.add((owner.isEmpty() ? "" : owner + ": ") + headline(finding));
    }
    long notRun = run.tests().stream().filter(test -> test.status() == Status.NOT_RUN).count();
    if (notRun > 0) {
      problems.add(Words.count(notRun, "test") + " did not run.");
    }
    if (run.interrupted()) {
      problems.add("The run was interrupted.");
    }
    return List.copyOf(problems);
  }

  /** The case, hook or test that a finding is held against; empty when it is the run's. */
  public static String owner(Finding finding) {
    if (finding.caseId() != null) {
      return finding.caseId();
    }
    String test = Objects.requireNonNullElse(finding.test(), "");
    return finding.hook() == null || test.isEmpty() ? test : test + " (" + finding.hook() + ")";
  }

  /** Its message on one short line. */
  public static String headline(Finding finding) {
    Stream<String> lines = Text.clip(finding.message(), 2 * LONGEST).lines().map(String::strip);
    return Text.clip(lines.collect(Collectors.joining(" ")), LONGEST);
  }
}
