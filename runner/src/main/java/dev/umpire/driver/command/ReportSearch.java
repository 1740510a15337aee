package dev.umpire.driver.command;

import dev.umpire.config.Glob;
import dev.umpire.driver.command.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the reports that one run of a command wrote. It is made before the command starts. */
final class ReportSearch {
  private final Sandbox sandbox;

  /** Reports outside the sandbox outlast a run, and an old one must not speak for this one. */
  private final Map<Path, FileTime> earlier = new HashMap<>();

  ReportSearch(Sandbox sandbox) throws IOException {
    this.sandbox = sandbox;
    for (String pattern : sandbox.command().reports()) {
      for (Path file : find(pattern)) {
        if (!file.toRealPath().startsWith(sandbox.folder().toRealPath())) {
          earlier.put(file, Files.getLastModifiedTime(file));
        }
      }
    }
  }

  /** Empty if the command declares no report, and GoogleTest wrote none. */
  List<Report> read(Path stdout) throws IOException {
    List<Report> reports = new ArrayList<>();
    if (sandbox.command().reports().isEmpty()) {
      for (Path file : new Glob("*.xml").find(sandbox.googleTestReports())) {
        reports.add(Report.read(file, "from GoogleTest"));
      }
    }
    Set<Path> seen = new HashSet<>();
    for (String pattern : sandbox.command().reports()) {
      if (pattern.equals(Command.STDOUT)) {
        reports.add(Report.readOutput(stdout));
        continue;
      }
      List<Path> written = new ArrayList<>();
      List<Path> found = find(pattern);
      for (Path file : found) {
        if (!Files.getLastModifiedTime(file).equals(earlier.get(file))) {
          written.add(file);
        }
      }
      if (written.isEmpty()) {
        String why = found.isEmpty() ? "is missing." : "is left from an earlier run.";
        reports.add(Report.broken(pattern, why));
      }
      written.stream()
          .filter(seen::add)
          .forEach(file -> reports.add(Report.read(file, shown(file))));
    }
    return reports;
  }

  private List<Path> find(String pattern) throws IOException {
    Path from =
        pattern.startsWith("{project}/") ? sandbox.command().program().project() : sandbox.folder();
    return new Glob(pattern.replaceFirst("^\\{(project|sandbox)}/", "")).find(from);
  }

  private String shown(Path file) {
    return (file.startsWith(sandbox.folder()) ? sandbox.folder().relativize(file) : file)
        .toString();
  }
}
