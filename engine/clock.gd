extends RefCounted
## The engine's clock. With frames locked, it lets each frame cost no real time and adds what that
## saved to the game's wall clock, unless something is at work that needs real time.

## A frame took this much longer than it lasted, which a deadline would count in real time.
signal overran(seconds: float)

const _Channel := preload("channel.gd")
const _Face := preload("clock_face.gd")
const _Marks := preload("clock_marks.gd")
const _Nodes := preload("clock_nodes.gd")
const _Swap := preload("script_swap.gd")

const _TELL_EVERY_USEC: int = 1_000_000
## Once a suite has skipped this much, what follows in it may depend on that.
const _NOTICEABLE_USEC: int = 50_000
## One slow frame is a load. This many, with this share of the wait, are a game that cannot keep up.
const _SLOW_FRAMES: int = 3
const _SLOW_SHARE: float = 0.2
const _MOST_HASTE: float = 15.0
const _MOST_LINGER_USEC: int = 300_000

var _channel: _Channel
var _marks: _Marks = _Marks.new()
var _nodes: _Nodes
var _swap: _Swap
## 0 on Godot's ordinary clock.
var _frame_usec: int = 0
var _last_frame: int = 0
var _told_usec: int = 0
var _had_job: bool = false
var _always_skips: bool = false
var _whole_job_cause: String = ""
var _first_cause: String = ""
var _skipped_before_job: int = 0
var _frames_before_job: int = 0
var _rate: int = 0
var _in_job: bool = false
var _in_case: bool = false
# These are of the case or hook in hand.
var _told_of_wait: bool = false
var _frames: int = 0
var _slow_frames: int = 0
var _late_seconds: float = 0.0
var _rate_differed: bool = false


## Runs before any autoload or framework script is loaded.
func _init(tree: SceneTree, setup: Dictionary, channel: _Channel, swap: _Swap) -> void:
	_channel = channel
	_swap = swap
	if not setup.has("clock"):
		return
	var clock: Dictionary = setup["clock"]
	_rate = clock["rate"]
	_frame_usec = ceili(1e6 / _rate)
	_nodes = _Nodes.new(tree, clock["has_extensions"])
	tree.process_frame.connect(_on_frame)


## Runs once the autoloads exist, before their _ready.
func start() -> void:
	if _frame_usec > 0:
		_last_frame = Time.get_ticks_usec()


## All the time that this engine has skipped.
func skipped_usec() -> int:
	return _Face.skipped_usec


## The frames a second that a headless Godot would now make on the ordinary clock.
func ordinary_rate() -> int:
	var rate: float = 1e6 / maxi(OS.low_processor_usage_mode_sleep_usec, 1)
	return clampi(roundi(minf(Engine.max_fps, rate) if Engine.max_fps > 0 else rate), 1, 1000)


## Lets game time pass after the last suite, in as little real time as it can.
func let_pass(tree: SceneTree, seconds: float) -> void:
	_always_skips = true
	var scale: float = Engine.time_scale
	var deadline: int = Time.get_ticks_usec() + _MOST_LINGER_USEC
	if _frame_usec == 0:
		Engine.time_scale = scale * clampf(seconds * 1.5e6 / _MOST_LINGER_USEC, 1.0, _MOST_HASTE)
	var timer: SceneTreeTimer = tree.create_timer(seconds * scale)
	while timer.time_left > 0.0 and Time.get_ticks_usec() < deadline:
		await tree.process_frame
	Engine.time_scale = scale


## Ends a case or a hook, and says if real time might not have given its verdict.
func stretch_ended() -> void:
	if _rate_differed or (_slow_frames >= _SLOW_FRAMES and _late_seconds > _SLOW_SHARE * _frames * _frame_usec / 1e6 and _late_seconds * 1e6 > _NOTICEABLE_USEC):
		_channel.send("waited", {"overran": true})
	_told_of_wait = false
	_frames = 0
	_slow_frames = 0
	_late_seconds = 0.0
	_rate_differed = false


