package dev.umpire.shard;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.history.Sha256;
import dev.umpire.io.Json;
import dev.umpire.model.Part;
import dev.umpire.model.Picked;
import dev.umpire.model.RunResult;
import dev.umpire.model.UmpireException;
import dev.umpire.schedule.Times;
import dev.umpire.schedule.TimesFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One shard's view of a run: which tests are its own, and the mark that its result carries. */
public final class Sharding {

  private static final int MOST_SHARDS = 10_000;
  private static final Pattern FORM = Pattern.compile("(\\d{1,9})/(\\d{1,9})");

  private final int index;
  private final int count;
  private final Times times;

  /** The tests that fell to a shard. */
  public record Share(List<Picked> tests, RunResult.Shard shard) {}

  private Sharding(int index, int count, Times times) {
    this.index = index;
    this.count = count;
    this.times = times;
  }

  /** Empty without {@code --shard}. */
  public static Optional<Sharding> of(Options options) {
    if (!options.has(Flag.SHARD) && options.has(Flag.TIMES)) {
      throw new UmpireException(
          Flag.TIMES + " balances shards, and this run has no " + Flag.SHARD + ".",
          "Add " + Flag.SHARD + " N/M, or leave " + Flag.TIMES + " out.");
    }
    return options.text(Flag.SHARD).map(typed -> parse(typed, options));
  }

  /** Depends on nothing but the plan and the times, so every shard works out the same split. */
  public List<Picked> tests(List<Picked> plan) {
    return Split.of(plan, times, count).get(index - 1);
  }

  /** The same, with a mark that only shards of this plan, run on this code, have in common. */
  public Share share(List<Picked> plan, String code) {
    List<List<Picked>> split = Split.of(plan, times, count);
    var text = new StringBuilder(code);
    for (List<Picked> share : split) {
      share.forEach(
          picked ->
              text.append(
                  Json.line(
                      List.of(
                          picked.test().id(),
                          picked.parts().stream()
                              .map(part -> List.of(part.name(), part.rows(), part.andFrom()))
                              .toList()))));
      text.append('\n');
    }
    List<Picked> own = split.get(index - 1);
    List<String> cases = own.stream().flatMap(Sharding::caseIds).toList();
    return new Share(own, new RunResult.Shard(index, count, Sha256.of(text.toString()), cases));
  }

  static boolean exists(int index, int count) {
    return index >= 1 && index <= count && count <= MOST_SHARDS;
  }

  private static Stream<String> caseIds(Picked picked) {
    return picked.parts().isEmpty()
        ? Stream.of(picked.test().id())
        : picked.parts().stream().map(part -> picked.test().caseId(part.name(), Part.NO_ROW));
  }

  private static Sharding parse(String typed, Options options) {
    Matcher form = FORM.matcher(typed);
    boolean wellFormed = form.matches();
    int index = wellFormed ? Integer.parseInt(form.group(1)) : 0;
    int count = wellFormed ? Integer.parseInt(form.group(2)) : 0;
    if (!exists(index, count)) {
      throw new UmpireException(
          Flag.SHARD + " needs N/M with N from 1 to M, not '" + typed + "'.",
          "The first of four shards is 1/4 and the last 4/4. There can be "
              + MOST_SHARDS
              + " at the most.");
    }
    if (options.has(Flag.FAILED)) {
      throw new UmpireException(
          Flag.FAILED + " selects by this machine's history, so shards would not agree on a plan.",
          "Leave out " + Flag.FAILED + " or " + Flag.SHARD + ".");
    }
    Optional<Path> committed =
        Optional.of(options.project().resolve(TimesFile.COMMITTED)).filter(Files::exists);
    return new Sharding(
        index,
        count,
        options.path(Flag.TIMES).or(() -> committed).map(Times::read).orElse(Times.NONE));
  }
}
