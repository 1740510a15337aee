package dev.umpire.driver.suite;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.driver.engine.EngineProcess;
import dev.umpire.model.Progress;
import dev.umpire.model.TestSpec;
import dev.umpire.schedule.Times;

/** How long each stretch of a suite may take: the default, or four times what it took last. */
record SuiteLimits(Options options, Times times) {
  private static final double DEFAULT_TOTAL = 600;
  private static final double MARGIN = 4;
  private static final double GRACE = 3;

  void applyToCase(EngineProcess engine, TestSpec test, Progress.CaseStarted started) {
    apply(engine, times.ofRow(test.id(), started.name(), started.row()).orElse(0));
  }

  void applyToHooks(EngineProcess engine, TestSpec test) {
    apply(engine, times.ofHooks(test.id()).orElse(0));
  }

  /** The adapter times the stretch itself, and this ends an engine that is too stuck to do so. */
  void applyOwn(EngineProcess engine, double seconds) {
    engine.limit(
        options.has(Flag.SILENCE) ? EngineProcess.silence(options) : Double.POSITIVE_INFINITY,
        seconds + GRACE);
  }

  void applyOutsideSuites(EngineProcess engine) {
    apply(engine, 0);
  }

  /** An idle engine may have to wait for another's suite, however long that takes. */
  void lift(EngineProcess engine) {
    engine.limit(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  private void apply(EngineProcess engine, double lastTime) {
    double silence = EngineProcess.silence(options);
    double total =
        Math.max(DEFAULT_TOTAL, silence) * options.amount(Flag.TEST_TIMEOUT_MULTIPLIER).orElse(1.0);
    engine.limit(Math.max(silence, MARGIN * lastTime), Math.max(total, MARGIN * lastTime));
  }
}
