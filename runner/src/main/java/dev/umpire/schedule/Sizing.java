package dev.umpire.schedule;

import dev.umpire.config.Flag;
import dev.umpire.config.Options;
import dev.umpire.model.Capacity;
import dev.umpire.model.Part;
import dev.umpire.model.Picked;
import dev.umpire.model.TestSpec;
import dev.umpire.model.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** How many lanes some work gets, and how it is cut up for them. */
public record Sizing(Capacity capacity, Room room, Splitter headless, Splitter windowed) {
  /** Engines start side by side, so another pays as soon as it has this much to do. */
  private static final double WORTH_AN_ENGINE_SECONDS = 0.3;

  /** One more than there are processors slows the others' start, so it must save more. */
  private static final double WORTH_AN_EXTRA_ENGINE_SECONDS = 10;

  private static final long MOST_RESERVED_MEGABYTES = 4096;

  private record Limit(int engines, String cause) {}

  public static Sizing of(List<Picked> work, Options options, Machine machine, Forecast forecast) {
    List<Picked> inEngines = work.stream().filter(each -> each.test().needs().engine()).toList();
    Times times = forecast.times();
    int processors =
        Math.min(machine.processors(), options.count(Flag.CORES).orElse(Integer.MAX_VALUE));
    int commands = options.count(Flag.TEST_JOBS).orElse(processors);

    Limit byProcessors = byProcessors(inEngines, options, machine, forecast);
    int asked =
        options
            .count(Flag.ENGINES)
            .orElse(
                Math.max(machine.processors(), Math.min(byProcessors.engines(), machine.slots())));
    Limit most =
        least(
            new Limit(asked, ""),
            new Limit(options.has(Flag.ORDER) ? 1 : asked, Flag.ORDER.toString()),
            byProcessors,
            new Limit(machine.slots(), "the machine's " + Words.count(machine.slots(), "slot")),
            byMemory(inEngines, machine, forecast));
    int windows = machine.virtualDisplays() ? most.engines() : 1;
    double evenShare = seconds(inEngines, times) / most.engines();
    var headless = new Splitter(times, most.engines(), evenShare);
    var windowed = new Splitter(times, windows, evenShare);
    Limit used = least(most, byWork(inEngines, times, headless, windowed));

    var room = new Room(most.engines(), used.engines(), processors, windows, commands);
    Capacity capacity =
        inEngines.isEmpty()
            ? new Capacity(0, 0, 0, "", "longest first")
            : new Capacity(
                used.engines(),
                asked,
                Math.min(machine.slotsFree(), used.engines()),
                used.cause(),
                "in stretches of the framework's order");
    return new Sizing(capacity, room, headless, windowed);
  }

  public Splitter.Split split(Picked picked) {
    return (picked.test().needs().window() ? windowed : headless).split(picked);
  }

  private static Limit byProcessors(
      List<Picked> work, Options options, Machine machine, Forecast forecast) {
    Optional<Integer> cores = options.count(Flag.CORES);
    if (cores.isPresent() && cores.get() <= machine.processors()) {
      return new Limit(cores.get(), Flag.CORES + " " + cores.get());
    }
    List<Picked> idle = work.stream().filter(each -> forecast.isIdle(each.test())).toList();
    int extra =
        (int)
            Math.min(
                machine.slots(), seconds(idle, forecast.times()) / WORTH_AN_EXTRA_ENGINE_SECONDS);
    return new Limit(
        Math.min(machine.processors() + extra, cores.orElse(Integer.MAX_VALUE)),
        Words.count(machine.processors(), "processor"));
  }

  /** A quarter of the free memory is left for everything else, up to 4 GB. */
  private static Limit byMemory(List<Picked> work, Machine machine, Forecast forecast) {
    long free = machine.freeMegabytes();
    int each = work.stream().mapToInt(picked -> forecast.megabytes(picked.test())).max().orElse(1);
    long usable = free - Math.min(free / 4, MOST_RESERVED_MEGABYTES);
    return new Limit(
        Math.clamp(usable / each, 1, Integer.MAX_VALUE),
        "free memory (" + free + " MB, at " + each + " MB an engine)");
  }

  /** Enough to keep each busy as long as the longest unit, and one for each unit never timed. */
  private static Limit byWork(
      List<Picked> work, Times times, Splitter headless, Splitter windowed) {
    int units = 0;
    int untimed = 0;
    double timedSeconds = 0;
    double longest = WORTH_AN_ENGINE_SECONDS;
    Set<List<Object>> kinds = new HashSet<>();
    for (Picked picked : work) {
      TestSpec test = picked.test();
      kinds.add(List.of(test.layer(), test.needs().window()));
      for (List<Part> share :
          (test.needs().window() ? windowed : headless).split(picked).shares()) {
        units++;
        if (times.knows(test.id(), share)) {
          double seconds = times.estimate(test.id(), share);
          timedSeconds += seconds;
          longest = Math.max(longest, seconds);
        } else {
          untimed++;
        }
      }
    }
    int worth = Math.max(kinds.size(), (int) Math.ceil(timedSeconds / longest) + untimed);
    return new Limit(Math.max(1, Math.min(worth, units)), "the work there is");
  }

  private static double seconds(List<Picked> work, Times times) {
    return work.stream().mapToDouble(each -> times.estimate(each.test().id(), each.parts())).sum();
  }

  /** Of equals, the first. */
  private static Limit least(Limit... limits) {
    Limit least = limits[0];
    for (Limit limit : limits) {
      least = limit.engines() < least.engines() ? limit : least;
    }
    return least;
  }
}
