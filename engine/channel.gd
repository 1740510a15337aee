extends RefCounted
## The link to Umpire. Events go out in the engine's own output. Orders come as numbered files, which
## leaves standard input to the game.

const _LONGEST_PAUSE_USEC: int = 2000

var _secret: String = OS.get_environment("UMPIRE_SECRET")
var _folder: String = OS.get_environment("UMPIRE_ORDERS")
var _counts: Dictionary[String, int] = {}


func _init() -> void:
	OS.unset_environment("UMPIRE_SECRET")
	OS.unset_environment("UMPIRE_ORDERS")


## Sends on stderr, which is never buffered, so that an error falls between the events around it.
func send(event: String, fields: Dictionary = {}) -> void:
	fields["event"] = event
	var was_printing: bool = Engine.print_error_messages
	Engine.print_error_messages = true
	printerr(_secret + _without_controls(JSON.stringify(fields, "", false)))
	Engine.print_error_messages = was_printing


## Blocks, with no frames running, until Umpire sends its next order.
func receive() -> Dictionary:
	return _next("order")


## Sends an event, and blocks until Umpire answers it.
func ask(event: String) -> Dictionary:
	send(event)
	return _next("answer")


func _next(kind: String) -> Dictionary:
	_counts[kind] = _counts.get(kind, 0) + 1
	var path: String = _folder.path_join("%s-%d" % [kind, _counts[kind]])
	var pause: int = 50
	while not FileAccess.file_exists(path):
		if not DirAccess.dir_exists_absolute(_folder):
			# Umpire is gone.
			OS.kill(OS.get_process_id())
		OS.delay_usec(pause)
		pause = mini(pause + 25, _LONGEST_PAUSE_USEC)
	return JSON.parse_string(FileAccess.get_file_as_string(path))


# Godot writes a vertical tab as \v, which JSON does not have.
static func _without_controls(json: String) -> String:
	if not json.contains("\\v"):
		return json
	return json.replace("\\\\", "\\u005c").replace("\\v", "\\u000b")
