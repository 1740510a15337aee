extends "../adapter.gd"
## Runs gdUnit4 through its own executor, with its console and its reports off.

const _Reports := preload("reports.gd")
const _SettingsSnapshot := preload("settings_snapshot.gd")
const _Shortcuts := preload("shortcuts.gd")
const _Together := preload("../together.gd")

const _ASSERTS: String = "res://addons/gdUnit4/src/asserts/"
const _CORE: String = "res://addons/gdUnit4/src/core/"
const _NEEDED: Array[String] = ["execution/GdUnitTestSuiteExecutor", "hooks/GdUnitTestSessionHookService", "runners/GdUnitTestSession"]
const _RUNNER: StringName = &"GdUnitRunner"
const _UNSAFE_CALLS: String = "debug/gdscript/warnings/unsafe_method_access"

# gdUnit4's classes are loaded by path, so that the snapshot is replaced before they compile.
var _case_class: GDScript
var _event_class: GDScript
var _executor: RefCounted
var _hooks: Object
var _session: RefCounted
var _signals: Object
var _snapshot: GDScript
var _shortcuts: RefCounted
var _framework: GDScript
var _loggers: Array[Logger] = []
var _cases: Dictionary[Object, Object] = {}


func _init(p_tree: SceneTree, p_report: Report, p_setup: Dictionary) -> void:
	super(p_tree, p_report, p_setup)
	# Games look for this to tell that they are being tested.
	if not Engine.has_meta(_RUNNER):
		Engine.set_meta(_RUNNER, Node.new())
	_snapshot = _SettingsSnapshot.install(_CORE + "execution/GdUnitProjectSettingsSnapshot.gd")
	_shortcuts = _Shortcuts.install()
	var paths: Array = _NEEDED.map(func(script: String) -> String: return _CORE + script + ".gd")
	# The executor loads each of these as it is made.
	for file: String in DirAccess.get_files_at(_ASSERTS):
		if file.ends_with("AssertImpl.gd"):
			paths.append(_ASSERTS + file)
	_framework = _Together.preloading(paths)
	if _framework.reload() != OK:
		# Godot prints a script's syntax error only when that script itself is loaded.
		for path: String in paths:
			load(path)
		return
	_executor = _core("execution/GdUnitTestSuiteExecutor").new()
	_case_class = _core("discovery/GdUnitTestCase")
	_event_class = _core("event/GdUnitEvent")


func has_hooks() -> bool:
	return _executor != null and _core("GdUnitSettings").get_session_hooks().keys().any(func(path: String) -> bool: return not path.begins_with(_CORE))


func last_wait() -> float:
	return 0.1


func start(suites: Array[Job]) -> bool:
	# The engine frees it with the tree, as it does gdUnit4's own runner.
	var runner: Node = Engine.get_meta(_RUNNER)
	runner.tree_exited.connect(Engine.remove_meta.bind(_RUNNER))
	tree.root.add_child(runner)
	if setup["makes_reports_folder"]:
		DirAccess.make_dir_absolute("res://reports")
	_Shortcuts.report = report
	if _executor == null:
		report.found("load", "gdUnit4 does not compile")
		return false
	if not _executor.has_method("run_and_wait"):
		report.found("framework", "gdUnit4 has no executor that Umpire knows")
		return false
	_signals = _core("GdUnitSignals").instance()
	_signals.gdunit_event.connect(_on_event)
	_hooks = _project_hooks()
	var cases: Array = Array([], TYPE_OBJECT, &"RefCounted", _case_class)
	for suite: Job in suites:
		for case: Dictionary in suite.cases.values():
			if suite.wants(case["name"]):
				cases.append(_case_class.from(suite.path, case["file"], case["line"], case["name"]))
	_session = _core("runners/GdUnitTestSession").new(cases, "user://reports")
	_signals.gdunit_event.emit(_core("event/GdUnitSessionStart").new())
	_fail_on(await _hooks.execute_startup(_session))
	return true


func compile(loader: Callable) -> Variant:
	var level: Variant = ProjectSettings.get_setting(_UNSAFE_CALLS)
	ProjectSettings.set_setting(_UNSAFE_CALLS, 0)
	var result: Variant = loader.call()
	ProjectSettings.set_setting(_UNSAFE_CALLS, level)
	return result


