package dev.umpire.cli;

import static java.util.Objects.requireNonNull;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.driver.importing.ImportDriver;
import dev.umpire.model.Finding;
import dev.umpire.model.Layer;
import dev.umpire.model.Part;
import dev.umpire.model.Picked;
import dev.umpire.model.Reason;
import dev.umpire.model.Words;
import dev.umpire.remote.Remote;
import dev.umpire.run.Plan;
import dev.umpire.run.planning.Planning;
import dev.umpire.shard.Sharding;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code umpire list}. It starts no engine, and builds nothing. */
final class ListCommand implements Subcommand {
  private static final String WHY = "why";

  @Override
  public String name() {
    return "list";
  }

  @Override
  public String arguments() {
    return "[PROJECT] [SELECTION...] [OPTIONS] [-- ARGUMENTS]";
  }

  @Override
  public String summary() {
    return "Show the tests and cases that umpire test would run.";
  }

  /** It takes all that {@code umpire test} does, so that a command line can be tried as it is. */
  @Override
  public org.apache.commons.cli.Options options() {
    return new org.apache.commons.cli.Options()
        .addOption(
            null, WHY, false, "Say why each test would run under --changed-only, or why not.")
        .addOptions(Arguments.optionsFor(Flag.values()));
  }

  @Override
  public int run(Arguments arguments, PrintStream out) {
    boolean why = arguments.line().hasOption(WHY);
    Options options = arguments.runOptions();
    Plan plan = Plan.of(why ? options.with(Flag.CHANGED_ONLY) : options);
    List<Picked> own =
        Sharding.of(options).map(shard -> shard.tests(plan.tests())).orElseGet(plan::tests);
    Stream<Picked> steps =
        plan.selection().picked().stream()
            .filter(picked -> picked.test().layer() == Layer.BUILD && isShown(picked, plan));
    List<Picked> tests = Stream.concat(steps, own.stream()).toList();
    Map<String, Reason> reasons;
    try (Remote remote = Remote.open(plan.workspace())) {
      reasons =
          new Planning(plan.workspace(), plan.drivers()).sharing(remote.passes()).decide(tests);
    }
    Function<Picked, Reason> reasonOf = picked -> requireNonNull(reasons.get(picked.test().id()));

    var text = new StringBuilder();
    int width = tests.stream().mapToInt(picked -> picked.test().id().length()).max().orElse(0);
    for (Picked picked : tests) {
      Reason reason = reasonOf.apply(picked);
      String id = picked.test().id();
      text.append(padded(picked.test().layer().toString(), "scenario".length()));
      text.append(why || !reason.runs() ? padded(id, width) + describe(reason) : id).append('\n');
      if (!why && reason.runs()) {
        picked
            .parts()
            .forEach(part -> text.append(" ".repeat(12)).append(describe(part)).append('\n'));
      }
    }
    plan.selection().excluded().forEach(id -> text.append("excluded  ").append(id).append('\n'));
    plan.selection().problems().forEach(problem -> text.append(describe(problem)).append('\n'));
    if (plan.selection().whole()) {
      plan.found().notes().forEach(note -> text.append("note      ").append(note).append('\n'));
    }
    out.print(text);
    out.println(total(tests, reasonOf));
    boolean noTests = plan.discovered().stream().allMatch(test -> test.layer() == Layer.BUILD);
    return noTests || !plan.selection().problems().isEmpty() ? 1 : 0;
  }

  private static boolean isShown(Picked picked, Plan plan) {
    return !(plan.drivers().get(picked.test().driver()) instanceof ImportDriver importer)
        || importer.isDue();
  }

  private static String total(List<Picked> all, Function<Picked, Reason> reasonOf) {
    List<Picked> tests =
        all.stream().filter(picked -> picked.test().layer() != Layer.BUILD).toList();
    List<Picked> due = tests.stream().filter(picked -> reasonOf.apply(picked).runs()).toList();
    int cases = due.stream().mapToInt(picked -> Math.max(1, picked.parts().size())).sum();
    String left =
        due.size() == tests.size() ? "" : ", " + (tests.size() - due.size()) + " left out";
    return tests.isEmpty()
        ? "No test would run."
        : Words.count(due.size(), "test")
            + " with "
            + Words.count(cases, "case")
            + " would run"
            + left
            + ".";
  }

  private static String describe(Reason reason) {
    return reason.why() + (reason.detail().isEmpty() ? "" : ": " + reason.detail());
  }

  private static String describe(Part part) {
    if (part.equals(Part.whole(part.name()))) {
      return part.name();
    }
    Stream<String> rest =
        part.andFrom() == Part.NO_ROW ? Stream.empty() : Stream.of(part.andFrom() + " on");
    return part.name()
        + Stream.concat(part.rows().stream().map(String::valueOf), rest)
            .collect(Collectors.joining(", ", " (row ", ")"));
  }

  private static String describe(Finding problem) {
    String place =
        problem.file() == null
            ? ""
            : problem.file() + (problem.line() > 0 ? ":" + problem.line() : "") + ": ";
    return "problem   " + place + problem.message();
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(width - text.length() + 2);
  }
}
