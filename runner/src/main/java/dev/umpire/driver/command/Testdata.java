package dev.umpire.driver.command;

import dev.umpire.config.ConfigTable;
import dev.umpire.config.Glob;
import dev.umpire.io.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;

/**
 * A file or a folder that is copied into a command's sandbox.
 *
 * @param to from the sandbox, and never above it
 */
record Testdata(Path from, Path to) {
  private static final String KEY = "testdata";
  private static final String ARROW = " -> ";

  /** Blade's mark for a path from the top of the workspace, which every path here is. */
  private static final String TOP = "//";

  /** Reads a command's entries as they are now, with lists and patterns expanded. */
  static List<Testdata> read(ConfigTable command, Program program, boolean mustExist) {
    Path project = program.project();
    var reader = new Reader(command, project, mustExist, new ArrayList<>(), new HashMap<>());
    for (Object item : command.items(KEY)) {
      switch (item) {
        case String path -> reader.add(path, null, "");
        case ConfigTable entry -> reader.add(entry.allowOnly("from", "to", "list"));
        case TomlArray pair
            when pair.size() == 2
                && pair.get(0) instanceof String from
                && pair.get(1) instanceof String to ->
            reader.add(from, to, "");
        default ->
            throw command.error(
                KEY,
                "'testdata' must be a list of paths and tables.",
                "An entry is \"path\", [\"from\", \"to\"], { from = \"path\", to = \"path\" } or { list = \"file\" }.");
      }
    }
    program.listBeside().ifPresent(list -> reader.addList(list, true));
    return reader.entries();
  }

  static String withoutTop(String path) {
    return path.startsWith(TOP) ? path.substring(TOP.length()) : path;
  }

  /** Whether it would be copied to, or through, something of this name in the sandbox's top. */
  boolean occupies(String name) {
    return to.startsWith(name) || (to.toString().isEmpty() && Files.exists(from.resolve(name)));
  }

  private record Reader(
      ConfigTable command,
      Path project,
      boolean mustExist,
      List<Testdata> entries,
      Map<Path, Path> sources) {

    void add(ConfigTable entry) {
      if (entry.text("list").isEmpty()) {
        add(entry.requiredText("from"), entry.text("to").orElse(null), "");
      } else if (entry.keys().size() > 1) {
        throw entry.error("list", "'list' stands alone.", "Rename in the list: from -> to.");
      } else {
        addList(withoutTop(entry.requiredText("list")), false);
      }
    }

    void add(String written, @Nullable String target, String source) {
      String described = "testdata '" + written + "'" + source;
      // On Windows, //server/share is a path of its own.
      boolean shared =
          written.startsWith(TOP)
              && target != null
              && !new File(project.toFile(), withoutTop(written)).exists()
              && new File(written).exists();
      String from = shared ? written : withoutTop(written);
      String to = target == null ? null : withoutTop(target);
      Path place = command.path(KEY, to == null ? from.replaceAll("[*?]", "_") : to, Path.of(""));
      if (from.isBlank()) {
        throw command.error(KEY, described + " is empty.", "Name a file or a folder.");
      }
      if (place.getRoot() != null || place.startsWith("..")) {
        throw command.error(
            KEY,
            described + " would leave its sandbox" + (to == null ? "." : " for '" + to + "'."),
            "Give it a place inside: { from = \"" + from + "\", to = \"data\" }.");
      }
      List<Path> found = find(from, to != null);
      if (found.isEmpty() && mustExist) {
        throw command.error(KEY, described + " does not exist.", "Paths start at " + project + ".");
      }
      for (Path each : found) {
        put(new Testdata(each, to == null ? project.relativize(each) : place), described);
      }
    }

    private void put(Testdata entry, String described) {
      if (entry.to().startsWith("..")) {
        throw command.error(KEY, described + " would leave its sandbox.", "Give it a 'to'.");
      }
      if (entry.to().toString().isEmpty() && !Files.isDirectory(entry.from())) {
        throw command.error(KEY, described + " has no name to be copied to.", "Set its 'to'.");
      }
      Path earlier = sources.putIfAbsent(entry.to(), entry.from());
      boolean merges =
          earlier == null
              || earlier.equals(entry.from())
              || (Files.isDirectory(earlier) && Files.isDirectory(entry.from()));
      if (!merges) {
        throw command.error(
            KEY,
            described + " would overwrite other testdata at '" + entry.to() + "'.",
            "Give it another 'to'.");
      }
      entries.add(entry);
    }

    private List<Path> find(String from, boolean renamed) {
      try {
        return renamed
            ? Stream.of(command.path(KEY, from, project)).filter(Files::exists).toList()
            : new Glob(from).find(project);
      } catch (IOException e) {
        throw command.error(
            KEY, "testdata '" + from + "' cannot be read: " + e, "Check its permissions.");
      }
    }

    /** In the list that Blade writes beside a program, a lone path goes to the sandbox's top. */
    void addList(String list, boolean beside) {
      List<String> lines;
      try {
        lines = TextFiles.read(command.path(KEY, list, project)).lines().toList();
      } catch (IOException e) {
        if (!mustExist) {
          return;
        }
        throw command.error(
            KEY,
            "the testdata list '" + list + "' cannot be read.",
            "Paths start at " + project + ".");
      }
      for (int i = 0; i < lines.size(); i++) {
        String line = lines.get(i).strip();
        if (!line.isEmpty() && !line.startsWith("#")) {
          addLine(line, beside, " (" + list + ":" + (i + 1) + ")");
        }
      }
    }

    private void addLine(String line, boolean beside, String source) {
      String[] sides = line.split(ARROW, 2);
      if (sides.length == 2) {
        add(sides[0].strip(), sides[1].strip(), source);
        return;
      }
      String[] words = line.split("\\s+");
      // A line that names something as a whole is a path with a space in it.
      boolean pair = words.length == 2 && find(withoutTop(line), false).isEmpty();
      String from = pair ? words[0] : line;
      String to = pair ? words[1] : beside ? "./" : null;
      boolean folder = to != null && (to.endsWith("/") || to.equals("."));
      add(from, folder ? to + "/" + new File(from).getName() : to, source);
    }
  }
}
