extends RefCounted
## Turns gdUnit4's reports, which are BBCode, into findings.

const _Report := preload("../report.gd")

# gdUnit4 skips these cases, and exits 0.
const _MISWRITTEN: Array[String] = ["Unknown test case argument", "must be declared before", "does not match the expected", "must be an Array"]
const _MARKUP: String = r"\[/?(?:b|u|i|color|bgcolor|right|table|cell)(?:[= ][^\]]*)?\]"
const _COMPARISON: String = r"(?s)^(Expecting[^\n]*:)\s+(.*?)\s+but was\s+(.*?)(\n\nDifferences found:.*)?$"
const _OWN_FRAMES: String = r"\n\s*at res://addons/gdUnit4/src/core/(?:execution/|_TestCase).*"
# Within the actual string, red stands for what only the expected one has.
const _ONLY_EXPECTED: String = r"(?s)\[bgcolor=#ff0000\w\w\].*?\[/bgcolor\]"


static func finish_case(report: _Report, event: Object, file: String) -> void:
	if event.is_skipped():
		var reason: String = "" if event.reports().is_empty() else _plain(event.reports()[0].message()).get_slice("Reason:", 1).strip_edges()
		reason = reason.trim_prefix("'").trim_suffix("'").strip_edges()
		if _MISWRITTEN.any(reason.contains):
			report.found("invalid-test", reason)
		report.case_finished("skipped", reason)
		return
	# The project has switched gdUnit4's retries on, and so takes such a pass.
	if event.is_flaky() and event.is_success():
		report.noted("Flaky: %s passed only on a retry." % event.test_name())
		report.case_finished("passed", "flaky: it passed only on a retry")
		return
	var failed: bool = tell_failures(report, event, file)
	report.case_finished("failed" if failed or event.is_failed() or event.is_error() else "passed")


## Answers whether there were any.
static func tell_failures(report: _Report, event: Object, file: String) -> bool:
	var any: bool = false
	for entry: Object in event.reports():
		if entry.is_failure() or entry.is_error():
			any = true
			_tell(report, entry, file)
	return any


static func _tell(report: _Report, entry: Object, file: String) -> void:
	var more: Dictionary = {"file": file, "line": entry.line_number()}
	var trace: Object = entry.stack_trace() if entry.has_method("stack_trace") else null
	if trace != null and not trace.get_frames().is_empty() and trace.get_frames()[0]._source.begins_with("res://"):
		more = {"file": trace.get_frames()[0]._source, "line": trace.get_frames()[0]._line}
	var message: String = _plain(RegEx.create_from_string(_ONLY_EXPECTED).sub(entry.message(), "", true))
	message = RegEx.create_from_string(_OWN_FRAMES).sub(message, "", true)
	var comparison: RegExMatch = RegEx.create_from_string(_COMPARISON).search(message)
	if comparison != null and comparison.get_string(1) == "Expecting:":
		more["expected"] = comparison.get_string(2)
		more["actual"] = comparison.get_string(3)
		message = "The values are not equal"
	report.found("timeout" if entry.type() == entry.INTERUPTED else "assertion", message, more)


static func _plain(bbcode: String) -> String:
	return RegEx.create_from_string(_MARKUP).sub(bbcode, "", true).replace("[lb]", "[").strip_edges()
