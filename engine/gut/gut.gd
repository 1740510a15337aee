extends "res://addons/gut/gut.gd"
## GUT's runner, made to run suite after suite as one run and to say where each case and row begins.
## Its own members start with umpire_, so that no GUT version has them. It has the file name of
## GUT's runner, which GUT prints.

signal umpire_batch_ended

const UmpireJob := preload("../job.gd")
const UmpireReport := preload("../report.gd")

const UMPIRE_COMPARISON: String = r"(?s)^\[(.*)\] expected to equal \[(.*?)\]:(?:\s+(.*))?$"

var umpire_report: UmpireReport
## What GUT waits after its last suite. A batch is not the last, so the session waits in its place.
var umpire_last_wait: float = 0.0

var _umpire_job: UmpireJob
var _umpire_started: bool = false
var _umpire_case: String
var _umpire_row_awaited: bool = false
var _umpire_suite: Node
var _umpire_prefix: String
# Whose a failure is, when it is not the running case's: a hook's, or a case's that has returned.
var _umpire_owner: Dictionary = {}


func umpire_start() -> bool:
	if "_time_to_wait_for_final_queue_free" in self:
		umpire_last_wait = get("_time_to_wait_for_final_queue_free")
		set("_time_to_wait_for_final_queue_free", 0.0)
	if not _init_run():
		umpire_report.found("framework", "GUT's pre-run or post-run script is missing, or does not extend GutHookScript")
		return false
	var hook: Object = await _run_hook_script(get_pre_run_script_instance())
	if hook != null and hook.should_abort():
		umpire_report.found("framework", "GUT's pre-run script aborted the run")
		return false
	umpire_report.clock.overran.connect(_umpire_hasten_deadline)
	_umpire_started = true
	return true


func umpire_run(indexes: Array[int], job: UmpireJob) -> void:
	_umpire_job = job
	_test_the_scripts(indexes)
	await umpire_batch_ended
	# GUT 9.4 keeps each suite outside the tree until the run ends.
	umpire_report.orphans.ignore(_test_script_objects.filter(is_instance_valid).map(func(suite: Object) -> int: return suite.get_instance_id()))
	# The run has started once, however many suites follow.
	for connection: Dictionary in start_run.get_connections():
		start_run.disconnect(connection["callable"])


func umpire_finish() -> void:
	_umpire_started = false
	_should_print_summary = false
	await super._end_run()
	var hook: Object = get_post_run_script_instance()
	if hook != null and hook.get_exit_code() != null and hook.get_exit_code() != 0:
		umpire_report.found("framework", "GUT's post-run script set the exit code %d" % hook.get_exit_code())


func umpire_prefix(collected_script: Variant) -> String:
	var inner: Variant = collected_script.inner_class_name
	return "" if inner == null or inner == "" else "%s." % inner


func _init_run() -> Variant:
	return true if _umpire_started else super()


func _run_hook_script(hook: Variant) -> Variant:
	return hook if _umpire_started else await super(hook)


func _end_run() -> void:
	umpire_batch_ended.emit()


func _should_skip_script(test_script: Variant, collected_script: Variant) -> Variant:
	var skips: bool = await super(test_script, collected_script)
	if skips:
		for test: Object in collected_script.tests:
			umpire_report.case_started(umpire_prefix(collected_script) + test.name)
			umpire_report.case_finished("skipped", collected_script.skip_reason)
	return skips


func _call_before_all(test_script: Variant, collected_script: Variant) -> void:
	_umpire_suite = test_script
	_umpire_prefix = umpire_prefix(collected_script)
	_umpire_owner = {"hook": "before"}
	await super(test_script, collected_script)


func _call_after_all(test_script: Variant, collected_script: Variant) -> void:
	_umpire_owner = {"hook": "after"}
	await super(test_script, collected_script)


# Told as it happens, so that one which comes after its test has returned counts too.
func _fail(text: Variant = "") -> void:
	super(text)
	var message: String = str(text).strip_edges()
	var more: Dictionary = _umpire_place().merged(_umpire_owner)
	var comparison: RegExMatch = RegEx.create_from_string(UMPIRE_COMPARISON).search(message)
	if comparison != null and not comparison.get_string(2).contains("] +/- ["):
		more.merge({"actual": comparison.get_string(1), "expected": comparison.get_string(2)})
		message = comparison.get_string(3) if not comparison.get_string(3).is_empty() else "The values are not equal"
	umpire_report.found("assertion", message.trim_suffix(":") if not message.is_empty() else "%s() failed" % more["assertion"], more)


