extends "../adapter.gd"
## Runs GUT 9 with no window of its own, one suite after another on one runner.

const _Mouse := preload("mouse.gd")
const _Warnings := preload("../warnings.gd")

const _FOLDER: String = "res://addons/gut/"

var _main_class: GDScript
var _loader: GDScript
var _utils: GDScript
var _config: Object
var _gut: Node
var _holder: Node2D


func _init(p_tree: SceneTree, p_report: Report, p_setup: Dictionary) -> void:
	super(p_tree, p_report, p_setup)
	if ResourceLoader.exists(_FOLDER + "gut_loader.gd"):
		_loader = load(_FOLDER + "gut_loader.gd")
	_utils = load(_FOLDER + "utils.gd")
	var script: Script = get_script()
	_main_class = _Warnings.load_without(script.resource_path.get_base_dir().path_join("gut.gd"))


func has_hooks() -> bool:
	if not _main_class.can_instantiate():
		return false
	_config = load(_FOLDER + "gut_config.gd").new()
	_config.load_options(setup["gut_config"])
	return ["pre_run_script", "post_run_script"].any(func(key: String) -> bool: return _config.options.get(key) != null and _config.options[key] != "")


func start(suites: Array[Job]) -> bool:
	_holder = Node2D.new()
	_holder.name = "GutRunner"
	tree.root.add_child(_holder)
	if not _main_class.can_instantiate():
		report.found("framework", "GUT does not load, or its runner is not one that Umpire knows")
		return false
	# As GUT's own runner does when it is ready.
	if "WarningsManager" in _utils:
		_utils.WarningsManager.apply_warnings_dictionary(_utils.warnings_at_start)
	if _loader != null and _loader.has_method("restore_ignore_addons"):
		_loader.restore_ignore_addons()
	_gut = _main_class.new()
	_gut.umpire_report = report
	_gut.add_children_to = _holder
	_gut.logger.disable_printer("gui", true)
	_holder.add_child(_gut)
	# Umpire does the finding, the selecting and the reporting.
	var paths: Array = suites.map(func(suite: Job) -> String: return suite.path)
	_config.options.merge({"dirs": [], "tests": paths, "selected": "", "inner_class": "", "unit_test_name": "", "junit_xml_file": "", "ignore_pause": true, "disable_colors": true}, true)
	_config.apply_options(_gut)
	if "error_tracker" in _gut:
		_gut.error_tracker.register_logger(_gut.error_tracker)
	return await _gut.umpire_start()


func last_wait() -> float:
	return _gut.umpire_last_wait


func compile(loader: Callable) -> Variant:
	if not "WarningsManager" in _utils:
		return loader.call()
	var before: Dictionary = {}
	for key: String in _utils.warnings_when_loading_test_scripts:
		before[key] = ProjectSettings.get_setting("debug/gdscript/warnings/" + key)
	_utils.WarningsManager.apply_warnings_dictionary(_utils.warnings_when_loading_test_scripts)
	var result: Variant = loader.call()
	_utils.WarningsManager.apply_warnings_dictionary(before)
	return result


func run(suite: GDScript, job: Job) -> void:
	var collected: Array = _gut.get_test_collector().scripts
	# GUT will not add a path twice, and a suite that is dealt out in shares can come back.
	collected.assign(collected.filter(func(script: Object) -> bool: return script.path != job.path))
	var first: int = collected.size()
	_gut.add_script(job.path)
	var indexes: Array[int] = []
	for index: int in range(first, collected.size()):
		var script: Object = collected[index]
		var prefix: String = _gut.umpire_prefix(script)
		audit(script.load_script(), job, prefix)
		# GUT lists an overridden case once for each script that declares it.
		var tests: Dictionary = {}
		for test: Object in script.tests:
			if job.wants(prefix + test.name):
				tests.get_or_add(test.name, test)
		if not tests.is_empty() or (script.tests.is_empty() and index == first):
			script.tests = tests.values()
			indexes.append(index)
	if not indexes.is_empty():
		var mouse: _Mouse = _Mouse.new()
		mouse.enter(tree.root, suite)
		await _gut.umpire_run(indexes, job)
		mouse.leave()


func finish() -> void:
	await _gut.umpire_finish()
	if "error_tracker" in _gut:
		_gut.error_tracker.deregister_logger(_gut.error_tracker)
	await tree.process_frame
