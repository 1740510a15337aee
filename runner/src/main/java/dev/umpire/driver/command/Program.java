package dev.umpire.driver.command;

import dev.umpire.config.ConfigTable;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The {@code run} key of a table: a program and its arguments, which no shell reads.
 *
 * @param words as written, so that they are the same in every checkout
 */
public record Program(Path project, List<String> words) {
  private static final String PROJECT = "{project}";
  private static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\$)\\{(project|sandbox)}");

  public static Program read(ConfigTable table, Path project) {
    List<String> words = table.texts("run");
    if (words.isEmpty() || words.getFirst().isBlank()) {
      throw table.error(
          "run", "'run' names no program.", "Write it as run = [\"make\", \"check\"].");
    }
    table.path("run", words.getFirst(), project);
    return new Program(project, words);
  }

  /** Fills in {@code {project}}, and {@code {sandbox}}, the folder that the program runs in. */
  public String expand(String text, Path folder) {
    return PLACEHOLDER
        .matcher(text)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    (found.group().equals(PROJECT) ? project : folder).toString()));
  }

  /** The command line to start in the folder, with the program looked up on this search path. */
  public List<String> commandLine(Path folder, String searchPath) {
    List<String> line = new ArrayList<>();
    words.forEach(word -> line.add(expand(word, folder)));
    locate(line.getFirst(), searchPath).ifPresent(file -> line.set(0, file.toString()));
    return line;
  }

  /** The file that is started. */
  Optional<Path> file(String searchPath) {
    return locate(expand(words.getFirst(), project), searchPath);
  }

  /** The list of testdata that Blade's rules write beside a program, if there is one. */
  Optional<String> listBeside() {
    return Optional.of(expand(words.getFirst(), project) + ".testdata")
        .filter(list -> Files.isRegularFile(project.resolve(list)));
  }

  /** The program's own file, and each file that an argument names as {@code {project}/...}. */
  public List<Path> files(String searchPath) {
    List<Path> files = new ArrayList<>();
    file(searchPath).ifPresent(files::add);
    for (String word : words.subList(1, words.size())) {
      if (word.startsWith(PROJECT + "/") && new File(expand(word, project)).isFile()) {
        files.add(Path.of(expand(word, project)).normalize());
      }
    }
    return files;
  }

  /** A path is from the project. A bare name is the project's program, or else a searched one. */
  private Optional<Path> locate(String name, String searchPath) {
    Path inProject = project.resolve(name).normalize();
    if (name.contains("/") || name.contains(File.separator)) {
      return spellings(inProject)
          .filter(Program::canRun)
          .findFirst()
          .or(() -> Optional.of(inProject));
    }
    return Stream.concat(Stream.of(""), Stream.of(searchPath.split(File.pathSeparator)))
        .map(folder -> project.resolve(folder.replace("\"", "")).resolve(name))
        .flatMap(Program::spellings)
        .filter(Program::canRun)
        .findFirst()
        .or(() -> Optional.of(inProject).filter(Files::isRegularFile));
  }

  private static Stream<Path> spellings(Path program) {
    return File.separatorChar == '/'
        ? Stream.of(program)
        : Stream.of(".exe", ".cmd", ".bat", "").map(ending -> Path.of(program + ending));
  }

  private static boolean canRun(Path file) {
    return Files.isRegularFile(file) && Files.isExecutable(file);
  }
}
