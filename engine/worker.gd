extends SceneTree
## The script that Godot is started with. It loads the rest with warnings off, so only it and what it
## preloads must compile under whatever warning levels the project has set.

const _LoadedScripts = preload("loaded_scripts.gd")

const _Warnings = preload("warnings.gd")

# Godot clears scripts newest first as it exits. Below 4.8 it stops, and reports the rest as leaks,
# if freeing one frees the next. This script is the oldest, so what it holds stays to the end.
static var _kept_to_the_end: Variant

var _session: Object


func _init() -> void:
	# A project can switch these off, which would hide its errors.
	Engine.print_to_stdout = true
	Engine.print_error_messages = true
	var script: Script = get_script()
	var session: GDScript = _Warnings.load_without(script.resource_path.get_base_dir().path_join("session.gd"))
	if session.can_instantiate():
		_session = session.new(self)


func _initialize() -> void:
	if _session == null:
		quit(1)
	else:
		_session.call(&"run")


func _finalize() -> void:
	if _session != null:
		_session.call(&"close")
		_kept_to_the_end = [get_script(), _session.get_script(), _LoadedScripts.within("res://")]
