package dev.umpire.driver.scenario.jvm;

import dev.umpire.config.Glob;
import dev.umpire.io.TextFiles;
import dev.umpire.model.Finding;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds the classes that are registered as scenarios, by annotation or as a service. */
final class JvmScenarios {
  static final String PACKAGE = "dev.umpire.scenario";

  private static final Path SERVICES = Path.of("META-INF", "services", PACKAGE + ".Scenario");

  /** A scenario's class, and the file from the project's folder that tells of it. */
  record Registered(
      String className,
      String name,
      Set<String> labels,
      List<String> clients,
      List<String> locks,
      String file,
      int line) {}

  private record Located(SourceClass declared, String file) {}

  private final Path project;
  private final Map<String, Located> classes = new TreeMap<>();
  private final Map<String, Located> services = new TreeMap<>();
  private final List<Registered> registered = new ArrayList<>();
  private final List<Finding> problems = new ArrayList<>();

  JvmScenarios(Path project, List<Path> folders) throws IOException {
    this.project = project;
    Set<Path> files = new TreeSet<>();
    for (Path folder : folders) {
      Glob.walk(folder, Integer.MAX_VALUE, files::add);
    }
    for (Path file : files) {
      if (file.endsWith(SERVICES)) {
        readServices(file);
      } else if (file.toString().matches(".*\\.(java|kt)") && Files.isRegularFile(file)) {
        readSource(file);
      }
    }
    // A service may come from a library, and then has no source here.
    services.forEach(classes::putIfAbsent);
    classes.values().forEach(this::register);
  }

  List<Registered> registered() {
    return registered;
  }

  List<Finding> problems() {
    return problems;
  }

  private void readServices(Path file) throws IOException {
    List<String> lines = TextFiles.read(file).lines().toList();
    for (int at = 0; at < lines.size(); at++) {
      String name = lines.get(at).replaceFirst("#.*", "").strip();
      if (!name.isEmpty()) {
        var listed = new SourceClass(name, at + 1, null, true, List.of());
        services.put(name, new Located(listed, shown(file)));
      }
    }
  }

  private void readSource(Path file) throws IOException {
    String text = TextFiles.read(file);
    if (text.contains(PACKAGE)) {
      SourceClass.in(text)
          .forEach(each -> classes.put(each.name(), new Located(each, shown(file))));
    }
  }

  private void register(Located located) {
    SourceClass declared = located.declared();
    if (declared.registration() == null && !services.containsKey(declared.name())) {
      if (declared.concreteScenario()) {
        refuse(
            located,
            " would never run: give it @RegisterScenario, list it in META-INF/services, or make it"
                + " abstract");
      }
      return;
    }
    Map<String, List<String>> values = declared.registeredValues().orElse(null);
    if (values == null) {
      refuse(located, " must give @RegisterScenario plain string literals, as it is read unbuilt");
      return;
    }
    Set<String> labels = new LinkedHashSet<>();
    values.getOrDefault("group", List.of()).forEach(group -> labels.add("group:" + group));
    values.getOrDefault("tags", List.of()).forEach(tag -> labels.add("tag:" + tag));
    String name = String.join("", values.getOrDefault("name", List.of()));
    registered.add(
        new Registered(
            declared.name(),
            name.isEmpty() ? declared.simpleName() : name,
            labels,
            declared.clients(),
            values.getOrDefault("locks", List.of()),
            located.file(),
            declared.line()));
  }

  private void refuse(Located located, String why) {
    problems.add(
        Finding.of(Finding.Kind.INVALID_TEST, located.declared().name() + why)
            .at(located.file(), located.declared().line()));
  }

  private String shown(Path file) {
    return project.relativize(file).toString().replace(File.separatorChar, '/');
  }
}
