package dev.umpire.judge.journal;

import dev.umpire.model.CaseResult;
import dev.umpire.model.Declared;
import dev.umpire.model.EngineMessage;
import dev.umpire.model.Finding;
import dev.umpire.model.Finding.Kind;
import dev.umpire.model.Job;
import dev.umpire.model.Part;
import dev.umpire.model.Progress;
import dev.umpire.model.Status;
import dev.umpire.model.TestSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides whose each message of a job is. One printed after a case's verdict is still that case's
 * while another follows, and is the {@code after} hook's once the last is done.
 */
public final class JobRecorder {
  private static final String BEFORE = "before";
  private static final String AFTER = "after";

  private final Job job;
  private final TestSpec test;
  private final BiConsumer<CaseResult, List<Finding>> caseEnded;
  private final EvidenceLog evidence = new EvidenceLog();
  private final List<CaseResult> cases = new ArrayList<>();
  private final List<Finding> findings = new ArrayList<>();
  private final Set<String> returns = new HashSet<>();
  private final Set<String> waited = new HashSet<>();
  private final List<Finding> ownedElsewhere = new ArrayList<>();
  private final Map<String, Integer> rowCounts = new HashMap<>();
  private MessageLog stretch = new MessageLog();
  private MessageLog sinceVerdict = new MessageLog();
  private Progress.@Nullable CaseStarted current;
  private Progress.@Nullable CaseFinished verdict;
  private boolean overran;

  public JobRecorder(Job job, BiConsumer<CaseResult, List<Finding>> caseEnded) {
    this.job = job;
    this.caseEnded = caseEnded;
    test = job.test();
  }

  public void hear(Progress progress) {
    if (progress instanceof Progress.Printed(EngineMessage message) && message.atAReturn()) {
      returns.add(message.file() + ":" + message.line());
    }
    switch (progress) {
      case Progress.CaseStarted next -> {
        stretch.takeAll(sinceVerdict);
        sinceVerdict = new MessageLog();
        // A test that is its own case owns what it printed before it said so.
        if (current != null || !next.name().isEmpty()) {
          closeStretch(true);
        }
        current = next;
        verdict = null;
      }
      case Progress.CaseFinished finished -> verdict = finished;
      case Progress.Waited(boolean late) -> {
        overran |= late;
        if (verdict != null || current == null) {
          waited.add(current == null ? BEFORE : AFTER);
        } else if (!stretch.hasFailed()) {
          waited.add(test.caseId(current.name(), current.row()));
        }
      }
      case Progress.RowsFound(String name, int count) -> rowCounts.put(name, count);
      case Progress.Found(Finding finding)
          when finding.caseId() != null || finding.hook() != null ->
          ownedElsewhere.add(finding);
      default -> {
        (verdict == null ? stretch : sinceVerdict).hear(progress);
        evidence.hear(
            progress, current == null ? null : test.caseId(current.name(), current.row()));
      }
    }
  }

  public JobReport finish(Progress.JobFinished end) {
    List<Part> rest = end.cutShort() && current != null ? rest(current) : List.of();
    if (current != null && (!rest.isEmpty() || current.name().isEmpty())) {
      stretch.takeAll(sinceVerdict);
      sinceVerdict = new MessageLog();
    } else if (current != null && !job.parts().equals(test.whole())) {
      // In the whole suite another case might have followed, and these would have been this one's.
      List<Declared> own = declaredFor(current.name());
      List<Declared> hooks = declaredFor(AFTER);
      stretch.takeMessages(
          sinceVerdict,
          message ->
              own.stream().anyMatch(each -> MessageLog.covers(each, message))
                  && hooks.stream().noneMatch(each -> MessageLog.covers(each, message)));
    }
    boolean anyRan =
        current != null
            && (cases.stream().anyMatch(each -> each.status() != Status.SKIPPED)
                || verdict == null
                || verdict.status() != Status.SKIPPED);
    closeStretch(false);
    findings.addAll(
        owned(sinceVerdict.judge(declaredFor(AFTER), anyRan && !end.cutShort()), null, AFTER));
    findings.addAll(ownedElsewhere);
    return report(rest, end.seconds());
  }

