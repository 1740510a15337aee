package dev.umpire.report;

import dev.umpire.model.Event;
import java.util.function.Consumer;

/** Tells a run to someone. It only reads the events, and one that throws does not end the run. */
public interface Reporter {
  void on(Event event);

  /** One that hears only the notices. */
  static Reporter ofNotices(Consumer<String> notices) {
    return event -> {
      if (event instanceof Event.Notice(String text)) {
        notices.accept(text);
      }
    };
  }

  /** The run is over, with a verdict or without one. */
  default void close() {}
}
