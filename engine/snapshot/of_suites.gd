extends RefCounted
## The snapshots of suites. Each case or row owns its own, and those that it leaves alone are stale.

const _Job := preload("../job.gd")
const _Snapshots := preload("snapshots.gd")

var all: _Snapshots

var _owner: String
var _lane_folder: String
var _suite: String
var _case_failed: bool = false
# The suite's files that no case has asked for yet.
var _untaken: Array[String] = []


func _init(setup: Dictionary) -> void:
	all = _Snapshots.new(setup["flags"].has("update-snapshots"))
	_lane_folder = setup["folder"]
	all.taken.connect(_on_taken)
	all.failed.connect(_on_failed)


func job_started(job: _Job) -> void:
	_suite = job.path
	_untaken.clear()
	var folder: String = _Snapshots.folder_of(_suite)
	if DirAccess.dir_exists_absolute(folder):
		_list(folder, "txt")
		for renderer: String in DirAccess.get_directories_at(folder):
			_list(folder.path_join(renderer), "png")
	_name_stale(func(owner: String) -> bool: return not job.cases.has(owner.get_slice("-", 0)))


func rows_found(case_name: String, count: int) -> void:
	_name_stale(func(owner: String) -> bool: return owner == case_name or (owner.begins_with(case_name + "-") and owner.get_slice("-", 1).to_int() >= count))


func case_started(case_name: String, row: int) -> void:
	_case_failed = false
	_owner = case_name if row == _Job.NO_ROW else "%s-%d" % [case_name, row]
	all.begin(_suite, _owner, _lane_folder)


## A case that did not pass may have stopped short of its snapshots.
func case_finished(passed: bool) -> void:
	all.end()
	if passed and not _case_failed:
		_name_stale(func(owner: String) -> bool: return owner == _owner or owner.begins_with(_owner + "-"))


func _list(folder: String, extension: String) -> void:
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension() == extension:
			_untaken.append(folder.path_join(file))


# One renderer's picture stands for those of the others.
func _on_taken(path: String) -> void:
	_untaken.assign(_untaken.filter(func(other: String) -> bool: return other.get_file() != path.get_file()))


func _on_failed(_failure: Dictionary) -> void:
	_case_failed = true


func _name_stale(is_stale_owner: Callable) -> void:
	for path: String in _untaken.duplicate():
		if is_stale_owner.call(path.get_file().get_basename().get_slice(_Snapshots.NAME_MARK, 0)):
			_untaken.erase(path)
			all.noted.emit("Stale snapshot, which nothing takes: " + path.trim_prefix("res://"))
