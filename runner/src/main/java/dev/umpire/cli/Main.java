package dev.umpire.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.io.Installation;
import dev.umpire.model.UmpireException;
import dev.umpire.remote.Batch;
import dev.umpire.run.execution.BatchRun;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** The program's entry, and the one place where an error becomes an exit code. */
public final class Main {
  private static final int WRONG_SET_UP = 2;
  private static final int INTERRUPTED = 130;

  /** EX_SOFTWARE of sysexits.h, which no verdict has. */
  private static final int INTERNAL_ERROR = 70;

  private Main() {}

  public static void main(String[] words) {
    var out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    var err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    Thread.setDefaultUncaughtExceptionHandler((_, error) -> die(error, err));
    System.exit(run(List.of(words), out, err));
  }

  private static void die(Throwable error, PrintStream err) {
    try {
      err.println(
          "umpire: Internal error, which says nothing of your tests. Please report it with these lines.");
      error.printStackTrace(err);
    } finally {
      Runtime.getRuntime().halt(INTERNAL_ERROR);
    }
  }

  private static int run(List<String> words, PrintStream out, PrintStream err) {
    try {
      return dispatch(words, out);
    } catch (UmpireException e) {
      err.println(describe(e));
    } catch (java.util.concurrent.CancellationException e) {
      return INTERRUPTED;
    } catch (IOException | UncheckedIOException e) {
      Throwable cause = e instanceof UncheckedIOException ? e.getCause() : e;
      err.println(
          "umpire: A file could not be read or written: "
              + cause
              + "\nCheck its permissions and the free space on its disk.");
    }
    return WRONG_SET_UP;
  }

  private static int dispatch(List<String> words, PrintStream out) throws IOException {
    if (words.isEmpty() || Help.isAskedBy(words.getFirst()) || words.getFirst().equals("help")) {
      out.print(Help.overview(Subcommands.all()));
      return words.isEmpty() ? WRONG_SET_UP : 0;
    }
    if (words.getFirst().equals("--version")) {
      out.println("umpire " + Installation.version());
      return 0;
    }
    if (words.equals(List.of(Batch.VERB))) {
      BatchRun.in(Path.of("").toAbsolutePath());
      return 0;
    }
    Subcommand command = Subcommands.named(words.getFirst());
    List<String> rest = words.subList(1, words.size());
    if (rest.stream().takeWhile(word -> !word.equals("--")).anyMatch(Help::isAskedBy)) {
      out.print(Help.of(command));
      return 0;
    }
    return command.run(Arguments.parse(command, rest), out);
  }

  static String describe(UmpireException error) {
    return "umpire: " + error.getMessage() + "\n" + error.nextStep();
  }
}
