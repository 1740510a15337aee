extends RefCounted
## Coverage of a scene or a scenario's role, for as long as something holds this.

const _Channel := preload("../channel.gd")
const _Hits := preload("hits.gd")
const _Swap := preload("../script_swap.gd")

# What a crash can lose.
const _SEND_EVERY_MSEC: int = 500

var _swap: _Swap
var _last_sent: int = 0


## Runs before any autoload is loaded.
func _init(tree: SceneTree) -> void:
	var file: String = OS.get_environment("UMPIRE_PROBES")
	if file.is_empty():
		return
	OS.unset_environment("UMPIRE_PROBES")
	var setup: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(file))
	_Hits.begin(_Channel.new(), setup["probes"])
	_swap = _Swap.new(setup["swaps"]["scripts"], setup["swaps"]["built_in"])
	tree.process_frame.connect(_finish_swapping, CONNECT_ONE_SHOT)
	tree.process_frame.connect(_on_frame)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_Hits.send()


func _finish_swapping() -> void:
	_swap.finish()
	_Hits.send_unswapped(_swap.missed)


func _on_frame() -> void:
	if Time.get_ticks_msec() - _last_sent >= _SEND_EVERY_MSEC:
		_last_sent = Time.get_ticks_msec()
		_Hits.send()
