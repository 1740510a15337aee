package dev.umpire.run.bisect;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the fewest of some tests that have an effect. */
final class Bisection<T> {
  private final Predicate<List<T>> haveIt;
  private final List<T> all;

  private Bisection(List<T> all, Predicate<List<T>> haveIt) {
    this.all = all;
    this.haveIt = haveIt;
  }

  /** All of them together must have the effect, and none must not. They keep their order. */
  static <T> List<T> smallest(List<T> all, Predicate<List<T>> haveIt) {
    return new Bisection<>(all, haveIt).among(all, List.of());
  }

  /** Which of the suspects are needed, given that the fixed ones run too. */
  private List<T> among(List<T> suspects, List<T> fixed) {
    if (suspects.size() <= 1) {
      return suspects;
    }
    List<T> early = suspects.subList(0, suspects.size() / 2);
    List<T> late = suspects.subList(early.size(), suspects.size());
    for (List<T> half : List.of(late, early)) {
      if (haveIt.test(inOrder(half, fixed))) {
        return among(half, fixed);
      }
    }
    List<T> first = among(early, inOrder(late, fixed));
    return inOrder(first, among(late, inOrder(first, fixed)));
  }

  private List<T> inOrder(List<T> some, List<T> others) {
    Set<T> chosen = Collections.newSetFromMap(new IdentityHashMap<>());
    chosen.addAll(some);
    chosen.addAll(others);
    return all.stream().filter(chosen::contains).toList();
  }
}
