package dev.umpire.driver.command;

import dev.umpire.config.Glob;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * The folders of one run of a command.
 *
 * @param folder where it works
 * @param temporary its private temporary folder
 */
record Sandbox(Command command, Path folder, Path temporary) {
  private static final long MOST_KEPT_BYTES = 50_000_000;
  private static final String LIBRARY_PATH =
      File.separatorChar != '/'
          ? "PATH"
          : System.getProperty("os.name", "").startsWith("Mac")
              ? "DYLD_LIBRARY_PATH"
              : "LD_LIBRARY_PATH";

  /** Copies come first and links last, so that nothing is ever written through a link. */
  void fill() throws IOException {
    Files.createDirectory(temporary);
    Files.createDirectories(folder);
    List<Testdata> testdata = command.testdata();
    for (Testdata entry : testdata) {
      copy(entry);
    }
    String buildName = String.valueOf(command.buildFolder().getFileName());
    if (Files.isDirectory(command.buildFolder())
        && testdata.stream().noneMatch(entry -> entry.occupies(buildName))) {
      link(buildName, command.buildFolder());
    }
    for (Path library : command.linkedLibraries()) {
      link(Elf.linkName(library), library);
    }
  }

  /** Where GoogleTest writes its reports, unless the command declares its own. */
  Path googleTestReports() {
    return temporary.resolve("gtest-reports");
  }

  /** GoogleTest makes this file as it starts, and removes it once every test has run. */
  Path googleTestUnfinished() {
    return temporary.resolve("gtest-unfinished");
  }

  Map<String, String> environment(boolean coverage) {
    Map<String, String> variables = new HashMap<>();
    Stream.of("TMPDIR", "TMP", "TEMP", "TEST_TMPDIR")
        .forEach(name -> variables.put(name, temporary.toString()));
    variables.put("PWD", folder.toString());
    variables.put("UMPIRE_PROJECT", command.program().project().toString());
    variables.put("UMPIRE_TEST", command.test().id());
    variables.put("GTEST_COLOR", "no");
    variables.put("GTEST_OUTPUT", googleTestOutput());
    variables.put("TEST_PREMATURE_EXIT_FILE", googleTestUnfinished().toString());
    if (coverage) {
      variables.put("UMPIRE_COVERAGE", "true");
      variables.put("BLADE_COVERAGE", "true");
    }
    command
        .environment()
        .forEach((name, value) -> variables.put(name, command.program().expand(value, folder)));
    variables.put("PATH", command.searchPath());

    var libraryPath = new StringJoiner(File.pathSeparator).add(folder.toString());
    command.libraryPath().forEach(each -> libraryPath.add(each.toString()));
    String inherited = variables.getOrDefault(LIBRARY_PATH, System.getenv(LIBRARY_PATH));
    if (inherited != null && !inherited.isEmpty()) {
      libraryPath.add(inherited);
    }
    variables.put(LIBRARY_PATH, libraryPath.toString());
    return variables;
  }

  /** Copies the files that a failed command left, as many as fit, and none through a link. */
  boolean keepIn(Path kept) throws IOException {
    long room = MOST_KEPT_BYTES;
    try (Stream<Path> paths =
        Files.find(folder, Integer.MAX_VALUE, (_, it) -> it.isRegularFile())) {
      for (Path file : paths.toList()) {
        long size = Files.size(file) + 4096;
        if (size <= room) {
          room -= size;
          copyFile(file, kept.resolve(folder.relativize(file)));
        }
      }
    }
    return room < MOST_KEPT_BYTES;
  }

  /** A coverage tool that walks the folder must not follow this link into the real build. */
  void unlinkBuild() throws IOException {
    Path link = folder.resolve(String.valueOf(command.buildFolder().getFileName()));
    if (Files.isSymbolicLink(link)) {
      Files.delete(link);
    }
  }

  private String googleTestOutput() {
    if (command.reports().isEmpty()) {
      return "xml:" + googleTestReports() + File.separator;
    }
    String first = command.reports().getFirst();
    return first.matches("[^*?{]+\\.xml") ? "xml:" + folder.resolve(first) : "xml";
  }

  private void copy(Testdata entry) throws IOException {
    Path target = folder.resolve(entry.to());
    if (!Files.isDirectory(entry.from())) {
      copyFile(entry.from(), target);
      return;
    }
    List<Path> paths = new ArrayList<>();
    Glob.walk(entry.from(), Integer.MAX_VALUE, paths::add);
    Files.createDirectories(target);
    for (Path path : paths) {
      Path copy = target.resolve(entry.from().relativize(path));
      if (Files.isDirectory(path)) {
        Files.createDirectories(copy);
      } else {
        copyFile(path, copy);
      }
    }
  }

  private static void copyFile(Path from, Path to) throws IOException {
    Path parent = to.resolveSibling("");
    if (!Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
    Files.copy(from, to, StandardCopyOption.REPLACE_EXISTING);
  }

  /** Windows lets few users make links, and finds libraries through PATH. */
  private void link(String name, Path target) throws IOException {
    Path link = folder.resolve(name);
    if (Files.exists(link) && Files.isSameFile(link, target)) {
      return;
    }
    if (Files.exists(link, LinkOption.NOFOLLOW_LINKS)) {
      throw new IOException(
          "the link to " + target + " needs the name '" + name + "', which is taken");
    }
    if (File.separatorChar == '/') {
      Files.createSymbolicLink(link, target);
    } else if (Files.isRegularFile(target)) {
      Files.copy(target, link);
    }
  }
}
