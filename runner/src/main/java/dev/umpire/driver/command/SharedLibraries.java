package dev.umpire.driver.command;

import dev.umpire.config.Glob;
import dev.umpire.io.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the libraries that commands would load, by the loader's rules and without running them. */
final class SharedLibraries {
  private static final Path LOADER_SETTINGS = Path.of("/etc/ld.so.conf");
  private static final List<String> LAST_FOLDERS =
      List.of("/lib64", "/usr/lib64", "/lib", "/usr/lib", "/usr/local/lib");

  /** How Windows's and macOS's programs start. */
  private static final List<String> OTHER_MAGIC = List.of("4d5a", "cffaedfe", "cafebabe");

  private record Stamp(Path file, long size, long modified) {}

  // A thousand commands mostly load the same few files.
  private final Map<Stamp, Optional<Elf>> known = new HashMap<>();
  private final List<String> systemFolders = new ArrayList<>();

  /**
   * All that the command's program needs, and that any program or library among the files does.
   *
   * @throws IOException also if the program needs a library that cannot be found
   */
  synchronized Set<Path> of(Command command, List<Testdata> testdata, Collection<Path> files)
      throws IOException {
    var search = new Search(command, testdata);
    Optional<Path> program = command.program().file(command.searchPath());
    if (program.isPresent()) {
      search.follow(program.get(), List.of(), true);
      search.addNeighbours(program.get());
    }
    for (Path file : files) {
      if (Files.isExecutable(file) || String.valueOf(file.getFileName()).contains(".so")) {
        search.follow(file, List.of(), false);
      }
    }
    return search.found;
  }

  private Optional<Elf> read(Path path) throws IOException {
    File file = path.toFile();
    if (!file.isFile() || !file.canRead()) {
      return Optional.empty();
    }
    var stamp = new Stamp(path, file.length(), file.lastModified());
    Optional<Elf> elf = known.containsKey(stamp) ? known.get(stamp) : Elf.read(path);
    known.put(stamp, elf);
    return elf;
  }

  private List<String> systemFolders() throws IOException {
    if (systemFolders.isEmpty()) {
      readSettings(LOADER_SETTINGS, new HashSet<>());
      systemFolders.addAll(LAST_FOLDERS);
    }
    return systemFolders;
  }

  private void readSettings(Path file, Set<Path> seen) throws IOException {
    if (!Files.isRegularFile(file) || !seen.add(file)) {
      return;
    }
    for (String written : TextFiles.read(file).lines().toList()) {
      String line = written.replaceFirst("#.*", "").strip();
      if (line.startsWith("/")) {
        systemFolders.add(line);
      } else if (line.matches("include\\s.+")) {
        for (Path more : new Glob(line.split("\\s+", 2)[1]).find(file.resolveSibling(""))) {
          readSettings(more, seen);
        }
      }
    }
  }

  private final class Search {
    private final Command command;
    private final List<Testdata> testdata;
    private final Map<String, Path> linked;
    private final Set<Path> followed = new HashSet<>();
    private final Set<Path> found = new TreeSet<>();

    /** The loader looks no further for a name that it has loaded. */
    private final Set<String> loaded = new HashSet<>();

    Search(Command command, List<Testdata> testdata) throws IOException {
      this.command = command;
      this.testdata = testdata;
      linked = new HashMap<>();
      for (Path library : command.linkedLibraries()) {
        linked.put(Elf.linkName(library), library);
      }
    }

    void follow(Path file, List<String> inherited, boolean required) throws IOException {
      Elf elf = read(file).orElse(null);
      if (elf == null || !followed.add(file)) {
        return;
      }
      List<String> rpath = new ArrayList<>(fromOrigin(elf.rpath(), file));
      rpath.addAll(inherited);
      List<String> folders = new ArrayList<>(elf.runpath().isEmpty() ? rpath : List.of());
      folders.add(".");
      command.libraryPath().forEach(folder -> folders.add(folder.toString()));
      folders.addAll(variable("LD_LIBRARY_PATH"));
      folders.addAll(fromOrigin(elf.runpath(), file));
      folders.addAll(systemFolders());
      List<Path> libraries = new ArrayList<>();
      List<String> preloaded = variable("LD_PRELOAD");
      for (String name :
          Stream.concat(preloaded.stream(), fromOrigin(elf.needed(), file).stream()).toList()) {
        Optional<Path> library = locate(name, folders, elf.machine());
        if (library.isPresent()) {
          libraries.add(library.get());
          loaded.add(name);
        } else if (required && !loaded.contains(name) && !preloaded.contains(name)) {
          throw new IOException(file.getFileName() + " needs " + name + ", which was not found");
        }
      }
      found.addAll(libraries);
      for (Path library : libraries) {
        follow(library, rpath, required);
      }
    }

    /** Of a project's program for Windows or macOS: every library beside it or in the build. */
    void addNeighbours(Path program) throws IOException {
      if (!program.startsWith(command.program().project()) || !Files.isRegularFile(program)) {
        return;
      }
      try (var in = Files.newInputStream(program)) {
        String start = java.util.HexFormat.of().formatHex(in.readNBytes(4));
        if (OTHER_MAGIC.stream().anyMatch(start::startsWith)) {
          found.addAll(new Glob("*.{dll,dylib}").find(program.resolveSibling("")));
          found.addAll(new Glob("**/*.{dll,dylib}").find(command.buildFolder()));
        }
      }
    }

    private Optional<Path> locate(String name, List<String> folders, int machine)
        throws IOException {
      for (String folder : name.contains("/") ? List.of(".") : folders) {
        for (Path file : sources(Path.of(folder).resolve(name).normalize())) {
          if (read(file).filter(elf -> elf.machine() == machine).isPresent()) {
            return Optional.of(file);
          }
        }
      }
      return Optional.empty();
    }

    /** Where a path may come from. A relative one is in the sandbox, which is not made yet. */
    private List<Path> sources(Path path) {
      if (path.isAbsolute()) {
        return List.of(path);
      }
      List<Path> sources = new ArrayList<>();
      for (Testdata entry : testdata.reversed()) {
        if (entry.to().toString().isEmpty() || path.startsWith(entry.to())) {
          sources.add(entry.from().resolve(entry.to().relativize(path)));
        }
      }
      Optional.ofNullable(linked.get(path.toString())).ifPresent(sources::add);
      if (path.startsWith(String.valueOf(command.buildFolder().getFileName()))) {
        sources.add(command.buildFolder().resolveSibling(path));
      }
      return sources;
    }

    private List<String> variable(String name) {
      String value =
          command.environment().getOrDefault(name, Objects.toString(System.getenv(name), ""));
      return Stream.of(command.program().expand(value, Path.of(".")).split(":"))
          .filter(entry -> !entry.isEmpty())
          .toList();
    }

    private static List<String> fromOrigin(List<String> paths, Path file) throws IOException {
      if (paths.stream().noneMatch(path -> path.contains("ORIGIN"))) {
        return paths;
      }
      // For a program it is the folder behind any link, and for a library that of the link.
      return Stream.of(file.toRealPath(), file)
          .map(each -> String.valueOf(each.getParent()))
          .flatMap(
              origin ->
                  paths.stream()
                      .map(path -> path.replace("${ORIGIN}", origin).replace("$ORIGIN", origin)))
          .distinct()
          .toList();
    }
  }
}