  /** The run was stopped: the case in hand has no verdict, and the rest are not held against it. */
  public JobReport abandon() {
    if (verdict != null) {
      closeStretch(false);
    }
    return report(List.of(), 0);
  }

  private JobReport report(List<Part> rest, double seconds) {
    return new JobReport(
        cases, findings, rowCounts, rest, seconds, waited, overran, evidence.evidence());
  }

  private void closeStretch(boolean caseFollows) {
    if (current == null) {
      findings.addAll(owned(stretch.judge(declaredFor(BEFORE), caseFollows), null, BEFORE));
    } else {
      closeCase(current);
    }
    stretch = new MessageLog();
  }

  private void closeCase(Progress.CaseStarted started) {
    String id = test.caseId(started.name(), started.row());
    Status said = verdict == null ? Status.FAILED : verdict.status();
    List<Finding> found =
        new ArrayList<>(
            stretch.judge(declaredFor(started.name()), verdict != null && said != Status.SKIPPED));
    if (said == Status.FAILED && found.stream().allMatch(Finding::acceptable)) {
      found.add(
          verdict == null
              ? Finding.of(Kind.MISSING_CASE, "The case did not finish")
              : Finding.of(
                  Kind.ASSERTION, verdict.note().isEmpty() ? "The case failed" : verdict.note()));
    }
    List<Finding> own =
        owned(found.stream().map(finding -> placed(finding, started.name())).toList(), id, null);
    findings.addAll(own);
    var result =
        new CaseResult(
            id,
            started.name(),
            started.row(),
            said,
            verdict == null ? 0 : verdict.seconds(),
            verdict == null ? "" : verdict.note());
    cases.add(result);
    // What the suite met before its first case is told with that, ahead of what follows from it.
    caseEnded.accept(result, cases.size() == 1 ? List.copyOf(findings) : own);
  }

  /** A finding with no place of its own points at its case. */
  private Finding placed(Finding finding, String name) {
    if ((finding.file() != null && finding.line() > 0) || finding.acceptable()) {
      return finding;
    }
    return test.cases().stream()
        .filter(
            spec ->
                spec.name().equals(name)
                    && (finding.file() == null || spec.file().equals(finding.file())))
        .findFirst()
        .map(spec -> finding.at(spec.file(), spec.line()))
        .orElseGet(() -> finding.file() == null ? finding.at(test.file(), test.line()) : finding);
  }

  private List<Finding> owned(List<Finding> found, @Nullable String caseId, @Nullable String hook) {
    return found.stream()
        .map(this::refusedIfItCutsTheTestShort)
        .map(finding -> finding.ownedBy(test.id(), caseId, test.layer().isSuite() ? hook : null))
        .toList();
  }

  /**
   * A script error ends its function, which in a test's own script has assertions still to make.
   */
  private Finding refusedIfItCutsTheTestShort(Finding finding) {
    String origin = finding.source().origin();
    boolean inTheTest =
        finding.acceptable()
            && finding.source().scriptError()
            && !returns.contains(finding.file() + ":" + finding.line())
            && (origin.equals(test.file())
                || test.cases().stream().anyMatch(each -> each.file().equals(origin)));
    return inTheTest ? finding.from(finding.source().refused(MessageFindings.CUT_SHORT)) : finding;
  }

  private List<Declared> declaredFor(String owner) {
    return test.declared().stream().filter(declared -> declared.owner().equals(owner)).toList();
  }

  private List<Part> rest(Progress.CaseStarted last) {
    Map<String, Integer> lastRow = new HashMap<>();
    cases.forEach(result -> lastRow.put(result.name(), result.row()));
    lastRow.put(last.name(), last.row());
    List<Part> rest = new ArrayList<>();
    for (Part part : job.parts()) {
      Integer row = lastRow.get(part.name());
      if (row == null) {
        rest.add(part);
      } else if (row != Part.NO_ROW) {
        List<Integer> later =
            IntStream.range(row + 1, rowCounts.getOrDefault(part.name(), 0))
                .filter(part::holds)
                .boxed()
                .toList();
        if (!later.isEmpty()) {
          rest.add(new Part(part.name(), later, Part.NO_ROW));
        }
      }
    }
    return rest;
  }
}
