package dev.umpire.run.execution;

import dev.umpire.model.Event;
import dev.umpire.model.UmpireException;
import dev.umpire.report.Reporter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hands each event to every reporter. One that throws is dropped, and the run goes on. */
public final class Audience implements AutoCloseable {
  private final List<Reporter> all;
  private final List<Reporter> reporters;
  private @Nullable RuntimeException failure;

  public Audience(List<Reporter> reporters) {
    all = reporters;
    this.reporters = new ArrayList<>(reporters);
  }

  public void tell(Event event) {
    reporters.removeIf(reporter -> !hears(reporter, event));
  }

  /** Why a report is missing, if one is. */
  public Optional<UmpireException> failure() {
    return Optional.ofNullable(failure)
        .map(
            thrown ->
                thrown instanceof UmpireException known
                    ? known
                    : new UmpireException(
                        "A report could not be written: " + thrown,
                        "The verdict above stands.",
                        thrown));
  }

  private boolean hears(Reporter reporter, Event event) {
    try {
      reporter.on(event);
      return true;
    } catch (RuntimeException e) {
      failure = failure == null ? e : failure;
      return false;
    }
  }

  @Override
  public void close() {
    all.forEach(Reporter::close);
  }
}
