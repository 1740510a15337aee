class_name UmpireResult
extends RefCounted
## Counts the checks of a scene test, and prints the marker that the runner judges it on.

const _Caller = preload("internal/caller.gd")
const _Values = preload("internal/values.gd")

var passed: int = 0
var failed: int = 0
var skipped: int = 0

var _name: String
var _steps: Array[UmpireUi] = []


func _init(name: String) -> void:
	_name = name.replace(" ", "_")


func check(holds: bool, what: String) -> bool:
	return _count(holds, "Expected %s." % what)


func check_eq(actual: Variant, expected: Variant, what: String = "") -> bool:
	var difference: String = _Values.difference(actual, expected, 0.0)
	return _count(difference.is_empty(), difference if what.is_empty() else what + ": " + difference)


func skip(reason: String) -> void:
	skipped += 1
	print("Skipped: ", reason)


## UI steps whose failures count here.
func ui(tree: SceneTree) -> UmpireUi:
	var steps: UmpireUi = UmpireUi.new(tree)
	var _error: int = steps.failed.connect(_fail)
	_steps.append(steps)
	return steps


## Prints the marker and quits, with 1 if a check has failed or a UI step is still under way.
func finish(tree: SceneTree) -> void:
	var rushed: bool = false
	for steps: UmpireUi in _steps:
		if not steps.step.is_empty():
			var message: String = "The scene finished during the step: %s. Put await before each step." % steps.step
			_fail({"message": message}.merged(_Caller.find()))
			steps.dispose()
			rushed = true
	print("[TEST_RESULT] name=%s passed=%d failed=%d skipped=%d" % [_name, passed, failed, skipped])
	if rushed:
		# The step ends on its next frame. Freeing it before that would leak.
		var quit: Callable = func() -> void:
			_steps.clear()
			tree.quit(1)
		var _error: int = tree.process_frame.connect(quit, CONNECT_ONE_SHOT)
	else:
		tree.quit(mini(failed, 1))


func _count(holds: bool, message: String) -> bool:
	if holds:
		passed += 1
	else:
		_fail({"message": message}.merged(_Caller.find()))
	return holds


func _fail(failure: Dictionary) -> void:
	failed += 1
	var message: String = failure["message"]
	print("[TEST_FAILED] %s:%d: %s" % [failure.get("file", "res://"), failure.get("line", 0), message.replace("\n", " ")])
