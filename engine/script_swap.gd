extends ResourceFormatLoader
## Puts the rewritten scripts in place of the files', in memory.
##
## Nothing is compiled here. Godot's script cache keeps a script that is preloaded by a script with
## no path, uncompiled, so its source is changed there and it compiles once, if it is ever loaded.
## A script that is built into a scene is made just before its scene loads, which then reuses it.

const _Together := preload("together.gd")

## The files that could not be swapped. Time must not be skipped once one has been loaded.
var missed: PackedStringArray = []

var _built_in: Dictionary
var _kept: Array[GDScript] = []
## On an engine that would hand out the uncompiled scripts, they are swapped once they are loaded.
var _late: Dictionary = {}


## Scripts holds each file's changed lines as [index, old, new]; built_in each scene's sources.
func _init(scripts: Dictionary, built_in: Dictionary) -> void:
	_built_in = built_in
	if not built_in.is_empty():
		ResourceLoader.add_resource_format_loader(self, true)
	if scripts.is_empty() or not _can_hold_uncompiled():
		_late = scripts
		return
	# A broken script is the business of whichever test loads it.
	Engine.print_error_messages = false
	var held: Dictionary = _uncompiled(scripts.keys())
	if held.is_empty():
		for path: String in scripts:
			held.merge(_uncompiled([path]))
	Engine.print_error_messages = true
	for path: String in scripts:
		if not held.has(path) or not _change(held[path], scripts[path]):
			missed.append(path)


## Runs once the autoloads' names are known, which a script needs in order to compile.
func finish() -> void:
	for path: String in _late:
		Engine.print_error_messages = false
		var script: GDScript = load(path)
		if script == null or not _change(script, _late[path]) or script.reload(true) != OK:
			missed.append(path)
		Engine.print_error_messages = true


func _recognize_path(path: String, _type: StringName) -> bool:
	return _built_in.has(path)


func _load(path: String, _original_path: String, _use_sub_threads: bool, _cache_mode: int) -> Variant:
	var sources: Dictionary = _built_in[path]
	for id: String in sources:
		if not ResourceLoader.has_cached(id):
			var script: GDScript = GDScript.new()
			script.take_over_path(id)
			script.source_code = sources[id]
			_kept.append(script)
			script.reload()
	# Godot's own loader comes next.
	return ERR_FILE_UNRECOGNIZED


func _can_hold_uncompiled() -> bool:
	var probe: String = (get_script() as Script).resource_path.get_base_dir().path_join("import_one_thread.gd")
	var held: Dictionary = _uncompiled([probe])
	return held.has(probe) and not held[probe].can_instantiate() and not ResourceLoader.has_cached(probe)


func _uncompiled(paths: Array) -> Dictionary:
	var holder: GDScript = _Together.preloading(paths)
	holder.set_path_cache("")
	var held: Dictionary = {}
	if holder.reload() == OK:
		var constants: Dictionary = holder.get_script_constant_map()
		for index: int in paths.size():
			held[paths[index]] = constants["_%d" % index]
	return held


func _change(script: GDScript, changes: Array) -> bool:
	var lines: PackedStringArray = script.source_code.split("\n")
	for change: Array in changes:
		var index: int = int(change[0])
		if index >= lines.size() or not lines[index].contains(change[1]):
			return false
		lines[index] = lines[index].replace(change[1], change[2])
	script.source_code = "\n".join(lines)
	_kept.append(script)
	return true
