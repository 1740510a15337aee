package dev.umpire.run.accept;

import dev.umpire.godot.output.Leaks;
import dev.umpire.judge.accepted.Accepted;
import dev.umpire.judge.accepted.AcceptedLine;
import dev.umpire.judge.accepted.NewLines;
import dev.umpire.model.Finding;
import dev.umpire.model.RunResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs the tests until the accepted lines cover all that they print, however that varies. */
public final class AcceptLoop {
  private static final int MOST_PROOFS = 5;

  /** How a run is made. */
  public enum Way {
    ONE_ENGINE,
    /** A message that is printed once in a process lands in another suite then. */
    BACKWARDS,
    USUAL
  }

  /** Writes these lines to the file, and runs the tests. */
  public interface Trial {
    /** A verbose engine names what leaks. */
    RunResult run(Map<AcceptedLine, Integer> lines, Way way, boolean verbose);
  }

  /** The lines to keep, and the last run, which had them all unless it is red for more. */
  public record Outcome(Map<AcceptedLine, Integer> lines, RunResult proof) {}

  private AcceptLoop() {}

  /** The wanted findings are those that the user asks to accept. */
  public static Outcome run(Accepted old, RunResult last, Predicate<Finding> wanted, Trial trial) {
    List<RunResult> runs = new ArrayList<>(List.of(last));
    List<RunResult> backwards = new ArrayList<>();
    Supplier<Map<AcceptedLine, Integer>> lines = () -> NewLines.of(old, runs, backwards, wanted);
    Function<RunResult, Stream<Finding>> fresh =
        run -> run.allFindings().stream().filter(Finding::acceptable).filter(wanted);
    BooleanSupplier leaks = () -> runs.stream().flatMap(fresh).anyMatch(Leaks::isUnnamed);
    if (fresh.apply(last).findAny().isEmpty()) {
      return new Outcome(lines.get(), last);
    }
    runs.add(trial.run(lines.get(), Way.ONE_ENGINE, leaks.getAsBoolean()));
    if (runs.stream().flatMap(fresh).anyMatch(NewLines::mightMove)) {
      backwards.add(trial.run(lines.get(), Way.BACKWARDS, leaks.getAsBoolean()));
    }
    for (int proofs = 0; proofs < MOST_PROOFS; proofs++) {
      Map<AcceptedLine, Integer> tried = lines.get();
      runs.add(trial.run(tried, Way.USUAL, fresh.apply(runs.getLast()).anyMatch(Leaks::isUnnamed)));
      if (lines.get().equals(tried) && fresh.apply(runs.getLast()).noneMatch(Leaks::isUnnamed)) {
        break;
      }
    }
    return new Outcome(lines.get(), runs.getLast());
  }
}
