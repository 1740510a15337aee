package dev.umpire.godot.project;

import dev.umpire.model.Words;

/** The two ways to spell a suite constant or a project setting. Ours wins where both are given. */
public enum Spelling {
  UMPIRE,
  GDHARNESS;

  /** {@code TOGETHER} is {@code UMPIRE_TOGETHER}. */
  public String constant(String name) {
    return name() + "_" + name;
  }

  /** {@code tests/not_searched} is {@code umpire/tests/not_searched}. */
  String setting(String name) {
    return Words.of(this) + "/" + name;
  }
}
