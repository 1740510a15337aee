package dev.umpire.judge.journal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The facts of a run. Running only adds to it, and only the judge gives it a meaning. */
public final class Journal {
  private final List<Round> rounds = new ArrayList<>();

  public void add(Round round) {
    rounds.add(round);
  }

  public List<Round> rounds() {
    return Collections.unmodifiableList(rounds);
  }
}
