extends RefCounted
## Compiles the worker's own scripts whatever warnings the project treats as errors.

const _WARNINGS_ON: String = "debug/gdscript/warnings/enable"


## No script of the game's or a framework's may be loaded meanwhile, as it could note the setting.
static func load_without(path: String) -> GDScript:
	var were_on: bool = ProjectSettings.get_setting(_WARNINGS_ON)
	_switch(false)
	var script: GDScript = load(path)
	_switch(were_on)
	return script


static func _switch(on: bool) -> void:
	ProjectSettings.set_setting(_WARNINGS_ON, on)
	# The parser reads its settings again only on this signal, which otherwise waits for a frame.
	ProjectSettings.settings_changed.emit()
