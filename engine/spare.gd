extends RefCounted
## Compiles the framework while the engine waits for a file to be saved, and none of the game.

const _Swap := preload("script_swap.gd")
const _Warnings := preload("warnings.gd")

var _framework: Dictionary = {}
var _swap: _Swap
var _adapter: RefCounted


func _init(tree: SceneTree, setup: Dictionary) -> void:
	if setup.has("clock"):
		for path: String in setup["swaps"]["scripts"]:
			if path.begins_with(setup["spare"]):
				_framework[path] = setup["swaps"]["scripts"][path]
		_swap = _Swap.new(_framework, {})
	_adapter = _Warnings.load_without(setup["adapter"]).new(tree, null, setup)


## Takes what is already done out of the run's set-up. Ends the engine if it holds a stale file.
func wake(setup: Dictionary) -> void:
	var changed: Array = setup["changed"]
	if changed.any(ResourceLoader.has_cached):
		OS.kill(OS.get_process_id())
	OS.set_environment("UMPIRE_SCREENSHOTS", setup["folder"])
	if _swap != null:
		_swap.finish()
		for path: String in _framework:
			if not _swap.missed.has(path):
				setup["swaps"]["scripts"].erase(path)
