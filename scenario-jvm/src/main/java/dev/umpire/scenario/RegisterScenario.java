package dev.umpire.scenario;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a {@link Scenario} known to Umpire, which reads this from the source file so that it can
 * list and select scenarios before any build. Its values must be string literals.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface RegisterScenario {
  /** The class's simple name when it is left out. */
  String name() default "";

  String group() default "";

  String[] tags() default {};

  /** No test that shares one of these runs beside it. For a fixed port, give {@code "sockets"}. */
  String[] locks() default {};
}