func job_started(job: Dictionary) -> void:
	_in_job = true
	_last_frame = Time.get_ticks_usec()
	_skipped_before_job = _Face.skipped_usec
	_told_usec = _Face.skipped_usec
	_frames_before_job = Engine.get_process_frames()
	_first_cause = job.get("real_time_cause", "")
	if _frame_usec > 0:
		_nodes.playback.observers = job["observers"]
		_always_skips = job["always_skips"]
		_whole_job_cause = _nodes.extension_among(job["type_names"])
		_marks.suite_started(not _had_job)
		_had_job = true


func case_started() -> void:
	_in_case = true
	if _has_skipped_much():
		_tell_of_wait()
	_told_usec = _Face.skipped_usec
	# What came before the case, such as compiling it, must not count against its timeout.
	_last_frame = Time.get_ticks_usec()


func case_finished() -> void:
	stretch_ended()
	_in_case = false
	_told_usec = _Face.skipped_usec


func job_finished() -> Dictionary:
	stretch_ended()
	_in_job = false
	_whole_job_cause = ""
	return {
		"skipped": (_Face.skipped_usec - _skipped_before_job) / 1e6,
		"waited": _frame_usec > 0 and Engine.get_process_frames() > _frames_before_job,
		"cause": _first_cause,
	}


func _on_frame() -> void:
	var now: int = Time.get_ticks_usec()
	var spare: int = _last_frame + _frame_usec - now
	_last_frame = now
	if spare < 0:
		_marks.hasten_timeouts(_overrun_seconds(-spare))
		overran.emit(_overrun_seconds(-spare))
	if _in_job:
		_count_frame(spare)
	var cause: String = _cause()
	if cause and not _always_skips:
		if _first_cause.is_empty():
			_first_cause = cause
		if spare > 0:
			OS.delay_usec(spare)
			# Sleeping too long is made up for in the next frame, but a stall is never caught up.
			_last_frame = maxi(now + spare, Time.get_ticks_usec() - _frame_usec)
	elif spare > 0:
		_skip(spare)


func _count_frame(spare_usec: int) -> void:
	_frames += 1
	# What the first frame took is the test's own work before it began to wait.
	if spare_usec < 0 and _frames > 1:
		_slow_frames += 1
		_late_seconds += _overrun_seconds(-spare_usec)
	if _in_case and _frames > 1 and not _rate_differed:
		_rate_differed = ordinary_rate() != _rate
	if _in_case or _has_skipped_much():
		_tell_of_wait()


func _has_skipped_much() -> bool:
	return _Face.skipped_usec - _skipped_before_job > _NOTICEABLE_USEC


func _tell_of_wait() -> void:
	if not _told_of_wait:
		_told_of_wait = true
		_channel.send("waited")


func _cause() -> String:
	var marked: String = _marks.cause()
	var in_tree: String = _nodes.cause()
	var cause: String = _whole_job_cause if _whole_job_cause else marked if marked else in_tree
	for path: String in _swap.missed:
		if cause.is_empty() and ResourceLoader.has_cached(path):
			cause = "%s (it could not be rewritten)" % path
	return cause


# On the ordinary clock a frame's delta is at most what its physics steps can cover.
func _overrun_seconds(late_usec: int) -> float:
	return minf(late_usec / 1e6, float(Engine.max_physics_steps_per_frame) / Engine.physics_ticks_per_second)


func _skip(usec: int) -> void:
	_Face.skipped_usec += usec
	_nodes.playback.skipped(usec / 1e6)
	# Umpire's own limits count this time too, so a case that waits for ever ends soon.
	if _Face.skipped_usec - _told_usec >= _TELL_EVERY_USEC:
		_channel.send("skipped", {"seconds": (_Face.skipped_usec - _told_usec) / 1e6})
		_told_usec = _Face.skipped_usec
