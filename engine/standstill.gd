extends RefCounted
## Sets a game going again that stands still under a framework's suite, since a wait in it never ends.
## Until then the suites find the tree as they would on the framework's own command line.

const _Report := preload("report.gd")

const _LEFT_STILL_SECONDS: float = 0.5
const _OWN_STILL_SECONDS: float = 30.0

var _tree: SceneTree
var _report: _Report
var _window_mode: Window.Mode
var _most_seconds: float
var _since: int = 0
var _case_then: int = 0
var _was_left_still: bool = false


func _init(tree: SceneTree, report: _Report, timeout_multiplier: float) -> void:
	_tree = tree
	_report = report
	_most_seconds = _OWN_STILL_SECONDS * timeout_multiplier
	_window_mode = tree.root.mode
	tree.process_frame.connect(_on_frame)


## After each suite.
func restore() -> void:
	_was_left_still = _is_still()
	# gdUnit4 minimises the window after each suite, and then nothing is drawn.
	if _tree.root.mode != _window_mode:
		_tree.root.mode = _window_mode


static func set_going(tree: SceneTree) -> void:
	tree.paused = false
	if Engine.time_scale == 0.0:
		Engine.time_scale = 1.0


func _is_still() -> bool:
	return _tree.paused or Engine.time_scale == 0.0


func _on_frame() -> void:
	if not _is_still():
		_since = 0
		_was_left_still = false
		return
	var now: int = Time.get_ticks_usec() + _report.clock.skipped_usec()
	if _since == 0 or _case_then != _report.cases_begun:
		_since = now
		_case_then = _report.cases_begun
	if now - _since < 1e6 * (_LEFT_STILL_SECONDS if _was_left_still else _most_seconds):
		return
	var cause: String = "the tree is paused" if _tree.paused else "Engine.time_scale is 0"
	if _was_left_still:
		_report.noted("An earlier suite left the game standing still (%s), so Umpire set it going." % cause)
	else:
		_report.found("invalid-test", "It waited for %d s while %s, so the wait would never have ended" % [_most_seconds, cause])
	set_going(_tree)
