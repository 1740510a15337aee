extends RefCounted
## Lets a suite click in a headless engine, whose viewport is 64 pixels wide and never has the mouse in it.

const _SENDS_TO_INPUT: String = r"(Sender\.new|add_receiver)\(\s*Input\s*\)"
const _CLICKS: String = r"\.mouse_(left|right|double|motion|relative)\w*\("

var _root: Window
var _size: Vector2i


## Other suites find the viewport as they would on GUT's command line.
func enter(root: Window, suite: Script) -> void:
	var source: String = ""
	while suite != null and not suite.resource_path.begins_with("res://addons/gut/"):
		source += suite.source_code
		suite = suite.get_base_script()
	if DisplayServer.get_name() != "headless" or not source.contains(".mouse_"):
		return
	if RegEx.create_from_string(_SENDS_TO_INPUT).search(source) and RegEx.create_from_string(_CLICKS).search(source):
		_root = root
		_size = root.size
		var width: int = ProjectSettings.get_setting("display/window/size/viewport_width")
		var height: int = ProjectSettings.get_setting("display/window/size/viewport_height")
		root.size = Vector2i(width, height)
		root.notify_mouse_entered()


func leave() -> void:
	if _root != null:
		_root.notify_mouse_exited()
		_root.size = _size
		_root = null
