package dev.umpire.judge;

import dev.umpire.model.Finding;
import dev.umpire.model.Picked;
import dev.umpire.model.PlainOrder;
import dev.umpire.model.Reason;
import dev.umpire.model.RunResult;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a run set out to do, as the judge needs to know it.
 *
 * @param tests every selected build step and test, whether it is to run or not
 * @param reasons why each runs, or why not
 * @param orders the plain runs of the suites that are to run
 * @param problems what is wrong before anything runs
 * @param whole whether every test of the project is selected
 * @param guarded whether the project declares a coverage guard
 */
public record RunPlan(
    String project,
    List<Picked> tests,
    Map<String, Reason> reasons,
    List<PlainOrder> orders,
    List<Finding> problems,
    List<String> notes,
    List<String> excluded,
    boolean whole,
    boolean guarded,
    RunResult.@Nullable Shard shard) {}
