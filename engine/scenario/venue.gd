extends RefCounted
## The tree and its window, set up for one scenario and then put back as they were for the next.

const _Printing := preload("../scene/printing.gd")
const _TreeState := preload("../tree_state.gd")

const _OPTIONS: Dictionary[String, Array] = {
	"step_timeout": [TYPE_INT, TYPE_FLOAT],
	"settle_frames": [TYPE_INT],
	"window_size": [TYPE_VECTOR2I],
	"scale": [TYPE_INT, TYPE_FLOAT],
}

var _root: Window
var _state: _TreeState
var _autoloads: Array[Node]
var _size: Vector2i
var _scale: float


func _init(tree: SceneTree) -> void:
	_root = tree.root
	_state = _TreeState.new(tree)
	_autoloads = _root.get_children()
	_size = _root.size
	_scale = _root.content_scale_factor


## Applies a client's options, and answers what is wrong with them, if anything.
func arrange(options: Dictionary) -> String:
	for name: String in options:
		if not _OPTIONS.has(name):
			return "client_options() has '%s', which is none of %s" % [name, ", ".join(_OPTIONS.keys())]
		if typeof(options[name]) not in _OPTIONS[name]:
			return "in client_options(), %s must be a %s" % [name, type_string(_OPTIONS[name].back())]
	_root.size = options.get("window_size", _root.size)
	_root.content_scale_factor = options.get("scale", _scale)
	return ""


func clear() -> void:
	_Printing.check()
	_state.restore()
	var children: Array[Node] = _root.get_children()
	children.reverse()
	for child: Variant in children:
		if is_instance_valid(child) and child not in _autoloads:
			# It may be running the function that led here, so it cannot be freed at once.
			_root.remove_child(child)
			child.queue_free()
	_root.size = _size
	_root.content_scale_factor = _scale
