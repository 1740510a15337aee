package dev.umpire.driver.command;

import dev.umpire.config.ConfigTable;
import dev.umpire.config.Glob;
import dev.umpire.model.Layer;
import dev.umpire.model.Needs;
import dev.umpire.model.TestSpec;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@code [[command]]}, with the defaults of {@code [commands]} filled in.
 *
 * @param table where it is written, from which its testdata is read once its build steps have run
 * @param reports patterns from its sandbox, or {@link #STDOUT}
 * @param buildFolder linked into the sandbox under its own name, if it exists
 * @param libraries patterns from the project
 */
record Command(
    TestSpec test,
    ConfigTable table,
    Program program,
    List<String> inputs,
    boolean alwaysRun,
    double timeout,
    List<String> reports,
    Path buildFolder,
    List<String> libraries,
    List<Path> libraryPath,
    @Nullable Path javaHome,
    Map<String, String> environment) {
  static final String DRIVER = "command";
  static final String STDOUT = "stdout";

  private static final List<String> SHARED_KEYS =
      List.of(
          "timeout",
          "after",
          "locks",
          "exclusive",
          "always_run",
          "env",
          "build_dir",
          "libraries",
          "library_path",
          "java_home",
          "heap_check",
          "pprof");
  private static final List<String> OWN_KEYS =
      List.of("name", "run", "inputs", "testdata", "report", "tags", "group", "module");

  static List<Command> readAll(ConfigTable config, Path project) {
    List<ConfigTable> tables = config.tables("command");
    ConfigTable defaults = config.table("commands").allowOnly(SHARED_KEYS.toArray(String[]::new));
    String[] keys = Stream.concat(OWN_KEYS.stream(), SHARED_KEYS.stream()).toArray(String[]::new);
    return tables.stream().map(table -> read(table.allowOnly(keys), defaults, project)).toList();
  }

  /** Its testdata as it is now. What is missing or misplaced is an {@code UmpireException}. */
  List<Testdata> testdata() {
    return Testdata.read(table, program, true);
  }

  /** What {@code libraries} names now. */
  List<Path> linkedLibraries() throws IOException {
    List<Path> linked = new ArrayList<>();
    for (String pattern : libraries) {
      List<Path> found = new Glob(pattern).find(program.project());
      if (found.isEmpty()) {
        throw new IOException("the library '" + pattern + "' does not exist");
      }
      linked.addAll(found);
    }
    return linked;
  }

  /** All else that can change its verdict. */
  String settings() {
    return List.of(timeout, reports, buildFolder, libraryPath, environment).toString();
  }

  /** Where its program is looked for: the JDK first. */
  String searchPath() {
    String rest =
        program.expand(
            environment.getOrDefault("PATH", Objects.requireNonNullElse(System.getenv("PATH"), "")),
            program.project());
    return javaHome == null ? rest : javaHome.resolve("bin") + File.pathSeparator + rest;
  }

  private static Command read(ConfigTable table, ConfigTable defaults, Path project) {
    Function<String, ConfigTable> setting = key -> table.keys().contains(key) ? table : defaults;
    Function<String, List<String>> both =
        key ->
            Stream.concat(defaults.texts(key).stream(), table.texts(key).stream())
                .distinct()
                .toList();
    Function<String, List<String>> paths =
        key ->
            Stream.concat(defaults.patterns(key).stream(), table.patterns(key).stream()).toList();
    Function<String, Optional<Path>> path =
        key ->
            setting.apply(key).text(key).map(text -> setting.apply(key).path(key, text, project));

    Needs needs =
        Needs.process(
            both.apply("after"),
            table.flag("exclusive", defaults.flag("exclusive", false)),
            Set.copyOf(both.apply("locks")));
    Program program = Program.read(table, project);
    // A build step may yet make the testdata.
    List<Testdata> testdata = Testdata.read(table, program, needs.after().isEmpty());
    Optional<Path> buildFolder = path.apply("build_dir");
    buildFolder.ifPresent(folder -> checkBuildLink(table, folder, testdata));

    Map<String, String> environment = new TreeMap<>();
    setting
        .apply("heap_check")
        .text("heap_check")
        .ifPresent(it -> environment.put("HEAPCHECK", it));
    path.apply("pprof").ifPresent(it -> environment.put("PPROF_PATH", it.toString()));
    path.apply("java_home").ifPresent(it -> environment.put("JAVA_HOME", it.toString()));
    environment.putAll(defaults.variables("env"));
    environment.putAll(table.variables("env"));
    String javaHome = environment.getOrDefault("JAVA_HOME", System.getenv("JAVA_HOME"));

    return new Command(
        spec(table, needs),
        table,
        program,
        table.patterns("inputs"),
        table.flag("always_run", defaults.flag("always_run", false)),
        setting.apply("timeout").seconds("timeout", TimedRun.DEFAULT_SECONDS),
        table.patterns("report"),
        buildFolder.orElse(project.resolve("build")),
        paths.apply("libraries"),
        paths.apply("library_path").stream()
            .map(folder -> table.path("library_path", folder, project))
            .toList(),
        javaHome == null || javaHome.isEmpty() ? null : project.resolve(javaHome),
        environment);
  }

  private static TestSpec spec(ConfigTable table, Needs needs) {
    Set<String> labels = new HashSet<>();
    table.texts("tags").forEach(tag -> labels.add("tag:" + tag));
    table.text("group").ifPresent(group -> labels.add("group:" + group));
    table.text("module").ifPresent(module -> labels.add("module:" + module));
    return new TestSpec(
        table.name(),
        DRIVER,
        Layer.COMMAND,
        ConfigTable.FILE,
        table.line(),
        List.of(),
        labels,
        needs,
        List.of(),
        false);
  }

  private static void checkBuildLink(ConfigTable table, Path folder, List<Testdata> testdata) {
    String name = String.valueOf(folder.getFileName());
    if (testdata.stream().anyMatch(entry -> entry.occupies(name))) {
      throw table.error(
          "testdata",
          "testdata would leave its sandbox through '" + name + "', the link to the build folder.",
          "Read it through the link, or copy it elsewhere: { from = \"...\", to = \"data\" }.");
    }
  }
}
