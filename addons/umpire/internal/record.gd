extends RefCounted
## What a running suite has to tell the runner. It is apart from UmpireTest so that a suite's own
## names cannot clash with it.

@warning_ignore_start("return_value_discarded", "unused_signal", "unsafe_call_argument")

## Holds message, file and line, and may hold expected, actual and detail.
signal failed(failure: Dictionary)
signal captured(title: String, path: String)
signal covered(guard: String, entry: String)
signal registered(guard: String, entry: String, covered_by: PackedStringArray)
signal timeout_changed

const Caller = preload("caller.gd")
const Values = preload("values.gd")

var skipped: bool = false
var skip_reason: String = ""
var timeout: float = 30.0
var owned: Array = []
var module: String = ""
var case_name: String = ""
## The run's flags, by their names.
var flags: Dictionary = {}
var screenshot_folder: String = "user://screenshots"

var _ui: UmpireUi
var _remains: Array[RefCounted] = []
var _watches: Array[Array] = []


func skip(reason: String) -> void:
	skipped = true
	skip_reason = reason


func set_timeout(seconds: float) -> void:
	timeout = seconds
	timeout_changed.emit()


func fail(message: String, fields: Dictionary = {}) -> bool:
	failed.emit({"message": message}.merged(fields).merged(Caller.find()))
	return false


func compare(actual: Variant, expected: Variant, tolerance: float, message: String) -> bool:
	var difference: String = Values.difference(actual, expected, tolerance)
	return difference.is_empty() or fail(
		_headed(message, difference),
		{"expected": Values.show(expected), "actual": Values.show(actual)}
	)


func check(holds: bool, actual: Variant, relation: String, other: Variant, message: String) -> bool:
	if holds:
		return true
	return fail(
		_headed(message, "Expected %s %s, but got %s." % [relation, Values.brief(other), Values.brief(actual)]),
		{"expected": relation + " " + Values.show(other), "actual": Values.show(actual)}
	)


func watch(source: Signal) -> Array:
	var emissions: Array = []
	var listener: Callable = func(...arguments: Array) -> void: emissions.append(arguments)
	source.connect(listener)
	_watches.append([source, listener])
	return emissions


func ui(suite: Node) -> UmpireUi:
	if _ui == null:
		_ui = UmpireUi.new(suite.get_tree())
		_ui.screenshot_folder = screenshot_folder
		_ui.screenshot_prefix = (suite.name + "-" + case_name).trim_suffix("-")
		_ui.halts = true
		_ui.failed.connect(failed.emit)
		_ui.captured.connect(captured.emit)
	return _ui


## Whether a step has failed, so that the function which awaited it will never go on.
func halted() -> bool:
	return _ui != null and _ui.stopped


## Completes a sentence with the step that is under way, if one is.
func waiting_for() -> String:
	return "" if _ui == null or _ui.step.is_empty() else " during the step: " + _ui.step


func picture_failure(suite: Node) -> void:
	ui(suite).picture_failure()


func drop_ui() -> void:
	if _ui != null:
		_ui.dispose()
		var remains: RefCounted = _ui.take_remains()
		if remains != null:
			_remains.append(remains)
		_ui = null


## Ends the watches, and frees all that was handed over after the first [param kept] objects.
func release(kept: int) -> void:
	for pair: Array in _watches:
		var source: Signal = pair[0]
		if is_instance_valid(source.get_object()) and source.is_connected(pair[1]):
			source.disconnect(pair[1])
	_watches.clear()
	while owned.size() > kept:
		var object: Variant = owned.pop_back()
		if is_instance_valid(object) and object is not RefCounted:
			var doomed: Object = object
			doomed.free()


static func _headed(message: String, sentence: String) -> String:
	return sentence if message.is_empty() else message.trim_suffix(".") + ": " + sentence
