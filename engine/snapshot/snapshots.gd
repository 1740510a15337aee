extends RefCounted
## Checks what UmpireSnapshot takes against the files beside the test, or writes those files. Each
## file is one owner's, a case's or a role's, so no engine reads what another writes.

## Holds kind, message, file and line, and may hold expected, actual and detail.
signal failed(failure: Dictionary)
signal attached(title: String, path: String)
signal noted(text: String)
## The owner has asked for this file, so it is not stale.
signal taken(path: String)

const _Picture := preload("picture.gd")
const _Text := preload("text.gd")

const NAME_MARK: String = "--"

const _HINT: String = "umpire test --update-snapshots writes it."
const _META: StringName = &"umpire_snapshots"

var _updates: bool
var _folder: String = ""
var _owner: String = ""
var _evidence: String
# Whether each file that the owner has asked for held what it took.
var _taken: Dictionary[String, bool] = {}
var _tickets: int = 0
var _awaited: Dictionary[int, Dictionary] = {}


func _init(updates: bool) -> void:
	_updates = updates
	# An id, since the engine's metadata outlives every script.
	Engine.set_meta(_META, get_instance_id())


static func folder_of(script_path: String) -> String:
	return script_path.get_basename() + ".snapshots"


## What is taken from here on is this owner's. Pictures for the reports go in the evidence folder.
func begin(script_path: String, owner: String, evidence: String) -> void:
	_folder = folder_of(script_path)
	_owner = owner
	_evidence = evidence
	_taken.clear()
	_awaited.clear()


func end() -> void:
	refuse_unawaited()
	_owner = ""


func refuse_unawaited() -> void:
	for place: Dictionary in _awaited.values():
		refuse("The picture was not awaited, so it checked nothing. Put await before it", place)
	_awaited.clear()


func refuse(message: String, place: Dictionary) -> bool:
	failed.emit({"kind": "invalid-test", "message": message}.merged(place))
	return false


## A picture will be taken once the frame is drawn. Answers a ticket for is_due.
func expect_picture(place: Dictionary) -> int:
	_tickets += 1
	_awaited[_tickets] = place
	return _tickets


## Whether the owner that asked is still running.
func is_due(ticket: int) -> bool:
	return _awaited.erase(ticket)


func check_value(value: Variant, name: String, decimals: int, place: Dictionary) -> bool:
	if not _may_take(name, place):
		return false
	var path: String = _folder.path_join(_stem(name) + ".txt")
	var actual: String = _Text.of(value, decimals)
	var failure: Dictionary = {"message": "is missing", "detail": actual}
	if FileAccess.file_exists(path):
		failure = _Text.compare(FileAccess.get_file_as_string(path), actual)
	return _settle(path, (actual + "\n").to_utf8_buffer, failure, place)


func check_picture(actual: Image, name: String, masks: Array[Rect2i], tolerance: float, pixels: int, place: Dictionary) -> bool:
	if not _may_take(name, place):
		return false
	var file: String = _stem(name) + ".png"
	var path: String = _folder.path_join(_Picture.renderer()).path_join(file)
	_Picture.mask(actual, masks)
	var failure: Dictionary = {"message": "is missing", "pictures": {"actual": actual}}
	if FileAccess.file_exists(path):
		failure = _Picture.compare(FileAccess.get_file_as_bytes(path), actual, masks, tolerance, pixels)
	elif DirAccess.dir_exists_absolute(_folder):
		var has_it: Callable = func(renderer: String) -> bool: return FileAccess.file_exists(_folder.path_join(renderer).path_join(file))
		var others: Array = Array(DirAccess.get_directories_at(_folder)).filter(has_it)
		if not others.is_empty():
			failure["detail"] = "A picture is compared only with one from the same renderer. There is one from: " + ", ".join(others)
	return _settle(path, actual.save_png_to_buffer, failure, place)


func _may_take(name: String, place: Dictionary) -> bool:
	if _owner.is_empty():
		return refuse("A snapshot belongs to a case, so a suite's own hook cannot take one", place)
	if RegEx.create_from_string(r"\A[\p{L}\p{N}_ -]{0,80}\z").search(name) == null:
		return refuse("A snapshot cannot be named '%s'. Use up to 80 letters, digits, spaces, _ and -" % name.c_escape(), place)
	return true


# In lower case, so that two names are one file on every system or on none.
func _stem(name: String) -> String:
	return _owner if name.is_empty() else _owner + NAME_MARK + name.to_lower().replace(" ", "-")


# The failure is empty for a match, and its message completes "The snapshot ...".
func _settle(path: String, content: Callable, failure: Dictionary, place: Dictionary) -> bool:
	var again: bool = _taken.has(path)
	_taken.get_or_add(path, _updates or failure.is_empty())
	taken.emit(path)
	if _updates and not again:
		return _update(path, content, not failure.is_empty(), place)
	if failure.is_empty():
		return true
	var pictures: Dictionary = failure.get("pictures", {})
	failure.erase("pictures")
	for side: String in pictures:
		_attach(path.get_file().get_basename(), side, pictures[side])
	var hint: String = "It was taken before in this test: give each snapshot its own name." if again and _taken[path] else _HINT
	failure["message"] = "The snapshot %s %s. %s" % [path.trim_prefix("res://"), failure["message"], hint]
	failed.emit(failure.merged({"kind": "assertion"}).merged(place))
	return false


func _update(path: String, content: Callable, differs: bool, place: Dictionary) -> bool:
	# This keeps Godot from importing the pictures, and from exporting any of the folder.
	var ignore: String = _folder.path_join(".gdignore")
	var error: Error = OK if FileAccess.file_exists(ignore) else _write(ignore, PackedByteArray())
	if error == OK and differs:
		error = _write(path, content.call())
		if error == OK:
			noted.emit("Wrote the snapshot " + path.trim_prefix("res://"))
	if error != OK:
		failed.emit({"kind": "assertion", "message": "The snapshot %s cannot be written: %s" % [path.trim_prefix("res://"), error_string(error)]}.merged(place))
	return error == OK


# By way of another name, so that an engine which is ended leaves the old file whole.
func _write(path: String, bytes: PackedByteArray) -> Error:
	var error: Error = DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	if error != OK:
		return error
	var draft: String = path.get_base_dir().path_join(".draft-%d" % OS.get_process_id())
	var file: FileAccess = FileAccess.open(draft, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_buffer(bytes)
	file.close()
	error = DirAccess.rename_absolute(draft, path) if FileAccess.get_size(draft) == bytes.size() else ERR_FILE_CANT_WRITE
	if error != OK:
		DirAccess.remove_absolute(draft)
	return error


func _attach(stem: String, side: String, picture: Image) -> void:
	var copies: int = 1
	var path: String = _evidence.path_join("%s.%s.png" % [stem, side])
	while FileAccess.file_exists(path):
		copies += 1
		path = _evidence.path_join("%s.%d.%s.png" % [stem, copies, side])
	if picture.save_png(path) == OK:
		attached.emit("%s: %s" % [stem, side], path)
