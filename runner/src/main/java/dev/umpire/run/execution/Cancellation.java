package dev.umpire.run.execution;

import dev.umpire.process.Interrupts;
import java.util.ArrayList;
import java.util.List;

/** The one way to stop a run, from any thread. A second call kills its processes at once. */
public final class Cancellation {
  private final List<Runnable> actions = new ArrayList<>();
  private boolean cancelled;

  public synchronized void cancel() {
    cancelled = true;
    actions.forEach(Runnable::run);
  }

  public synchronized boolean isCancelled() {
    return cancelled;
  }

  /** Runs the action at each call, and at once if one has come already. */
  synchronized Interrupts.Registration onCancel(Runnable action) {
    actions.add(action);
    if (cancelled) {
      action.run();
    }
    return () -> forget(action);
  }

  private synchronized void forget(Runnable action) {
    actions.remove(action);
  }
}
