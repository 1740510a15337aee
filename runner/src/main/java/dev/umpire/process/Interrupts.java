package dev.umpire.process;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Hears Ctrl-C, SIGTERM and SIGHUP in place of the JVM, which would exit without a summary. A
 * shutdown hook would hear only the first, and a second one must kill at once.
 */
public final class Interrupts {
  public static final int EXIT_CODE = 130;

  private static final List<String> SIGNALS = List.of("INT", "TERM", "HUP");

  private static final List<Runnable> ACTIONS = new CopyOnWriteArrayList<>();
  private static final Duration UNTIL_THE_KILL = Duration.ofMillis(600);
  private static final Duration UNTIL_THE_HALT = Duration.ofSeconds(1);
  private static final AtomicBoolean HEARD = new AtomicBoolean();
  private static boolean installed;

  private Interrupts() {}

  /** Closing it stops the listening. */
  public interface Registration extends AutoCloseable {
    @Override
    void close();
  }

  /** Runs the action, on another thread, at each interrupt. With none listening, Umpire exits. */
  public static synchronized Registration onInterrupt(Runnable action) {
    ACTIONS.add(action);
    if (!installed) {
      installed = true;
      install();
    }
    return () -> ACTIONS.remove(action);
  }

  private static void interrupted() {
    if (ACTIONS.isEmpty()) {
      System.exit(EXIT_CODE);
    }
    if (HEARD.compareAndSet(false, true)) {
      Thread.ofPlatform().daemon().name("interrupt").start(Interrupts::insist);
    }
    ACTIONS.forEach(Runnable::run);
  }

  /** Whatever Umpire is doing, it ends within two seconds. Its warden then ends what is left. */
  private static void insist() {
    try {
      Thread.sleep(UNTIL_THE_KILL);
      Thread.ofPlatform().daemon().start(() -> ACTIONS.forEach(Runnable::run));
      Thread.sleep(UNTIL_THE_HALT);
    } catch (InterruptedException sooner) {
      // Nothing interrupts this thread but the end of the process.
    }
    Runtime.getRuntime().halt(EXIT_CODE);
  }

  /** By reflection, since javac has a warning for {@code sun.misc} that cannot be turned off. */
  private static void install() {
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
      Object handler =
          Proxy.newProxyInstance(
              Interrupts.class.getClassLoader(),
              new Class<?>[] {handlerType},
              (_, _, _) -> {
                interrupted();
                return null;
              });
      Method handle = signal.getMethod("handle", signal, handlerType);
      for (String name : SIGNALS) {
        try {
          handle.invoke(null, signal.getConstructor(String.class).newInstance(name), handler);
        } catch (InvocationTargetException notOnThisSystem) {
          // Windows has no SIGHUP.
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This Java lacks the jdk.unsupported module.", e);
    }
  }
}
