extends RefCounted
## Carries out the hub's commands. It knows nothing of the other roles.

## A check has failed, or with "fatal" the command has.
signal failed(failure: Dictionary)
## A message for the hub.
signal reported(message: Dictionary)

const _Json := preload("json.gd")
const _Snapshots := preload("../snapshot/snapshots.gd")
const _Venue := preload("venue.gd")

const _BUILDER: String = "res://addons/umpire/scenario/umpire_scenario_builder.gd"
const _MOST_VALUE_BYTES: int = 16_000_000

var _tree: SceneTree
var _role: String
var _venue: _Venue
var _snapshots: _Snapshots = _Snapshots.new(OS.get_environment("UMPIRE_UPDATE_SNAPSHOTS") == "true")
# These come from the game's own copy of the addon, which is not there when this script compiles.
var _scenario: Node
var _stage: RefCounted
var _builder: RefCounted
var _commands: int = 0
var _awaited: String = ""
var _pictured: bool = false
# Godot reports false leaks when scripts are freed before the end.
var _scripts: Array[Script] = []


func _init(tree: SceneTree, role: String) -> void:
	_tree = tree
	_role = role
	_venue = _Venue.new(tree)
	_snapshots.failed.connect(failed.emit)
	_snapshots.attached.connect(_on_captured)
	_snapshots.taken.connect(_tell.bind("snapshot", "path"))
	_snapshots.noted.connect(_tell.bind("note", "text"))


## Answers the command's value.
func perform(command: Dictionary) -> Variant:
	_commands += 1
	_awaited = ""
	# An abort follows the command that failed, which may have taken the picture.
	_pictured = _pictured and command["type"] == "abort"
	if _stage != null:
		_stage.drop_ui()
	match command["type"]:
		"load":
			return _load(command["scenario"])
		"prepare":
			await _prepare(command)
		"host":
			await _scenario.host_game(int(command["port"]))
		"join":
			return await _join(command["address"], int(command["port"]))
		"admit":
			await _admit(command["role"], str_to_var(command["value"]))
		"run":
			await _run(int(command["segment"]))
		"read":
			return await _read(int(command["segment"]))
		"abort":
			_picture_failure()
		"leave":
			await _leave()
		_:
			_stop("this library does not know the command " + command["type"])
	return null


func store(key: String, value: String) -> void:
	_stage.fetched[key] = str_to_var(value)


func waiting_for() -> String:
	var step: String = "" if _stage == null else _stage.step()
	return _awaited if step.is_empty() else "the step: " + step


func _load(path: String) -> Variant:
	_dismiss()
	var script: GDScript = load(path)
	if script == null or not script.can_instantiate():
		return _stop("the script does not load")
	_scripts.append(script)
	_scenario = script.new()
	_stage = _scenario._umpire
	_stage.role = _role
	_stage.failed.connect(_on_failed)
	_stage.noted.connect(_tell.bind("log", "text"))
	_stage.captured.connect(_on_captured)
	_scenario.name = "UmpireScenario"
	_tree.root.add_child(_scenario)
	_builder = load(_BUILDER).new()
	_scenario.define(_builder)
	return _carried({
		"clients": _stage.constant(_scenario, "CLIENTS", ["A"]),
		"timeout": _stage.constant(_scenario, "TIMEOUT", null),
		"segments": _builder.segments,
	})


func _prepare(command: Dictionary) -> void:
	_stage.screenshot_folder = command["folder"]
	_snapshots.begin(_scripts.back().resource_path, _role.uri_encode(), command["folder"])
	_stage.time_scale = command["time_scale"]
	if _role != _stage.SERVER:
		_stage.options = _scenario.client_options()
	# Making the steps gives a headless root its size.
	_stage.ui(_scenario)
	var problem: String = _venue.arrange(_stage.options)
	if problem.is_empty():
		await _scenario.start_game()
	else:
		_stop(problem)


func _join(address: String, port: int) -> String:
	await _scenario.join_game(address, port)
	await _until("the client to join", func() -> bool: return _scenario.own_id() != null)
	return var_to_str(_scenario.own_id())


func _admit(client: String, id: Variant) -> void:
	_stage.ids[client] = id
	await _until("the player of " + client, func() -> bool: return _scenario.find_player(id) != null)


func _run(index: int) -> void:
	var segment: Dictionary = _builder.segments[index]
	var command: int = _commands
	match segment["kind"]:
		"server-settle":
			for _tick: int in segment["settings"]["ticks"]:
				await _tree.physics_frame
		"server-wait":
			await _until(segment["name"], _code(index))
		_:
			await _code(index).call()
	if command == _commands:
		_snapshots.refuse_unawaited()
	if command == _commands and not _stage.step().is_empty():
		_stop("the step \"%s\" was not awaited. Put await before each step" % _stage.step())


func _read(index: int) -> Variant:
	var value: Variant = await _code(index).call()
	var json: Variant = _carried(value)
	if json == null or not _builder.segments[index]["kind"].begins_with("fetch"):
		return json
	# Only Godot reads a fetched value, so it travels in the form that keeps ints and vectors.
	return _carried(var_to_str(value))


func _leave() -> void:
	await _scenario.leave_game()
	_dismiss()


func _dismiss() -> void:
	_snapshots.end()
	_venue.clear()
	_scenario = null
	_stage = null
	_builder = null


func _code(index: int) -> Callable:
	return _builder.code[index][0 if _role == _stage.SERVER else 1]


func _until(what: String, condition: Callable) -> void:
	var command: int = _commands
	_awaited = what
	while command == _commands and not await condition.call():
		await _tree.process_frame


func _carried(value: Variant) -> Variant:
	var json: _Json = _Json.new()
	var text: String = json.write(value)
	if not json.problem.is_empty():
		return _stop(json.problem)
	if text.to_utf8_buffer().size() > _MOST_VALUE_BYTES:
		return _stop("the value is over 16 MB as JSON")
	return _Json.Written.new(text)


func _picture_failure() -> void:
	if not _pictured and _stage != null and _role != _stage.SERVER and _stage.screenshot_folder.is_absolute_path():
		_stage.picture_failure(_scenario)


func _stop(message: String) -> Variant:
	_on_failed({"message": message, "fatal": true})
	return null


func _on_failed(failure: Dictionary) -> void:
	if failure.get("fatal", false):
		_commands += 1
	else:
		_picture_failure()
	failed.emit(failure)


func _tell(text: String, type: String, field: String) -> void:
	reported.emit({"type": type, field: text})


func _on_captured(title: String, path: String) -> void:
	_pictured = _pictured or title == "failure"
	reported.emit({"type": "screenshot", "title": title, "path": path})