func run(suite: GDScript, job: Job) -> void:
	audit(suite, job)
	var cases: Array = Array([], TYPE_OBJECT, &"RefCounted", _case_class)
	_cases.clear()
	var discovered: Dictionary[String, bool] = {}
	for case: Object in _discover(suite, job):
		discovered[case.test_name] = true
		if job.wants_row(case.test_name, case.attribute_index):
			# gdUnit4 files an inherited case under the script that declares it.
			case.suite_resource_path = job.path
			cases.append(case)
			_cases[case.guid] = case
	if not cases.is_empty():
		await _executor.run_and_wait(cases)
	for case: Dictionary in job.cases.values():
		if case["parameterised"] and job.wants_row(case["name"], 0) and not discovered.has(case["name"]):
			report.case_started(case["name"])
			report.case_finished("skipped", "it has no rows")
	while not _loggers.is_empty():
		OS.remove_logger(_loggers.pop_back())


func finish() -> void:
	_fail_on(await _hooks.execute_shutdown(_session))
	_signals.gdunit_event.emit(_core("event/GdUnitSessionClose").new())
	_Shortcuts.report = null
	await tree.process_frame
	_core("GdUnitTools").dispose_all()
	await tree.process_frame
	await tree.physics_frame


# gdUnit4's own discovery parses the suite's text, which only rows need.
func _discover(suite: GDScript, job: Job) -> Array[Object]:
	var cases: Array[Object] = []
	var wanted: Array = job.cases.values().filter(func(case: Dictionary) -> bool: return job.wants(case["name"]))
	if not wanted.any(func(case: Dictionary) -> bool: return case["parameterised"]):
		for case: Dictionary in wanted:
			cases.append(_case_class.from(job.path, case["file"], case["line"], case["name"]))
		return cases
	_core("discovery/GdUnitTestDiscoverer").discover_tests(suite, cases.append)
	var rows: Dictionary[String, int] = {}
	for case: Object in cases:
		if case.attribute_index != Job.NO_ROW:
			rows[case.test_name] = case.attribute_index + 1
	for case_name: String in rows:
		report.rows_found(case_name, rows[case_name])
	return cases


# The service's own instance would add the hooks that write HTML and XML reports into the project.
func _project_hooks() -> Object:
	var service: Object = _core("hooks/GdUnitTestSessionHookService").new()
	var enabled: Dictionary = _core("GdUnitSettings").get_session_hooks()
	for path: String in enabled:
		if path.begins_with(_CORE):
			continue
		var loaded: Object = service.load_hook(path)
		_fail_on(loaded if loaded.is_error() else service.register(loaded.value(), enabled[path]))
	service._save_settings = true
	return _core("GdUnitSingleton").instance("GdUnitTestSessionHookService", func() -> Object: return service)


func _on_event(event: Object) -> void:
	match event.type():
		_event_class.TESTCASE_BEFORE:
			# A test of gdUnit4 itself can send events for cases of its own making.
			var case: Object = _cases.get(event.guid())
			if case != null:
				report.case_started(case.test_name, case.attribute_index)
		_event_class.TESTCASE_AFTER:
			var case: Object = _cases.get(event.guid())
			if case != null:
				_tell_unawaited(event)
				_Reports.finish_case(report, event, case.source_file)
		_event_class.TESTSUITE_AFTER:
			if not _cases.is_empty() and event.resource_path() == _cases.values()[0].suite_resource_path:
				_Reports.tell_failures(report, event, event.resource_path())
				_note_logger()


# An assertion that waits has a timer of its own, so one that still runs was never awaited.
func _tell_unawaited(event: Object) -> void:
	for timer: Node in tree.get_nodes_in_group(&"GdUnitTimers"):
		if timer is Timer and not timer.is_stopped() and not timer.has_meta(&"umpire_told"):
			timer.set_meta(&"umpire_told", true)
			var is_assertion: bool = timer.name.begins_with("gdunit_funcassert") \
					or timer.timeout.get_connections().any(func(connection: Dictionary) -> bool: return _is_signal_assertion(connection["callable"]))
			if is_assertion and not event.is_error():
				report.found("invalid-test", "An assertion was still waiting when the case ended, so it checked nothing. Put await before it")


static func _is_signal_assertion(callable: Callable) -> bool:
	var object: Object = callable.get_object()
	return object != null and object.get_script() != null and object.get_script().resource_path.ends_with("GdUnitSignalAssertImpl.gd")


# gdUnit4 adds a logger for each suite and never removes it, so each line would cost more than the last.
func _note_logger() -> void:
	var context: Object = _core("thread/GdUnitThreadManager").get_current_context().get_execution_context()
	if context != null and "_logger" in context.error_monitor:
		_loggers.append(context.error_monitor._logger)


func _fail_on(result: Object) -> void:
	if result.is_error():
		report.found("framework", "A session hook failed: " + result.error_message())


static func _core(script: String) -> GDScript:
	return load(_CORE + script + ".gd")
