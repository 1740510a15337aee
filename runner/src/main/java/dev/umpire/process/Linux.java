package dev.umpire.process;

import dev.umpire.io.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Linux: sessions from {@code setsid}, and facts from {@code /proc}. */
final class Linux implements OperatingSystem, Watchdog.Dialect {
  /** The first call into C costs as much as many starts save, so only a long run makes it. */
  static final int STARTS_BEFORE_DIRECT = 50;

  // USER_HZ, which the kernel fixes at 100 on every architecture that Godot runs on.
  private static final int MILLIS_PER_TICK = 10;
  private static final int START_FIELD = 22;
  private static final List<Integer> TIME_FIELDS = List.of(14, 15, 16, 17);
  private static final List<String> SIGNALS =
      List.of(
          ("HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT"
                  + " STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS")
              .split(" "));

  @Override
  public Warden warden(Path temporary) throws IOException {
    return new Watchdog(this, temporary);
  }

  @Override
  public List<String> inOwnGroup(int cores, Map<String, String> environment) {
    if (cores == 0) {
      return List.of("setsid");
    }
    String allowed = field(read("/proc/self/status"), "Cpus_allowed_list:");
    return List.of("setsid", "taskset", "-c", firstProcessors(allowed, cores));
  }

  @Override
  public Optional<Process> startDirectly(Path program, ProcessBuilder builder, long nth) {
    boolean suits =
        nth > STARTS_BEFORE_DIRECT
            && List.of("amd64", "aarch64").contains(System.getProperty("os.arch"))
            && "UTF-8".equals(System.getProperty("native.encoding"));
    return suits ? LinuxProcess.start(program, builder) : Optional.empty();
  }

  @Override
  public String listMarked() {
    return "grep -lszE \"^$1\\$\" /proc/[0-9]*/environ | cut -d/ -f3";
  }

  @Override
  public List<String> signals() {
    return SIGNALS;
  }

  @Override
  public long freeMemory() {
    long machine = kilobytes(read("/proc/meminfo"), "MemAvailable:");
    String group = "/sys/fs/cgroup/";
    long unified =
        roomInContainer(
            read(group + "memory.max"),
            read(group + "memory.current"),
            field(read(group + "memory.stat"), "inactive_file "));
    long legacy =
        roomInContainer(
            read(group + "memory/memory.limit_in_bytes"),
            read(group + "memory/memory.usage_in_bytes"),
            field(read(group + "memory/memory.stat"), "total_inactive_file "));
    return Math.min(machine, Math.min(unified, legacy));
  }

  /** The sum that other tools on the machine make too. The JDK's own differs by up to a second. */
  @Override
  public OptionalLong startTime(ProcessHandle process) {
    return startTime(read("/proc/stat"), read("/proc/" + process.pid() + "/stat"));
  }

  /** A process that has ended and that nobody has waited for still has its id. */
  @Override
  public Optional<ProcessHandle> process(long pid) {
    return ProcessHandle.of(pid)
        .filter(_ -> !statField(read("/proc/" + pid + "/stat"), 3).equals("Z"));
  }

  @Override
  public long peakMemory(long pid) {
    return kilobytes(read("/proc/" + pid + "/status"), "VmHWM:");
  }

  /**
   * With its ended children's, and its main thread's wait: a starved process is not an idle one.
   */
  @Override
  public Duration processorDemand(ProcessHandle process) {
    String stat = read("/proc/" + process.pid() + "/stat");
    String[] schedule = read("/proc/" + process.pid() + "/schedstat").split(" ");
    long ticks =
        stat.isEmpty()
            ? 0
            : TIME_FIELDS.stream().mapToLong(field -> Long.parseLong(statField(stat, field))).sum();
    return Duration.ofMillis(ticks * MILLIS_PER_TICK)
        .plusNanos(schedule.length > 1 ? Long.parseLong(schedule[1]) : 0);
  }

  @Override
  public boolean hasDisplay() {
    return Stream.of("DISPLAY", "WAYLAND_DISPLAY")
        .anyMatch(name -> !System.getenv().getOrDefault(name, "").isEmpty());
  }

  static OptionalLong startTime(String machineStat, String processStat) {
    String boot = field(machineStat, "btime ");
    String ticks = statField(processStat, START_FIELD);
    return boot.isEmpty() || ticks.isEmpty()
        ? OptionalLong.empty()
        : OptionalLong.of(Long.parseLong(boot) * 1000 + Long.parseLong(ticks) * MILLIS_PER_TICK);
  }

  /** What a control group's limit leaves, counting the file cache that it can give back. */
  static long roomInContainer(String limit, String used, String cache) {
    if (!limit.strip().matches("\\d{1,18}") || used.isBlank()) {
      return Long.MAX_VALUE;
    }
    long reclaimable = cache.isEmpty() ? 0 : Long.parseLong(cache);
    return Math.max(0, Long.parseLong(limit.strip()) - Long.parseLong(used.strip()) + reclaimable);
  }

  /** The first few of a list such as {@code 2-5,8}. */
  static String firstProcessors(String allowed, int count) {
    return Stream.of(allowed.split(","))
        .map(range -> range.split("-"))
        .flatMapToInt(
            ends ->
                IntStream.rangeClosed(
                    Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1])))
        .limit(count)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(","));
  }

  /** Fields count from 1. The second is the program's name, which may hold spaces and brackets. */
  private static String statField(String stat, int number) {
    String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ");
    return number - 3 < fields.length ? fields[number - 3] : "";
  }

  private static long kilobytes(String text, String label) {
    String value = field(text, label).replace("kB", "").strip();
    return value.isEmpty() ? 0 : Long.parseLong(value) * 1024;
  }

  private static String field(String text, String label) {
    for (String line : text.split("\n")) {
      if (line.startsWith(label)) {
        return line.substring(label.length()).strip();
      }
    }
    return "";
  }

  private static String read(String file) {
    try {
      return TextFiles.read(Path.of(file));
    } catch (IOException absent) {
      return "";
    }
  }
}
