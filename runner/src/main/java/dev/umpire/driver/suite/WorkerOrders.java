package dev.umpire.driver.suite;

import dev.umpire.config.Flag;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Workspace;
import dev.umpire.driver.engine.EngineSpec;
import dev.umpire.driver.suite.find.Framework;
import dev.umpire.driver.suite.find.GutConfig;
import dev.umpire.godot.project.ReferenceGraph;
import dev.umpire.godot.rewrite.Swaps;
import dev.umpire.io.Installation;
import dev.umpire.model.CaseSpec;
import dev.umpire.model.Job;
import dev.umpire.model.Part;
import dev.umpire.model.Picked;
import dev.umpire.model.TestSpec;
import dev.umpire.model.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What {@code engine/session.gd} is started with and sent.
 *
 * @param first a job like all that this worker will run
 */
record WorkerOrders(
    Workspace workspace, Lane lane, LockedClock clock, Framework framework, Job first) {

  EngineSpec engine(String name) {
    List<String> arguments = new ArrayList<>(clock.arguments(first));
    arguments.addAll(frameworksOwnWords());
    arguments.addAll(List.of("-s", Installation.engineScript("worker.gd").toString()));
    if (!workspace.options().passThrough().isEmpty()) {
      arguments.add("--");
      arguments.addAll(workspace.options().passThrough());
    }
    return new EngineSpec(name, arguments, lane.hasWindow(), Map.of());
  }

  /** Games look for these to keep off real saves and servers. Godot runs the last script named. */
  private List<String> frameworksOwnWords() {
    return switch (framework) {
      case GDUNIT ->
          List.of(
              "-s",
              "addons/gdUnit4/bin/GdUnitCmdTool.gd",
              "-s",
              "res://addons/gdUnit4/bin/GdUnitCmdTool.gd");
      case GUT ->
          List.of("-s", "addons/gut/gut_cmdln.gd", "-s", "res://addons/gut/gut_cmdln.gd", "-gexit");
      case UMPIRE -> List.of();
    };
  }

  Map<String, Object> setup() {
    Map<String, Object> flags = new HashMap<>();
    for (Flag flag : Flag.with(Flag.Effect.READ_BY_WORKERS)) {
      if (workspace.options().has(flag)) {
        flags.put(flag.longName(), workspace.options().text(flag).orElse(""));
      }
    }
    Map<String, Object> setup = new HashMap<>(clock.setup(first));
    List<Swaps.Edited> edits = new ArrayList<>(clock.edits(first, framework));
    workspace
        .probes()
        .ifPresent(
            probes -> {
              edits.addAll(probes.edits());
              setup.put("probes", probes.count());
            });
    setup.put("swaps", Swaps.forEngine(edits));
    setup.put("adapter", Installation.engineScript(Words.of(framework) + "/adapter.gd").toString());
    setup.put("layer", first.test().layer().toString());
    setup.put("folder", lane.folder().toString());
    setup.put("flags", flags);
    switch (framework) {
      case UMPIRE -> setup.put("modules", workspace.modules().all());
      case GUT -> setup.put("gut_config", GutConfig.pathOf(workspace));
      case GDUNIT -> setup.put("makes_reports_folder", anyScriptHas("res://reports"));
    }
    return setup;
  }

  /** Without loading, each suite is compiled as its turn comes. */
  Map<String, Object> batch(Collection<Job> jobs, boolean loads) {
    return Map.of(
        "jobs", jobs.stream().map(job -> job(loads ? job : job.loading(List.of()))).toList());
  }

  /** For hooks that look at the run's suites. */
  Map<String, Object> suitesOfTheRun(boolean loads) {
    List<Picked> suites = first.order().suites();
    return Map.of(
        "jobs",
        suites.stream()
            .map(suite -> job(Job.of(suite.with(TestSpec::onOrdinaryClock), first.order())))
            .toList(),
        "load",
        loads ? suites.stream().map(Picked::id).toList() : List.of());
  }

  /** The suites' scripts and those that they use, the most distant first. */
  List<String> scriptsOf(List<String> suites) {
    var graph =
        new ReferenceGraph(
            workspace.godotProject().orElseThrow(), suites, path -> !Framework.owns(path));
    return graph.files().stream().filter(path -> path.endsWith(".gd")).toList().reversed();
  }

  private boolean anyScriptHas(String text) {
    return workspace.godotProject().orElseThrow().scripts().stream()
        .anyMatch(script -> !Framework.owns(script.path()) && script.source().contains(text));
  }

  private Map<String, Object> job(Job job) {
    Map<String, Part> parts = new HashMap<>();
    job.parts().forEach(part -> parts.put(part.name(), part));
    List<Map<String, Object>> cases = new ArrayList<>();
    for (CaseSpec spec : job.test().cases()) {
      Part part = parts.getOrDefault(spec.name(), new Part(spec.name(), List.of(), Part.NO_ROW));
      cases.add(
          Map.of(
              "name",
              spec.name(),
              "file",
              spec.file(),
              "line",
              spec.line(),
              "parameterised",
              spec.parameterised(),
              "rows",
              part.rows(),
              "from",
              part.andFrom()));
    }
    Map<String, Object> fields = new HashMap<>(clock.fields(job));
    fields.putAll(
        Map.of(
            "number",
            job.number(),
            "path",
            job.test().id(),
            "cases",
            cases,
            "load",
            job.loadFirst().stream().map(Picked::id).toList(),
            "labels",
            job.test().labels()));
    return fields;
  }
}
