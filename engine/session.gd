extends RefCounted
## One engine's working life: start the framework, run batches until told to stop, and quit.

const _Adapter := preload("adapter.gd")
const _Channel := preload("channel.gd")
const _Clock := preload("clock.gd")
const _FramePace := preload("frame_pace.gd")
const _Hits := preload("coverage/hits.gd")
const _Job := preload("job.gd")
const _Report := preload("report.gd")
const _Sound := preload("sound.gd")
const _Spare := preload("spare.gd")
const _Standstill := preload("standstill.gd")
const _Swap := preload("script_swap.gd")
const _Together := preload("together.gd")
const _TreeState := preload("tree_state.gd")
const _Warnings := preload("warnings.gd")

## The next suite would have given a stray timer its time to fire.
const _STRAY_TIMER_SECONDS: float = 3.0

var _tree: SceneTree
var _channel: _Channel = _Channel.new()
var _clock: _Clock
var _report: _Report
var _adapter: _Adapter
var _sound: _Sound
var _spare: _Spare
var _swap: _Swap
var _tree_keeper: RefCounted
var _frame_pace: _FramePace
# Or each would be freed with its job, and what it uses compiled again for the next.
var _scripts: Dictionary[String, Resource] = {}


func _init(tree: SceneTree) -> void:
	_tree = tree
	var setup: Dictionary = _channel.receive()
	if setup.has("spare"):
		_spare = _Spare.new(tree, setup)
		setup = _channel.receive()
		_spare.wake(setup)
	if setup.has("probes"):
		_Hits.begin(_channel, setup["probes"])
	_swap = _Swap.new(setup["swaps"]["scripts"], setup["swaps"]["built_in"])
	_clock = _Clock.new(tree, setup, _channel, _swap)
	_report = _Report.new(_channel, _clock, setup)
	_sound = _Sound.new(tree)
	var adapter: GDScript = _Warnings.load_without(setup["adapter"])
	if adapter != null and adapter.can_instantiate():
		_adapter = adapter.new(tree, _report, setup)


func run() -> void:
	_swap.finish()
	_Hits.send_unswapped(_swap.missed)
	_clock.start()
	await _tree.process_frame
	_report.keep_printing()
	_channel.send("booted", {"rate": _clock.ordinary_rate()})
	if _adapter == null:
		_report.found("framework", "The test framework does not load, or does not work as Umpire assumes")
	elif await _adapter.start(_suites_for_hooks()):
		var multiplier: float = float(_adapter.setup["flags"].get("test-timeout-multiplier", "1"))
		if _adapter.restores_the_tree():
			_tree_keeper = _TreeState.new(_tree)
		else:
			_tree_keeper = _Standstill.new(_tree, _report, multiplier)
			if DisplayServer.get_name() != "headless" and not _adapter.setup.has("clock"):
				_frame_pace = _FramePace.new(_tree)
		_report.orphans.ignore(Node.get_orphan_node_ids())
		await _work()
		await _adapter.finish()
	await _sound.hush()
	# A test that asked to quit takes the engine with it here at the latest.
	await _tree.process_frame
	_report.keep_printing()
	_channel.send("stopped")
	_tree.quit()


func close() -> void:
	_Hits.send()
	_report.orphans.free_reported()
	Engine.print_error_messages = true
	Engine.print_to_stdout = true


func _work() -> void:
	while true:
		var order: Dictionary = _channel.receive()
		if order.has("stop"):
			_Standstill.set_going(_tree)
			await _clock.let_pass(_tree, _STRAY_TIMER_SECONDS if order["stop"] == "early" else _adapter.last_wait())
			return
		for fields: Dictionary in order["jobs"]:
			var job: _Job = _Job.new(fields)
			_load(fields["load"])
			await _run(job)
			if job.needs_new_engine:
				return


func _suites_for_hooks() -> Array[_Job]:
	var suites: Array[_Job] = []
	if _adapter.has_hooks():
		var answer: Dictionary = _channel.ask("which-suites")
		for fields: Dictionary in answer["jobs"]:
			suites.append(_Job.new(fields))
		_load(answer["load"])
	return suites


func _load(suites: Array) -> void:
	var paths: Array = suites.filter(func(path: String) -> bool: return not _scripts.has(path))
	if paths.is_empty():
		return
	_channel.send("loading")
	var batch: GDScript = _Together.preloading(paths)
	_adapter.compile(batch.reload)
	for path: String in paths:
		_scripts[path] = _adapter.compile(load.bind(path))
	_print_why_scripts_do_not_compile()
	_channel.send("loaded")


func _run(job: _Job) -> void:
	_report.job_started(job)
	var suite: GDScript = _adapter.compile(load.bind(job.path))
	_scripts[job.path] = suite
	if suite != null and suite.can_instantiate():
		await _adapter.run(suite, job)
	else:
		_print_why_scripts_do_not_compile()
		_report.found("load", "The suite does not compile", {"file": job.path})
	_report.keep_printing()
	_tree_keeper.call(&"restore")
	await _report.orphans.settle(_tree)
	_report.job_finished(job)


# Godot prints a script's own errors only while it compiles that very script.
func _print_why_scripts_do_not_compile() -> void:
	for path: String in _channel.ask("which-scripts")["paths"]:
		var script: GDScript = _adapter.compile(load.bind(path))
		if script != null and not script.can_instantiate() and not script.is_abstract():
			_adapter.compile(script.reload.bind(true))
