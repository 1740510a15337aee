package dev.umpire.godot.clock;

import dev.umpire.godot.script.WordSearch;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The parts of Godot's API that have to do with real time. */
final class ClockWords {
  /** The methods of {@code Time} that read the wall clock. The clock's face has each. */
  static final Set<String> READS =
      Set.of(
          "get_ticks_msec",
          "get_ticks_usec",
          "get_unix_time_from_system",
          "get_datetime_dict_from_system",
          "get_datetime_string_from_system",
          "get_date_dict_from_system",
          "get_date_string_from_system",
          "get_time_dict_from_system",
          "get_time_string_from_system");

  /** Classes whose objects work in real time. The engine asks each object whether it still does. */
  static final Set<String> WATCHED =
      Set.of(
          "Thread",
          "TCPServer",
          "UDPServer",
          "UDSServer",
          "StreamPeerTCP",
          "StreamPeerUDS",
          "PacketPeerUDP",
          "ENetConnection",
          "ENetMultiplayerPeer",
          "WebSocketPeer",
          "WebSocketMultiplayerPeer",
          "WebRTCPeerConnection",
          "HTTPClient");

  /** Calls whose result passes through a function of the face, by the function's name. */
  static final Map<String, String> MARKED_BY_RESULT =
      Map.of(
          "OS.create_process", "started",
          "OS.create_instance", "started",
          "OS.execute_with_pipe", "started_with_pipe",
          "IP.resolve_hostname_queue_item", "started",
          "WorkerThreadPool.add_task", "task",
          "WorkerThreadPool.add_group_task", "group_task");

  /** Calls whose first argument does. */
  static final Map<String, String> MARKED_BY_ARGUMENT =
      Map.of(
          "ResourceLoader.load_threaded_request", "loading",
          "WorkerThreadPool.wait_for_task_completion", "task_joined",
          "WorkerThreadPool.wait_for_group_task_completion", "task_joined");

  /** Singletons whose calls are found by the singleton's name, which an alias would hide. */
  static final Set<String> NAMED_SINGLETONS = Set.of("Time", "WorkerThreadPool");

  /** Work on the engine's own threads that nothing can be asked about. */
  static final Set<String> UNWATCHABLE = Set.of("bake_from_source_geometry_data_async");

  /** These tell whether a sound has ended. */
  static final Set<String> PLAYBACK_STATE = Set.of("playing", "is_playing", "has_stream_playback");

  /** These tell how far it has got. */
  static final Set<String> PLAYBACK_POSITION =
      Set.of(
          "get_playback_position",
          "get_frames_available",
          "can_push_buffer",
          "is_stream_playing",
          "get_current_clip_index",
          "get_loop_count",
          "get_magnitude_for_frequency_range",
          "get_bus_peak_volume_left_db",
          "get_bus_peak_volume_right_db");

  /** A suite that uses one of these itself is testing what a locked clock cannot keep true. */
  static final Set<String> ORDINARY_CLOCK_ONLY =
      Set.of(
          "max_fps",
          "set_max_fps",
          "get_max_fps",
          "get_frames_per_second",
          "get_modified_time",
          "get_access_time");

  /** These depend on frames being drawn. */
  static final WordSearch DRAWN =
      new WordSearch(
          List.of(
              "frame_post_draw",
              "frame_pre_draw",
              "get_frames_drawn",
              "get_rendering_info",
              "get_render_info",
              "VisibleOnScreenNotifier",
              "VisibleOnScreenEnabler"));

  private static final WordSearch ANY =
      new WordSearch(
          Stream.of(
                  WATCHED,
                  MARKED_BY_RESULT.keySet(),
                  MARKED_BY_ARGUMENT.keySet(),
                  NAMED_SINGLETONS,
                  READS,
                  Set.of(
                      "CACHE_MODE_IGNORE",
                      "CACHE_MODE_IGNORE_DEEP",
                      "CACHE_MODE_REPLACE",
                      "source_code"),
                  UNWATCHABLE,
                  PLAYBACK_STATE,
                  PLAYBACK_POSITION)
              .flatMap(Set::stream)
              .map(word -> word.substring(word.indexOf('.') + 1))
              .toList());

  private ClockWords() {}

  /** Most scripts can be passed over without being tokenized. */
  static boolean mayOccurIn(String source) {
    return ANY.findsAnyIn(source);
  }
}
