extends RefCounted
## Tells Umpire what happens in a job. Whatever is found belongs to the case that started last.

const _Channel := preload("channel.gd")
const _Clock := preload("clock.gd")
const _Hits := preload("coverage/hits.gd")
const _Job := preload("job.gd")
const _Orphans := preload("orphans.gd")
const _Snapshots := preload("snapshot/of_suites.gd")

# An event must fit on one line of the engine's output.
const _LONGEST_TEXT: int = 20000

var orphans: _Orphans = _Orphans.new()
var clock: _Clock
var cases_begun: int = 0

var _channel: _Channel
var _seed: String
var _snapshots: _Snapshots
var _job_started: int
var _case_started: int


func _init(channel: _Channel, p_clock: _Clock, setup: Dictionary) -> void:
	_seed = setup["flags"].get("seed", "")
	_channel = channel
	clock = p_clock
	_snapshots = _Snapshots.new(setup)
	_snapshots.all.failed.connect(_on_snapshot_failed)
	_snapshots.all.attached.connect(attached)
	_snapshots.all.noted.connect(noted)


func job_started(job: _Job) -> void:
	_channel.send("job-started", {"job": job.number})
	_job_started = Time.get_ticks_usec()
	orphans.pass_to({"hook": "before"})
	_snapshots.job_started(job)
	clock.job_started(job.fields)


func rows_found(case_name: String, count: int) -> void:
	_channel.send("rows-found", {"name": case_name, "count": count})
	_snapshots.rows_found(case_name, count)


func case_started(case_name: String, row: int = _Job.NO_ROW) -> void:
	keep_printing()
	_Hits.send()
	cases_begun += 1
	clock.stretch_ended()
	orphans.pass_to({"case": case_name, "row": row})
	_channel.send("case-started", {"name": case_name, "row": row})
	_snapshots.case_started(case_name, row)
	if not _seed.is_empty():
		seed(hash([_seed, case_name, row]))
	_case_started = Time.get_ticks_usec()
	clock.case_started()


## The status is "passed", "failed" or "skipped", and the note says why it was skipped.
func case_finished(status: String, note: String = "") -> void:
	keep_printing()
	_Hits.send()
	clock.case_finished()
	_snapshots.case_finished(status == "passed")
	_channel.send("case-finished", {"status": status, "seconds": _seconds_since(_case_started), "note": note.left(_LONGEST_TEXT)})
	orphans.pass_to({"hook": "after"})


## The kind is one of a finding's, such as "assertion". More may hold "file", "line", "detail",
## "expected" with "actual", and for another owner "hook", or "case" with "row".
func found(kind: String, message: String, more: Dictionary = {}) -> void:
	var fields: Dictionary = more.merged({"kind": kind, "message": message}, true)
	for key: String in fields:
		if fields[key] is String and fields[key].length() > _LONGEST_TEXT:
			fields[key] = fields[key].left(_LONGEST_TEXT) + "…"
	_channel.send("found", fields)


## The case has dealt with one error or warning of this text, so it needs no declaration.
func handled(text: String) -> void:
	_channel.send("handled", {"text": text.get_slice("\n", 0).left(_LONGEST_TEXT)})


## Has Umpire end the engine if the case or hook is still running after this long.
func limit(seconds: float) -> void:
	_channel.send("limit", {"seconds": seconds})


func noted(text: String) -> void:
	_channel.send("noted", {"text": text.left(_LONGEST_TEXT)})


func attached(title: String, absolute_path: String) -> void:
	_channel.send("attached", {"title": title, "path": absolute_path})


func registered(guard: String, entry: String, covered_by: PackedStringArray) -> void:
	_channel.send("registered", {"guard": guard, "entry": entry, "covered_by": Array(covered_by)})


## Switches printing back on, so that what follows cannot hide its errors.
func keep_printing() -> void:
	Engine.print_to_stdout = true
	if not Engine.print_error_messages:
		Engine.print_error_messages = true
		found("undeclared-warning", "Engine.print_error_messages was left off, which hid any error since it was switched")


func job_finished(job: _Job) -> void:
	_Hits.send()
	for orphan: Dictionary in orphans.take():
		found("orphan", orphan["message"], orphan)
	_channel.send("clock-used", clock.job_finished())
	_channel.send("job-finished", {"seconds": _seconds_since(_job_started), "cut_short": job.needs_new_engine})


func _on_snapshot_failed(failure: Dictionary) -> void:
	found(failure["kind"], failure["message"], failure)


static func _seconds_since(ticks: int) -> float:
	return (Time.get_ticks_usec() - ticks) / 1e6
