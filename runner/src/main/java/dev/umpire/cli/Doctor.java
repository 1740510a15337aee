package dev.umpire.cli;

import dev.umpire.config.Options;
import dev.umpire.config.ProjectFolder;
import dev.umpire.config.Writable;
import dev.umpire.driver.Workspace;
import dev.umpire.driver.suite.find.Framework;
import dev.umpire.godot.engine.GodotBinary;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.history.State;
import dev.umpire.model.Picked;
import dev.umpire.model.TestSpec;
import dev.umpire.model.UmpireException;
import dev.umpire.model.Words;
import dev.umpire.process.OperatingSystem;
import dev.umpire.process.Programs;
import dev.umpire.report.console.FindingView;
import dev.umpire.run.Plan;
import dev.umpire.schedule.slots.SlotFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks what a run needs, by the code that a run uses. It starts no test. */
final class Doctor {
  enum Health {
    GOOD,
    DOUBTFUL,
    BROKEN
  }

  record Check(String subject, Health health, String finding, String remedy) {}

  private final Options options;
  private final List<Check> checks = new ArrayList<>();
  private List<TestSpec> tests = List.of();

  Doctor(Options options) {
    this.options = options;
  }

  List<Check> checks() {
    Path root = options.project();
    boolean commandsOnly =
        ProjectFolder.isProject(root) && !Files.exists(root.resolve(GodotProject.FILE));
    if (commandsOnly) {
      good("Godot", "Not needed: there is no project.godot.");
    } else {
      attempt("Godot", this::godot);
    }
    if (ProjectFolder.isProject(root)) {
      attempt("Framework", () -> GodotProject.at(root).ifPresent(this::frameworks));
      attempt("Tests", this::tests);
      writable(
          "State",
          State.of(root).folder(),
          "",
          "Give yourself the right to write there: it holds times, history and logs.");
    } else {
      checks.add(
          new Check(
              "Project",
              Health.DOUBTFUL,
              "There is no project.godot or umpire.toml in " + root + " or above it.",
              "Run umpire doctor in your game's folder to check that too."));
    }
    if (!commandsOnly) {
      display();
      attempt("Slots", this::slots);
    }
    return checks;
  }

  private void godot() {
    GodotBinary godot =
        GodotBinary.find(
            options,
            System.getenv(),
            new GodotBinary.Memory() {
              @Override
              public Optional<String> recall(String stamp) {
                return Optional.empty();
              }

              @Override
              public void remember(String stamp, String version) {}
            });
    good("Godot", godot.version() + " at " + godot.path());
  }

  private void frameworks(GodotProject project) {
    List<Framework> installed =
        Stream.of(Framework.values()).filter(each -> each.isInstalled(project)).toList();
    if (installed.isEmpty()) {
      checks.add(
          new Check(
              "Framework",
              Health.DOUBTFUL,
              "Neither gdUnit4, GUT nor Umpire's addon is installed.",
              "To write suites, run umpire init."));
    }
    for (Framework framework : installed) {
      attempt(
          "Framework",
          () -> {
            Optional<String> note = framework.check(new Workspace(options));
            good("Framework", (framework.title() + " " + framework.version(project)).strip());
            note.ifPresent(text -> checks.add(new Check("Framework", Health.DOUBTFUL, text, "")));
          });
    }
  }

  private void tests() {
    Plan plan = Plan.of(options);
    tests = plan.tests().stream().map(Picked::test).toList();
    var view = FindingView.plain(options.project());
    plan.selection()
        .problems()
        .forEach(
            problem -> checks.add(new Check("Tests", Health.BROKEN, view.text(problem, 1), "")));
    if (tests.isEmpty()) {
      checks.add(
          new Check(
              "Tests",
              Health.DOUBTFUL,
              "None was found in " + options.project() + ".",
              "Put suites in tests/ or test/, or run umpire init."));
    } else {
      good("Tests", Words.count(tests.size(), "test") + " in " + options.project());
    }
    plan.found().notes().stream()
        .filter(note -> checks.stream().noneMatch(earlier -> earlier.finding().equals(note)))
        .toList()
        .forEach(note -> checks.add(new Check("Tests", Health.DOUBTFUL, note, "")));
  }

  private void display() {
    long windowed = tests.stream().filter(test -> test.needs().window()).count();
    if (OperatingSystem.current().hasDisplay()) {
      good("Display", "Windows open on this machine's display.");
    } else if (Programs.onPath("Xvfb").isPresent()) {
      good("Display", "None, so Umpire starts Xvfb for tests that need a window.");
    } else {
      checks.add(
          new Check(
              "Display",
              windowed > 0 ? Health.BROKEN : Health.DOUBTFUL,
              "There is neither a display nor Xvfb. Tests that need a window: " + windowed + ".",
              "Install Xvfb and Mesa (on Debian: apt-get install xvfb libgl1-mesa-dri), or set DISPLAY."));
    }
  }

  private void slots() {
    SlotFolder slots = SlotFolder.of(options);
    int free = slots.free();
    if (free == 0) {
      checks.add(
          new Check(
              "Slots",
              Health.DOUBTFUL,
              "Every slot in " + slots.folder() + " is held, so a run would wait.",
              "umpire slots names the holders."));
    } else {
      writable(
          "Slots",
          slots.folder(),
          free + " of " + slots.count() + " free in ",
          "Name another folder with --slots or GODOT_ENGINE_SLOTS.");
    }
  }

  private void writable(String subject, Path folder, String lead, String remedy) {
    if (Writable.folder(folder)) {
      good(subject, lead + folder);
    } else {
      checks.add(new Check(subject, Health.BROKEN, folder + " cannot be written.", remedy));
    }
  }

  private void attempt(String subject, Runnable check) {
    try {
      check.run();
    } catch (UmpireException e) {
      String cause = String.valueOf(e.getMessage());
      if (checks.stream().noneMatch(earlier -> earlier.finding().equals(cause))) {
        checks.add(new Check(subject, Health.BROKEN, cause, e.nextStep()));
      }
    }
  }

  private void good(String subject, String finding) {
    checks.add(new Check(subject, Health.GOOD, finding, ""));
  }
}
