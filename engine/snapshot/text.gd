extends RefCounted
## Spells a value the same way in every run and on every system, with a line for each member.

const _DEEPEST: int = 64
# A failure's two sides must fit in one event.
const _LONGEST_SIDE: int = 8000
const _LEAD_IN: int = 300
const _NUMBER: String = r"(?<![\w.])-?\d[\d.]*(?:e[-+]?\d+)?"

var _decimals: int
var _numbers: RegEx = RegEx.create_from_string(_NUMBER)
var _within: Array = []
var _spelt: Dictionary[int, bool] = {}
var _objects_entered: int = 0


func _init(decimals: int) -> void:
	_decimals = decimals


static func of(value: Variant, decimals: int) -> String:
	if typeof(value) == TYPE_STRING and value.contains("\n"):
		# A checkout may change line ends, so the value's own carriage returns need a sign.
		return value.replace("\r", "␍")
	return new(decimals)._spell(value, "")


## Empty if the file holds this text, or else a "message" with the "expected" and "actual" texts.
static func compare(file: String, actual: String) -> Dictionary:
	var expected: String = file.replace("\r\n", "\n").trim_suffix("\n")
	if expected == actual:
		return {}
	var shared: int = 0
	while shared < mini(expected.length(), actual.length()) and expected[shared] == actual[shared]:
		shared += 1
	var from: int = 0 if maxi(expected.length(), actual.length()) <= _LONGEST_SIDE else maxi(0, shared - _LEAD_IN)
	var lines: int = maxi(expected.substr(from, _LONGEST_SIDE).count("\n"), 1)
	return {
		"message": "differs from line %d" % (actual.left(shared).count("\n") + 1),
		"expected": _excerpt(expected, from, lines),
		"actual": _excerpt(actual, from, lines),
	}


# Both sides of a long text are cut at the same line, so that the cut is no difference.
static func _excerpt(text: String, from: int, lines: int) -> String:
	var rest: String = text.substr(from)
	if rest.length() > _LONGEST_SIDE:
		rest = "\n".join(rest.split("\n").slice(0, lines)).left(2 * _LONGEST_SIDE) + "…"
	return rest if from == 0 else "…" + rest


func _spell(value: Variant, indent: String) -> String:
	match typeof(value):
		TYPE_NIL, TYPE_BOOL, TYPE_INT:
			return var_to_str(value)
		TYPE_FLOAT:
			return _number(value)
		TYPE_STRING, TYPE_STRING_NAME:
			return "\"%s\"" % str(value).json_escape()
		TYPE_NODE_PATH:
			return "^" + _spell(str(value), indent)
		TYPE_RID:
			return "RID"
		TYPE_CALLABLE:
			return "Callable"
		TYPE_SIGNAL:
			return "Signal(%s)" % value.get_name()
		TYPE_OBJECT:
			return _object(value, indent) if is_instance_valid(value) else "null"
	if typeof(value) < TYPE_RID:
		return _compound(value)
	if _within.size() >= _DEEPEST or _within.any(func(outer: Variant) -> bool: return is_same(outer, value)):
		return "..."
	_within.append(value)
	var text: String = _dictionary(value, indent) if value is Dictionary else _list(value, indent)
	_within.pop_back()
	return text


func _number(value: float) -> String:
	var text: String = String.num(value, _decimals)
	return text.trim_prefix("-") if is_finite(value) and text.to_float() == 0.0 else text


# A vector, a colour, a transform and the like.
func _compound(value: Variant) -> String:
	var text: String = var_to_str(value)
	var found: Array[RegExMatch] = _numbers.search_all(text)
	found.reverse()
	for number: RegExMatch in found:
		text = text.left(number.get_start()) + _number(number.get_string().to_float()).trim_suffix(".0") + text.substr(number.get_end())
	return text


func _list(list: Variant, indent: String) -> String:
	var members: PackedStringArray = []
	for member: Variant in list:
		members.append(_spell(member, indent + "  "))
	return _block("[%s]", members, indent)


func _dictionary(dictionary: Dictionary, indent: String) -> String:
	var entries: Array[Array] = []
	for key: Variant in dictionary:
		var spelt: String = new(_decimals)._spell(key, indent + "  ")
		var is_number: bool = typeof(key) in [TYPE_INT, TYPE_FLOAT]
		entries.append([[0, float(key), spelt] if is_number else [1, 0.0, spelt], dictionary[key]])
	entries.sort_custom(func(a: Array, b: Array) -> bool: return a[0] < b[0])
	var members: PackedStringArray = []
	for entry: Array in entries:
		members.append("%s: %s" % [entry[0][2], _spell(entry[1], indent + "  ")])
	return _block("{%s}", members, indent)


func _object(object: Object, indent: String, is_child: bool = false) -> String:
	var title: String = _title(object)
	# Following what an object merely refers to would spell the whole game.
	var is_file: bool = object is Resource and object.resource_path != "" and not object.resource_path.contains("::")
	if is_file and (_objects_entered > 0 or object.get_script() == null):
		return "%s(%s)" % [title, _spell(object.resource_path, indent)]
	if _spelt.has(object.get_instance_id()) or _objects_entered >= _DEEPEST or (object is Node and _objects_entered > 0 and not is_child):
		return "<%s>" % title
	_spelt[object.get_instance_id()] = true
	_objects_entered += 1
	var members: PackedStringArray = []
	for property: String in _properties(object):
		members.append("%s: %s" % [property, _spell(object.get(property), indent + "  ")])
	if object is Node:
		for child: Node in object.get_children():
			members.append(_object(child, indent + "  ", true))
	_objects_entered -= 1
	return title + " " + _block("{%s}", members, indent)


# A name that Godot made up holds a counter.
static func _title(object: Object) -> String:
	var script: Script = object.get_script()
	var title: String = object.get_class() if script == null or script.get_global_name() == &"" else str(script.get_global_name())
	if object is Node and object.name != &"" and not object.name.begins_with("@"):
		title += " \"%s\"" % object.name
	return title


# Its script's public variables, and those of the engine's properties that a scene file would hold.
static func _properties(object: Object) -> PackedStringArray:
	var names: PackedStringArray = []
	for property: Dictionary in object.get_property_list():
		var name: String = property["name"]
		if name.begins_with("_") or name == "script":
			continue
		if property["usage"] & PROPERTY_USAGE_SCRIPT_VARIABLE:
			names.append(name)
		elif property["usage"] & PROPERTY_USAGE_STORAGE:
			var default: Variant = ClassDB.class_get_property_default_value(object.get_class(), name)
			var value: Variant = object.get(name)
			var is_unset: bool = typeof(value) == TYPE_OBJECT and not is_instance_valid(value)
			if not is_unset and (typeof(value) != typeof(default) or value != default):
				names.append(name)
	names.sort()
	return names


static func _block(brackets: String, members: PackedStringArray, indent: String) -> String:
	if members.is_empty():
		return brackets % ""
	return brackets % ("\n%s  %s,\n%s" % [indent, (",\n  " + indent).join(members), indent])
