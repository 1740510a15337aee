extends RefCounted
## One role's working life: take the hub's commands each frame, and answer them.

const _Coverage := preload("../coverage/whole_process.gd")
const _Hits := preload("../coverage/hits.gd")
const _KilledPeers := preload("killed_peers.gd")
const _Link := preload("link.gd")
const _Performer := preload("performer.gd")
const _Printing := preload("../scene/printing.gd")
const _Sound := preload("../sound.gd")

const _PULSE_MSEC: int = 500

var _tree: SceneTree
var _coverage: _Coverage
var _link: _Link
var _sound: _Sound
var _printing: _Printing
var _performer: _Performer
var _command: Dictionary = {}
var _failed_checks: int = 0
var _last_pulse: int = 0


func _init(tree: SceneTree) -> void:
	_tree = tree
	_coverage = _Coverage.new(tree)
	_sound = _Sound.new(tree)
	_printing = _Printing.new(tree)


func run() -> void:
	await _tree.process_frame
	var role: String = OS.get_environment("UMPIRE_ROLE")
	_link = _Link.new(role)
	_performer = _Performer.new(_tree, role)
	_performer.failed.connect(_on_failed)
	_performer.reported.connect(_link.send)
	_tree.process_frame.connect(_on_frame)


func close() -> void:
	_Hits.send()


func _on_frame() -> void:
	for command: Dictionary in _link.receive():
		match command["type"]:
			"store":
				_performer.store(command["key"], command["value"])
			"killed":
				_KilledPeers.hasten(_tree, command["ports"])
			"quit":
				_quit()
			_:
				_perform(command)
	if Time.get_ticks_msec() - _last_pulse >= _PULSE_MSEC:
		_last_pulse = Time.get_ticks_msec()
		_link.send({"type": "alive", "waiting": _performer.waiting_for()})


func _perform(command: Dictionary) -> void:
	_command = command
	_failed_checks = 0
	var value: Variant = await _performer.perform(command)
	# A function cannot be stopped, so one that was given up on may still come back.
	if is_same(command, _command):
		_answer({"type": "done", "value": value, "failed_checks": _failed_checks})


func _on_failed(failure: Dictionary) -> void:
	if not failure.get("fatal", false):
		_failed_checks += 1
		_link.send({"type": "check"}.merged(failure))
	elif not _command.is_empty():
		_answer({"type": "failed"}.merged(failure))
		# The function goes on with a null, and its errors would only hide their cause.
		_Printing.mute_for_this_frame()


func _answer(fields: Dictionary) -> void:
	_Printing.check()
	_Hits.send()
	if _command.has("mark"):
		printerr(_command["mark"])
	fields["id"] = int(_command["id"])
	_command = {}
	_link.send(fields)


func _quit() -> void:
	_tree.process_frame.disconnect(_on_frame)
	await _sound.hush()
	_tree.quit()
