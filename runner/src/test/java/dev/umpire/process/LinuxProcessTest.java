package dev.umpire.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** All that a supervisor promises, late in a run, when it starts processes directly. */
class LinuxProcessTest extends SupervisorTest {
  private static final List<String> DESCRIBE =
      List.of(
          "sh",
          "-c",
          """
          read -r pid _ _ _ group session _ </proc/$$/stat; [ "$pid $pid" = "$group $session" ] || exit
          pwd; printf '[%s]' "$0" "$@"; echo; ls /proc/self/fd
          grep ^SigBlk /proc/self/status; yes | head -1; env | grep -v -e ^UMPIRE_CHILD -e ^_= | sort | cksum
          """,
          "name",
          "",
          "é 😀");

  private List<String> early;

  @BeforeEach
  void startMany() throws InterruptedException {
    start(DESCRIBE, folder.resolve("early"), 0);
    early = linesToTheEnd();
    for (int started = 1; started < Linux.STARTS_BEFORE_DIRECT; started++) {
      start(List.of("true"), folder.resolve("early"), 0);
      linesToTheEnd();
    }
  }

  @Test
  void aChildCannotTellHowItWasStarted() throws Exception {
    start(DESCRIBE, folder.resolve("late"), 0);
    assertThat(linesToTheEnd()).isEqualTo(early);
  }

  @Test
  void aScriptWithNoFirstLineStillRuns() throws Exception {
    Path script = Files.writeString(folder.resolve("plain"), "echo ran\n");
    assertThat(script.toFile().setExecutable(true)).isTrue();
    start(List.of("./plain"), folder.resolve("late"), 0);
    assertThat(linesToTheEnd()).containsExactly("ran");
  }

  @Test
  void itIsDirectAndLeavesNoPipeOrZombie() throws Exception {
    var builder = new ProcessBuilder("true").directory(folder.toFile()).redirectErrorStream(true);
    Process process = LinuxProcess.start(Programs.require(builder), builder).orElseThrow();
    assertThat(process.waitFor()).isZero();
    assertThat(Path.of("/proc/" + process.pid())).doesNotExist();
    process.getOutputStream().close();
    process.getInputStream().close();

    int open = new File("/proc/self/fd").list().length;
    for (int more = 0; more < 200; more++) {
      start(List.of("true"), folder.resolve("late"), 0);
      linesToTheEnd();
    }
    // Other tests open files meanwhile, but not one for each child.
    assertThat(new File("/proc/self/fd").list().length).isLessThan(open + 150);
  }
}
