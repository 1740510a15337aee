package dev.umpire.run.coverage;

import dev.umpire.godot.project.ResPaths;
import dev.umpire.io.TextFiles;
import dev.umpire.model.UmpireException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a project that differ from a git revision, or that git does not have yet. */
public final class ChangedLines {
  private static final Pattern HUNK = Pattern.compile("@@ -\\S+ \\+(\\d+)(?:,(\\d+))? @@.*");

  private final Map<String, BitSet> changed = new HashMap<>();
  private final Set<String> untracked;

  /** It compares with where the branch left that revision, as a pull request does. */
  public ChangedLines(Path project, String revision) {
    String base =
        git(project, revision, "merge-base", "--end-of-options", revision, "HEAD").strip();
    untracked =
        Set.copyOf(
            List.of(
                git(project, revision, "ls-files", "-z", "--others", "--exclude-standard")
                    .split("\0")));
    String diff =
        git(
            project,
            revision,
            "diff",
            "-U0",
            "--relative",
            "--no-prefix",
            "--no-color",
            "--no-ext-diff",
            "--output-indicator-new=>",
            base,
            "--",
            "*.gd",
            "*.tscn",
            "*.tres");
    var lines = new BitSet();
    for (String line : diff.split("\n", -1)) {
      Matcher hunk = HUNK.matcher(line);
      if (line.startsWith("+++ ")) {
        lines = changed.computeIfAbsent(line.substring(4).stripTrailing(), _ -> new BitSet());
      } else if (hunk.lookingAt()) {
        int first = Integer.parseInt(hunk.group(1));
        lines.set(first, first + Integer.parseInt(Objects.requireNonNullElse(hunk.group(2), "1")));
      }
    }
  }

  public IntPredicate in(String file) {
    String path = ResPaths.fromTheTop(file);
    return untracked.contains(path) ? _ -> true : changed.getOrDefault(path, new BitSet())::get;
  }

  private static String git(Path project, String revision, String... arguments) {
    List<String> command = new ArrayList<>(List.of("git", "-c", "core.quotePath=false"));
    command.addAll(List.of(arguments));
    String nextStep = "Name a branch or a commit that this checkout has. In CI, fetch its history.";
    try {
      Process git =
          new ProcessBuilder(command)
              .directory(project.toFile())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      String output = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      if (git.onExit().join().exitValue() != 0) {
        throw new UmpireException(
            "git cannot compare the project with '" + revision + "'.", nextStep);
      }
      return output;
    } catch (IOException e) {
      throw new UmpireException(
          "git could not be started: " + TextFiles.reason(e) + ".", "Install git.", e);
    }
  }
}
