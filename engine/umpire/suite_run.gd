extends RefCounted
## Runs one job: a suite's hooks and cases, each under its timeout.

const _Adapter := preload("../adapter.gd")
const _Job := preload("../job.gd")
const _Report := preload("../report.gd")
const _Rows := preload("rows.gd")
const _Stage := preload("stage.gd")

const _DEFAULT_TIMEOUT: float = 30.0

var _adapter: _Adapter
var _tree: SceneTree
var _report: _Report
var _stage: _Stage
var _job: _Job
var _script: GDScript
var _methods: Dictionary[String, Dictionary]
var _timeout: float = _DEFAULT_TIMEOUT
var _multiplier: float

# The addon is the game's own copy, so its classes cannot be named here.
var _suite: Node
var _record: RefCounted
var _suite_failed: bool = false
var _suite_skipped: bool = false
# Whose the findings are, when that is not the running case.
var _hook: Dictionary = {}
var _place: Dictionary = {}
var _case_id: String = ""
var _failures: int = 0
var _started: int
# A function that timed out is still waiting, and only freeing the suite stops it.
var _abandoned: bool = false
# Godot frees a function that waits for ever only if something holds its state and then lets go.
var _functions: Array = []


func _init(adapter: _Adapter, stage: _Stage, suite: GDScript, job: _Job) -> void:
	_adapter = adapter
	_tree = adapter.tree
	_report = adapter.report
	_stage = stage
	_job = job
	_script = suite
	_methods = _Rows.parameters(suite)
	_multiplier = float(adapter.setup["flags"].get("test-timeout-multiplier", "1"))
	var script: GDScript = suite
	while script != null and not script.get_script_constant_map().has("UMPIRE_TIMEOUT"):
		script = script.get_base_script()
	if script != null:
		_timeout = script.get_script_constant_map()["UMPIRE_TIMEOUT"]


func run() -> void:
	var wanted: Array[String] = []
	wanted.assign(_job.cases.keys().filter(func(each: String) -> bool: return _job.wants(each) and _methods.has(each)))
	_script = _Rows.extend(_script, wanted.filter(func(each: String) -> bool: return _Rows.has_rows(_methods[each])))
	if _script == null:
		_report.found("invalid-test", "The rows of a case do not compile on their own", {"file": _job.path})
		return
	_hook = {"hook": "before"}
	await _open_suite()
	for case_name: String in wanted:
		await _run_rows(case_name)
	_hook = {"hook": "after"}
	await _close_suite()
	_job.needs_new_engine = _stage.poisoned


func _open_suite() -> void:
	_place = {"file": _job.path}
	await _stage.enter(_job.path, false)
	_suite = _script.new()
	_suite.name = _job.path.get_file().get_basename().validate_node_name()
	_record = _suite.get(&"_umpire")
	_record.module = _stage.module_of(_job.path)
	_record.flags = _adapter.setup["flags"]
	_record.screenshot_folder = _adapter.setup["folder"]
	_record.failed.connect(_on_failed)
	_record.captured.connect(_report.attached)
	_record.registered.connect(_report.registered)
	_record.covered.connect(_on_covered)
	_record.timeout_changed.connect(_send_limit)
	_tree.root.add_child(_suite)
	var failures: int = _failures
	await _call("before")
	_record.drop_ui()
	_suite_failed = _failures > failures
	_suite_skipped = _record.skipped


func _close_suite() -> void:
	if is_instance_valid(_suite):
		if not _stage.poisoned:
			await _call("after")
	_record.drop_ui()
	_record.release(0)
	if is_instance_valid(_suite):
		_suite.free()
	_abandoned = false
	if not _stage.poisoned:
		await _leave_stage(false)


func _run_rows(case_name: String) -> void:
	var method: Dictionary = _methods[case_name]
	if _stage.poisoned:
		return
	if _suite_failed or _suite_skipped or not _Rows.has_rows(method):
		var needed: int = method["args"].size() - method["default_args"].size()
		var misfit: String = "The case has parameters, but no last parameter 'rows' to fill them"
		@warning_ignore("incompatible_ternary")
		await _run_case(case_name, _Job.NO_ROW, [] if needed == 0 else misfit)
		return
	var kept: int = _record.owned.size()
	var rows: Variant = _Rows.of(_suite, case_name)
	if rows is not Array or rows.is_empty():
		await _run_case(case_name, _Job.NO_ROW, "The case's 'rows' must be an array of one row or more")
		return
	_report.rows_found(case_name, rows.size())
	for row: int in rows.size():
		await _run_case(case_name, row, _Rows.fit(rows[row], method, rows))
	_record.release(kept)