func _run_test(test_script: Variant, test_name: Variant, row: Variant = UmpireJob.NO_ROW) -> void:
	var test: Object = _current_test
	_umpire_case = _umpire_prefix + test_name
	if test.arg_count == 1:
		row = _umpire_next_row(0 if _parameter_handler == null else _parameter_handler.get_call_count())
		if _parameter_handler != null and not _umpire_seek(row):
			return
		_umpire_row_awaited = _parameter_handler == null
		set_meta(&"umpire_row", row)
	var passes: int = test.pass_texts.size()
	var failures: int = test.fail_texts.size()
	var pendings: int = test.pending_texts.size()

	umpire_report.case_started(_umpire_case, row)
	_umpire_owner = {}
	# GUT 9.4 takes no row, and later versions only file errors under it.
	await super(test_script, test_name)
	_umpire_tell_handled()
	if _umpire_row_awaited:
		_umpire_row_awaited = false
		# run_x_times makes its rows without a call to p().
		umpire_report.rows_found(_umpire_case, 1 if _parameter_handler == null else _parameter_handler.get_parameter_count())
		if _parameter_handler == null:
			umpire_report.found("invalid-test", "The case has a parameter, but its default does not call use_parameters")
		else:
			_umpire_seek(row + 1)
	_umpire_owner = {"case": _umpire_case, "row": row}
	if test.fail_texts.size() > failures:
		umpire_report.case_finished("failed")
	elif test.pending_texts.size() > pendings:
		umpire_report.case_finished("skipped", ("pending: %s" % test.pending_texts[-1]).trim_suffix(": "))
	elif test.pass_texts.size() > passes:
		umpire_report.case_finished("passed")
	else:
		umpire_report.case_finished("skipped", "risky: it asserted nothing")


# use_parameters calls this between making the list of rows and taking the first: the only moment
# at which a run can start from another row.
func p(text: Variant, level: Variant = 0) -> void:
	if _umpire_row_awaited and _parameter_handler != null and _parameter_handler._params != null:
		_umpire_row_awaited = false
		umpire_report.rows_found(_umpire_case, _parameter_handler.get_parameter_count())
		if not _umpire_seek(get_meta(&"umpire_row")):
			umpire_report.found("missing-case", "The case has no such row")
			_parameter_handler._call_count -= 1
	super(text, level)


func _umpire_next_row(from: int) -> int:
	var case: Dictionary = _umpire_job.cases[_umpire_case]
	var candidates: Array = case["rows"].filter(func(row: float) -> bool: return row >= from)
	if case["from"] != UmpireJob.NO_ROW:
		candidates.append(maxi(from, case["from"]))
	return 1 << 30 if candidates.is_empty() else candidates.min()


func _umpire_seek(row: int) -> bool:
	_parameter_handler._call_count = mini(row, _parameter_handler.get_parameter_count())
	return not _parameter_handler.is_done()


func _umpire_tell_handled() -> void:
	if not "error_tracker" in self:
		return
	var errors: Dictionary = get("error_tracker").errors.items
	for of_test: Array in errors.values():
		for error: Object in of_test:
			if error.handled:
				umpire_report.handled(error.code if error.rationale.is_empty() else error.rationale)
	# GUT's keys leave out the folder, so one file's error would fail another of the same name.
	errors.clear()


## The line of the case that is failing, or else the nearest outside GUT, and the assertion that it called.
func _umpire_place() -> Dictionary:
	var place: Dictionary = {"assertion": "The assertion"}
	for frame: Dictionary in get_stack():
		var source: String = frame["source"]
		if source.begins_with("res://addons/gut/"):
			if not place.has("file"):
				place["assertion"] = frame["function"]
		elif source.begins_with("res://") and (not place.has("file") or (_current_test != null and frame["function"] == _current_test.name)):
			place.merge({"file": source, "line": frame["line"]}, true)
	return place


# In real time a slow frame counts against the wait for a signal or a condition.
func _umpire_hasten_deadline(seconds: float) -> void:
	var awaiter: Variant = _umpire_suite.get("_awaiter") if is_instance_valid(_umpire_suite) else null
	if is_instance_valid(awaiter) and (awaiter.get("_signal_to_wait_on") != null or awaiter.get("_predicate_method") != null):
		awaiter._elapsed_time += seconds * Engine.time_scale
