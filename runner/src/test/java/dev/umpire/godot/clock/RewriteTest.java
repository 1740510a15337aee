package dev.umpire.godot.clock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.godot.rewrite.Edit;
import dev.umpire.godot.script.Tokens;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RewriteTest {
  private static String rewritten(String source) {
    return Edit.apply(source, rewrite(source).edits());
  }

  private static Rewrite rewrite(String source) {
    return Rewrite.of("a.gd", Tokens.of(source), "f", path -> !path.contains("timeless"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          x = Time.get_ticks_msec() - t          | x = F.get_ticks_msec() - t
          now = Time . get_unix_time_from_system | now = F . get_unix_time_from_system
          Thread.new().start(f)                  | (F.watch(P, Thread.new()) as Thread).start(f)
          OS.create_process(a, [b(c)])           | F.started(P, OS.create_process(a, [b(c)]))
          ResourceLoader.load_threaded_request(f(a, b) + c, d) | ResourceLoader.load_threaded_request(F.loading(P, f(a, b) + c), d)
          WorkerThreadPool.wait_for_task_completion(WorkerThreadPool.add_task(f)) | WorkerThreadPool.wait_for_task_completion(F.task_joined(P, F.task(P, WorkerThreadPool.add_task(f))))
          """)
  void routesRealTimeThroughTheFace(String source, String expected) {
    assertThat(rewritten(source))
        .isEqualTo(
            expected
                .replace("F.", "F\0.")
                .replace("F .", "F\0 .")
                .replace("F\0", "preload(\"f\")")
                .replace("(P,", "(\"a.gd:1\","));
    assertThat(rewrite(source).unseen()).isEmpty();
    assertThat(ClockWords.mayOccurIn(source)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "print('Time.get_ticks_msec()') # Time.get_ticks_msec()",
        "Time.get_datetime_dict_from_unix_time(0)",
        "game.Time.get_ticks_msec()",
        "$Time.get_ticks_msec()",
        "var thread: Thread = null",
        "func f(peer: TCPServer) -> Thread: return mock(Thread)",
        "var names = {Time = 1, 'Time': 2}"
      })
  void leavesAloneWhatOnlyLooksLikeIt(String source) {
    assertThat(rewrite(source))
        .isEqualTo(new Rewrite(java.util.List.of(), "", Rewrite.Playback.NONE, ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "var clock = Time",
        "Cooldown.new(Time)",
        "Time.call('get_ticks_msec')",
        "Engine.get_singleton('Time')",
        "class Job extends Thread: pass",
        "var make = Thread.new",
        "ClassDB.instantiate(&'TCPServer')",
        "script.source_code = 'func f(): return Time.get_ticks_msec()'"
      })
  void saysWhatItCannotFollow(String source) {
    assertThat(ClockWords.mayOccurIn(source)).isTrue();
    assertThat(rewrite("\n" + source).unseen()).startsWith("a.gd:2 (");
  }

  @Test
  void aScriptThatIsReadAfreshMattersOnlyIfItUsesTime() {
    String loads = "ResourceLoader.load('res://%s.gd', '', ResourceLoader.CACHE_MODE_IGNORE)";
    assertThat(rewrite(loads.formatted("cooldown")).unseen()).contains("read from its file again");
    assertThat(rewrite(loads.formatted("timeless")).unseen()).isEmpty();
    assertThat(
            rewrite("FileAccess.get_file_as_string('res://cooldown.gd') # CACHE_MODE_IGNORE")
                .unseen())
        .isEmpty();
  }

  @Test
  void tellsReadingPlaybackFromStartingIt() {
    assertThat(rewrite("p.playing = true").playback()).isEqualTo(Rewrite.Playback.NONE);
    assertThat(rewrite("if p.playing: pass").playback()).isEqualTo(Rewrite.Playback.STATE);
    assertThat(rewrite("p.get_playback_position(); p.playing").playback())
        .isEqualTo(Rewrite.Playback.POSITION);
  }
}
