package dev.umpire.driver.suite.find;

import dev.umpire.config.ConfigTable;
import dev.umpire.config.Flag;
import dev.umpire.driver.Workspace;
import dev.umpire.godot.module.GameCaseName;
import dev.umpire.godot.module.Modules;
import dev.umpire.godot.project.Chain;
import dev.umpire.godot.project.GodotProject;
import dev.umpire.godot.project.Script;
import dev.umpire.godot.project.ScriptClass;
import dev.umpire.godot.script.Tokens;
import dev.umpire.godot.script.Value;
import dev.umpire.judge.Guards;
import dev.umpire.model.CaseSpec;
import dev.umpire.model.Clock;
import dev.umpire.model.Declared;
import dev.umpire.model.Finding;
import dev.umpire.model.Layer;
import dev.umpire.model.Needs;
import dev.umpire.model.TestSpec;
import dev.umpire.model.UmpireException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Makes a suite's {@link TestSpec} from its script and the project's settings. */
final class SuiteReader {
  private static final String CLOCKS = "\"auto\", \"real\" or \"fast\"";

  private final Modules modules;
  private final Clock clock;
  private final boolean sceneRunnerNeedsWindow;
  private final Set<String> openingSockets;
  private final Set<String> takingPictures;

  SuiteReader(
      Workspace workspace,
      GodotProject project,
      Set<String> openingSockets,
      Set<String> takingPictures) {
    this.takingPictures = takingPictures;
    this.openingSockets = openingSockets;
    modules = workspace.modules();
    clock = clockOf(workspace, project);
    sceneRunnerNeedsWindow =
        project
            .settings()
            .own("tests/scene_runner_needs_window", Value::flag, "true or false")
            .orElse(true);
  }

  Suite read(Searched script, Framework framework, boolean onRequest, List<Finding> problems) {
    Chain chain = script.chain();
    Declarations own = new Declarations(chain);
    Layer layer = Framework.layerOf(chain);
    Optional<String> group = own.text("GROUP");
    int line = script.script().outline().base().line();
    List<CaseSpec> cases = new ArrayList<>();
    List<Declared> declared = new ArrayList<>();
    for (CaseHolder holder : CaseHolder.in(chain, framework)) {
      List<CaseSpec> held = holder.cases(framework, name -> aliases(script, layer, group, name));
      cases.addAll(held);
      if (!holder.prefix().isEmpty()) {
        Declarations inner = new Declarations(holder.chain());
        declared.addAll(inner.messages(names(held)));
        problems.addAll(inner.problems());
      }
    }
    declared.addAll(own.messages(names(cases)));
    TestSpec spec =
        new TestSpec(
            script.path(),
            Suites.DRIVER,
            layer,
            script.path(),
            line,
            cases,
            labels(script, layer, own),
            needs(script, framework, own),
            declared,
            onRequest);
    problems.addAll(own.problems());
    if (modules.holding(script.path()).isPresent()) {
      for (String used : new TreeSet<>(chain.project().references(script.path()))) {
        modules.trespass(script.path(), line, used).ifPresent(problems::add);
      }
    }
    return new Suite(spec, framework, chain);
  }

  private static List<String> aliases(
      Searched script, Layer layer, Optional<String> group, String name) {
    List<String> aliases = new ArrayList<>();
    if (group.isPresent()) {
      aliases.add(group.get() + "/" + name);
      aliases.add(group.get() + "/" + name.replaceFirst(CaseHolder.CASE, ""));
    }
    if (layer != Layer.SUITE) {
      aliases.add(GameCaseName.of(script.path(), name));
    }
    return aliases;
  }

  private Set<String> labels(Searched script, Layer layer, Declarations own) {
    Set<String> labels = new LinkedHashSet<>(own.labels());
    modules.holding(script.path()).ifPresent(module -> labels.add(module.label()));
    if (layer != Layer.SUITE) {
      labels.add("group:" + GameCaseName.of(script.path(), "").replace("/", ""));
      if (calls(script.chain(), "guard")) {
        labels.add(Guards.LABEL);
      }
    }
    return labels;
  }

  private boolean seemsToNeedWindow(Chain chain, Framework framework) {
    return switch (framework) {
      case GDUNIT -> sceneRunnerNeedsWindow && calls(chain, "scene_runner");
      case UMPIRE -> calls(chain, "screenshot");
      case GUT -> false;
    };
  }

  private Needs needs(Searched script, Framework framework, Declarations own) {
    Set<String> locks = new TreeSet<>(own.texts("LOCKS"));
    if (openingSockets.contains(script.path())) {
      locks.add(SocketOpeners.LOCK);
    }
    return new Needs(
        own.texts("AFTER"),
        true,
        own.flag("NEEDS_WINDOW")
            .orElseGet(
                () ->
                    takingPictures.contains(script.path())
                        || seemsToNeedWindow(script.chain(), framework)),
        false,
        locks,
        // GUT's run_x_times cannot start from a later row.
        own.flag("TOGETHER").orElseGet(() -> calls(script.chain(), "run_x_times")),
        own.read("CLOCK", SuiteReader::clockIn, CLOCKS).orElse(clock));
  }

  private static boolean calls(Chain chain, String function) {
    for (ScriptClass each : chain.classes()) {
      Script script = each.script();
      if (!Framework.owns(script.path()) && script.source().contains(function)) {
        Tokens tokens = script.tokens();
        for (int at = 0; at < tokens.size(); at++) {
          if (tokens.is(at, function) && tokens.is(at + 1, "(")) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static List<String> names(List<CaseSpec> cases) {
    return cases.stream().map(CaseSpec::name).toList();
  }

  private static Clock clockOf(Workspace workspace, GodotProject project) {
    Optional<String> flag = workspace.options().text(Flag.CLOCK);
    if (flag.isPresent()) {
      return clockNamed(flag.get())
          .orElseThrow(
              () ->
                  new UmpireException(
                      Flag.CLOCK + " must be auto, real or fast, not '" + flag.get() + "'.",
                      "See umpire test --help."));
    }
    ConfigTable config = workspace.config();
    Optional<String> configured = config.text("clock");
    if (configured.isPresent()) {
      return clockNamed(configured.get())
          .orElseThrow(
              () -> config.error("clock", "'clock' must be " + CLOCKS + ".", "Mend that line."));
    }
    return project.settings().own("tests/clock", SuiteReader::clockIn, CLOCKS).orElse(Clock.AUTO);
  }

  private static Optional<Clock> clockIn(Value value) {
    return value.text().flatMap(SuiteReader::clockNamed);
  }

  private static Optional<Clock> clockNamed(String name) {
    return Stream.of(Clock.values()).filter(each -> each.toString().equals(name)).findFirst();
  }
}
