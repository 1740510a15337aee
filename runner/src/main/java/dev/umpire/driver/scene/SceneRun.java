package dev.umpire.driver.scene;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.driver.Lane;
import dev.umpire.driver.Workspace;
import dev.umpire.driver.engine.EngineCoverage;
import dev.umpire.driver.engine.EngineEnd;
import dev.umpire.driver.engine.EngineProcess;
import dev.umpire.driver.engine.EngineSpec;
import dev.umpire.godot.output.KnownMessages;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import dev.umpire.model.Job;
import dev.umpire.model.Part;
import dev.umpire.model.Progress;
import dev.umpire.model.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One scene in an engine of its own, judged on its marker and on all else that it prints. */
final class SceneRun implements EngineProcess.Listener {
  /** What {@code UmpireResult} prints for a check that fails. */
  private static final Pattern FAILED_CHECK =
      Pattern.compile("\\[TEST_FAILED] (res://.*?):(\\d{1,9}): (.*)");

  private final Lane lane;
  private final Scene scene;
  private final Path pictures;
  private final String name;
  private final long started = System.nanoTime();
  private final List<String> markers = new ArrayList<>();
  private @Nullable EngineProcess engine;
  private boolean checkFailed;

  SceneRun(Lane lane, Job job, Scene scene) {
    this.lane = lane;
    this.scene = scene;
    String plain = job.test().id().replaceAll("[^\\w-]", "_");
    name = "scene-" + job.number() + "-" + plain.substring(0, Math.min(80, plain.length()));
    pictures = lane.folder().resolve(name);
    lane.emit(new Progress.JobStarted(job.number()));
    lane.emit(new Progress.CaseStarted("", Part.NO_ROW));
  }

  void start(Workspace workspace) {
    Options options = workspace.options();
    List<String> arguments = new ArrayList<>(scene.commandLine(options));
    // After the path, which a scene may expect as its first argument.
    arguments.addAll(
        arguments.indexOf(scene.path()) + 1,
        MainLoop.arguments(
            workspace.godotProject().orElseThrow(),
            lane.scratch(),
            workspace.probes().isPresent()));
    Map<String, String> variables = new HashMap<>(EngineCoverage.variables(workspace, lane));
    variables.put("UMPIRE_SCREENSHOTS", pictures.toString());
    var spec = new EngineSpec(name, arguments, lane.hasWindow(), variables);
    double timeout = scene.timeout() * options.amount(Flag.TEST_TIMEOUT_MULTIPLIER).orElse(1.0);
    // A scene has nothing to say until its marker, so only a --silence that was asked for applies.
    engine = new EngineProcess(workspace, lane, spec, this);
    engine.limit(options.amount(Flag.SILENCE).orElse(Double.POSITIVE_INFINITY), timeout);
  }

  void refuse(List<Finding> faults) {
    faults.forEach(this::found);
    finish(Status.FAILED);
  }

  @Override
  public void printed(EngineMessage message) {
    lane.emit(new Progress.Printed(message));
    // With no script running, it is the scene's own, and nothing is left that could quit.
    if (engine != null
        && KnownMessages.isFailedScript(message)
        && message.file().equals(message.origin())) {
      engine.end(Finding.of(Finding.Kind.LOAD, "The scene does not load"));
    }
  }

  @Override
  public void line(String text) {
    lane.emit(new Progress.Output(text));
    // Two are enough to know that it was repeated.
    Marker.in(text).stream().limit(Math.max(0, 2 - markers.size())).forEach(markers::add);
    Matcher check = FAILED_CHECK.matcher(text);
    if (check.matches()) {
      checkFailed = true;
      found(
          Finding.of(Finding.Kind.ASSERTION, check.group(3))
              .at(check.group(1), Integer.parseInt(check.group(2))));
    }
  }

  @Override
  public void ended(EngineEnd end) {
    Marker.Verdict verdict = Marker.judge(markers);
    Finding marked = verdict.fault();
    Finding fault = end.fault();
    boolean saysItFailed = marked != null && marked.kind() == Finding.Kind.ASSERTION;
    boolean exitedForThat = saysItFailed && fault != null && fault.kind() == Finding.Kind.EXIT;
    if (fault != null && !exitedForThat) {
      found(fault);
    }
    boolean cutOff = fault != null && markers.isEmpty();
    if (marked != null && !cutOff && !(saysItFailed && checkFailed)) {
      found(marked.withDetail(end.lastLines()));
    }
    if (fault == null || exitedForThat) {
      end.leaks().forEach(this::found);
    }
    Stream.of(Objects.requireNonNullElse(pictures.toFile().list(), new String[0]))
        .sorted()
        .forEach(file -> lane.emit(new Progress.Attached(file, pictures.resolve(file).toString())));
    finish(fault == null ? verdict.status() : Status.FAILED);
  }

  private void found(Finding finding) {
    lane.emit(new Progress.Found(finding.file() == null ? finding.at(scene.path(), 0) : finding));
  }

  private void finish(Status status) {
    double seconds = (System.nanoTime() - started) / 1e9;
    lane.emit(
        new Progress.CaseFinished(
            status, seconds, status == Status.SKIPPED ? "it skipped all its checks" : ""));
    lane.emit(new Progress.JobFinished(seconds, false));
  }
}
