package dev.umpire.judge;

import dev.umpire.model.RunResult;
import dev.umpire.model.SuiteNeed;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that the judge makes of a run.
 *
 * @param proofs one for each test and build step that was to run, by its id
 * @param owed the tests that must run whole before the project is known to be green
 * @param needs what suites were found not to bear
 * @param finalFailures a digest of each suite's failure that the plain run has too
 * @param failedTogether those of them that were seen to fail only after other suites
 */
public record Verdict(
    RunResult result,
    Map<String, Proof> proofs,
    Set<String> owed,
    List<SuiteNeed> needs,
    Map<String, String> finalFailures,
    Set<String> failedTogether) {}