# The arguments are an array, or a sentence on why there can be none.
func _run_case(case_name: String, row: int, arguments: Variant) -> void:
	if _stage.poisoned or not _job.wants_row(case_name, row):
		return
	_report.case_started(case_name, row)
	_hook = {}
	_place = {"file": _job.cases[case_name]["file"], "line": _job.cases[case_name]["line"]}
	_case_id = "%s:%s%s" % [_job.path, case_name, "" if row == _Job.NO_ROW else ":%d" % row]
	_failures = 0
	if _suite_failed:
		_record.skip("the suite's before() failed")
	elif not _suite_skipped:
		_record.skipped = false
		if arguments is String:
			_fail("invalid-test", arguments)
		else:
			await _play(case_name, arguments)
	var skipped: bool = _record.skipped and _failures == 0
	var reason: String = _record.skip_reason if skipped else ""
	if not _suite_failed and not _stage.poisoned and (_abandoned or not is_instance_valid(_suite)):
		await _close_suite()
		if not _stage.poisoned:
			await _open_suite()
	_report.case_finished("skipped" if skipped else "passed" if _failures == 0 else "failed", reason)


func _play(case_name: String, arguments: Array) -> void:
	await _stage.enter(_job.path, true)
	var kept: int = _record.owned.size()
	var children: Array[Node] = _suite.get_children()
	_record.case_name = case_name
	await _call("before_each")
	if _failures == 0 and not _record.skipped:
		await _call(case_name, arguments)
	_record.drop_ui()
	await _call("after_each")
	_record.drop_ui()
	if is_instance_valid(_suite):
		_record.owned.append_array(_suite.get_children().filter(func(child: Node) -> bool: return child not in children))
	_record.release(kept)
	await _leave_stage(true)


func _leave_stage(is_case: bool) -> void:
	_report.limit(0.0)
	for fault: String in await _stage.leave(is_case):
		_fail("state", fault)


func _call(function: String, arguments: Array = []) -> void:
	if not is_instance_valid(_suite):
		return
	_record.timeout = _timeout
	_started = _now()
	_send_limit()
	var returned: Array[bool] = []
	_functions.append_array([function].map(_start.bind(arguments, returned)))
	while returned.is_empty() and not _record.halted() and is_instance_valid(_suite) and _seconds_left() > 0.0:
		await _tree.process_frame
	if not is_instance_valid(_suite):
		_fail("state", "%s() freed its own suite" % function)
	elif _record.halted():
		pass
	elif _seconds_left() <= 0.0:
		_abandoned = _abandoned or returned.is_empty()
		var limit: String = str(_record.timeout * _multiplier).trim_suffix(".0")
		_fail("timeout", "%s() did not end within %s s%s" % [function, limit, _record.waiting_for()])
	elif _record.waiting_for() != "":
		_fail("invalid-test", "%s() ended%s. Put await before each step" % [function, _record.waiting_for()])


func _start(function: String, arguments: Array, returned: Array[bool]) -> void:
	await _suite.callv(function, arguments)
	returned.append(true)


func _seconds_left() -> float:
	return _record.timeout * _multiplier - (_now() - _started) / 1e6


# Counts the time that was skipped as well.
func _now() -> int:
	return Time.get_ticks_usec() + _report.clock.skipped_usec()


# A function that never gives the frame back can be stopped only from outside.
func _send_limit() -> void:
	_report.limit(_record.timeout * _multiplier)


func _on_failed(failure: Dictionary) -> void:
	_fail("assertion", failure["message"], failure)


func _on_covered(guard: String, entry: String) -> void:
	_report.registered(guard, entry, [_case_id if _hook.is_empty() else _job.path])


func _fail(kind: String, message: String, more: Dictionary = {}) -> void:
	_failures += 1
	if _failures == 1 and _adapter.setup["layer"] == "player" and is_instance_valid(_suite):
		_record.picture_failure(_suite)
	_report.found(kind, message, more.merged(_place).merged(_hook))
