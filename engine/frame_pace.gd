extends RefCounted
## Keeps a window's frames at least as long as a headless engine's. A virtual display has no refresh to wait for,
## and a suite that counts frames expects physics ticks to pass meanwhile.

var _last_frame: int = 0


func _init(tree: SceneTree) -> void:
	tree.process_frame.connect(_on_frame)


func _on_frame() -> void:
	var early: int = _last_frame + OS.low_processor_usage_mode_sleep_usec - Time.get_ticks_usec()
	if early > 0:
		OS.delay_usec(early)
	_last_frame = Time.get_ticks_usec()
