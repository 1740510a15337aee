package dev.umpire.report.digest;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.model.Finding;
import dev.umpire.model.Layer;
import dev.umpire.model.RunResult;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Command lines for a reader to paste into the shell that the run was started from. */
public record Commands(Options options, boolean windows) {
  private static final Pattern BARE = Pattern.compile("[\\p{L}\\p{N}_./:+-]+");

  public static Commands of(Options options) {
    return new Commands(options, File.separatorChar == '\\');
  }

  public String rerun(Finding finding, RunResult run) {
    return run.tests().stream()
        .filter(test -> test.id().equals(finding.test()))
        .findFirst()
        .map(test -> rerun(finding, test.layer()))
        .orElse("");
  }

  /** What reruns a finding's case, or else its test. Empty for a build step's, or the run's own. */
  public String rerun(Finding finding, Layer layer) {
    String test = finding.test();
    if (test == null || layer == Layer.BUILD) {
      return "";
    }
    List<String> words = new ArrayList<>();
    if (options.has(Flag.ORDER)) {
      // What ran before it may be the cause.
      words.addAll(options.selection());
    } else {
      words.add(
          selecting(layer.isSuite() ? Objects.requireNonNullElse(finding.caseId(), test) : test));
    }
    words.addAll(conditions());
    return umpire("test", words);
  }

  /** The flags and the arguments that a second run needs in order to go as this one did. */
  public List<String> conditions() {
    List<String> words = new ArrayList<>();
    for (Flag flag : Flag.forRerun()) {
      if (options.has(flag) && flag.type() == Flag.Type.SWITCH) {
        words.add(flag.toString());
      } else {
        options.all(flag).forEach(value -> words.addAll(List.of(flag.toString(), value)));
      }
    }
    if (!options.passThrough().isEmpty()) {
      words.add("--");
      words.addAll(options.passThrough());
    }
    return words;
  }

  /** A subcommand on this project. */
  public String umpire(String subcommand, List<String> arguments) {
    List<String> words = new ArrayList<>(List.of("umpire", subcommand));
    if (!options.workingFolder().equals(options.project())) {
      String project = Sources.shortest(options.project(), options.workingFolder());
      words.add(project.startsWith("-") ? "./" + project : project);
    }
    words.addAll(arguments);
    return words.stream().map(this::quote).collect(Collectors.joining(" "));
  }

  /** A name that starts with a dash would be read as an option. */
  private static String selecting(String id) {
    return id.startsWith("-") ? "regex:^" + Pattern.quote(id) + "$" : id;
  }

  private String quote(String word) {
    if (BARE.matcher(word).matches()) {
      return word;
    }
    if (windows) {
      return '"' + Text.line(word).replace("\"", "\"\"") + '"';
    }
    if (Text.line(word).equals(word)) {
      return "'" + word.replace("'", "'\\''") + "'";
    }
    return "$'" + Text.line(word.replace("\\", "\\\\").replace("'", "\\'")) + "'";
  }
}
