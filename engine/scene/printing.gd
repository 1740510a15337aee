extends RefCounted
## Keeps the engine printing, for as long as something holds this. An error that Godot does not print
## is lost to every logger too, so finding error printing switched off is itself an error.
##
## A scene loads this under the project's own warning levels, which it leaves as they are.

static var _muted: bool = false


func _init(tree: SceneTree) -> void:
	# A project's settings may switch these off, and nothing of the game has run yet.
	Engine.print_to_stdout = true
	Engine.print_error_messages = true
	for frame: Signal in [tree.process_frame, tree.physics_frame]:
		var _error: int = frame.connect(check)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		check()


static func check() -> void:
	Engine.print_to_stdout = true
	var hidden: bool = not Engine.print_error_messages and not _muted
	_muted = false
	Engine.print_error_messages = true
	if hidden:
		push_error("Engine.print_error_messages was switched off, which hides errors")


## For the runner, once a test has failed.
static func mute_for_this_frame() -> void:
	_muted = true
	Engine.print_error_messages = false
	check.call_deferred()
