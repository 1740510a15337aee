extends RefCounted
## What all UI steps share: asking again on each frame, timing out, and telling of a failure.

@warning_ignore_start("return_value_discarded", "unsafe_call_argument")

## A check or a step has failed. It holds message, file, line and fatal, which is true for a step,
## and may hold detail, expected and actual. With no listener, a failure is a push_error.
signal failed(failure: Dictionary)
## A screenshot was saved at this absolute path.
signal captured(title: String, path: String)

const _Caller = preload("../internal/caller.gd")
const _Callers = preload("callers.gd")
const _Finder = preload("finder.gd")
const _Picture = preload("picture.gd")
const _Values = preload("../internal/values.gd")

## How many seconds a step may wait.
var timeout: float = 5.0
## How many frames the game gets after each input.
var settle_frames: int = 2
var screenshot_folder: String = OS.get_environment("UMPIRE_SCREENSHOTS") if OS.has_environment("UMPIRE_SCREENSHOTS") else "user://screenshots"
var screenshot_prefix: String = ""
## Whether a failed step never returns, which ends the function that awaits it. Otherwise it answers
## false, as all later steps do at once.
var halts: bool = false
## Whether a step has failed.
var stopped: bool = false
## The step that is under way, in words.
var step: String = ""

var _tree: SceneTree
var _place: Dictionary = {}
var _pictured: bool = false
var _disposed: bool = false
var _callers: _Callers = _Callers.new()
var _unfinished: Array[_Ending] = []


## Saves a PNG, or with no window an SVG sketch of the controls, and answers its path.
func screenshot(title: String = "screenshot") -> String:
	var path: String = _Picture.save(_tree.root, screenshot_folder, (screenshot_prefix + "-" + title).trim_prefix("-"))
	if path.is_empty():
		push_error("The screenshot '%s' cannot be written in %s" % [title, screenshot_folder])
	else:
		captured.emit(title, path)
	return path


## Takes the screenshot of a failure, unless there is one already.
func picture_failure() -> void:
	if not _pictured:
		_pictured = true
		screenshot("failure")


## Ends any step that is under way.
func dispose() -> void:
	_disposed = true


## After [method dispose]: what must outlive the functions that were left waiting for a step, or null.
func take_remains() -> RefCounted:
	if _unfinished.is_empty():
		return null
	var remains: _Callers = _callers
	_callers = _Callers.new()
	for ending: _Ending in _unfinished:
		remains.hold(ending.came)
	remains.hold_outer()
	remains.halted = self if stopped else null
	return remains


# Runs one step. The obstacle is asked on each frame until it answers nothing, and then the input
# is made, which may await. This awaits only once, so that its caller can be found from it.
func _step(title: String, obstacle: Callable, input: Callable = Callable(), seconds: float = 0.0) -> bool:
	var ending: _Ending = _Ending.new()
	_unfinished.append(ending)
	@warning_ignore("missing_await")
	_perform(ending, title, obstacle, input, seconds)
	if not ending.has_come:
		await ending.came
	return not stopped and not _disposed


func _perform(ending: _Ending, title: String, obstacle: Callable, input: Callable, seconds: float) -> void:
	if not step.is_empty() and not stopped:
		_stop("The step \"%s\" was not awaited. Put await before each step." % step)
	if not stopped and not _disposed:
		step = title
		_place = _Caller.find()
		if await _wait(obstacle, seconds) and input.is_valid():
			await input.call()
			# A step that failed in its input must halt in this frame, before the case is ended.
			await UmpireWait.frames(_tree, 0 if stopped else settle_frames)
		step = ""
	if not stopped or not halts or _disposed:
		_unfinished.erase(ending)
		_callers.hold(ending.came)
		ending.has_come = true
		ending.came.emit()


func _wait(obstacle: Callable, seconds: float = 0.0) -> bool:
	var limit: float = seconds if seconds > 0.0 else timeout
	var deadline: int = Time.get_ticks_msec() + roundi(limit * 1000.0)
	var asked: int = 0
	while not stopped and not _disposed:
		var reason: String = str(obstacle.call())
		asked += 1
		if reason.is_empty():
			return true
		# One slow frame must not use up a step that needs a second look.
		if Time.get_ticks_msec() >= deadline and asked > 3:
			_stop("Waited %s s to %s, but %s." % [_Values.number(limit), step, reason])
		else:
			await _tree.process_frame
	return false


func _stop(message: String) -> void:
	stopped = true
	_tell({"message": message, "fatal": true, "detail": _Finder.survey(_tree.root)}.merged(_place))


func _tell(failure: Dictionary) -> void:
	picture_failure()
	if failed.has_connections():
		failed.emit(failure)
	else:
		push_error("%s (%s:%s)" % [failure["message"], failure.get("file", ""), failure.get("line", 0)])


class _Ending:
	extends RefCounted

	@warning_ignore("unused_signal")
	signal came

	var has_come: bool = false
