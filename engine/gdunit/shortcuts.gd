extends RefCounted
## Spares gdUnit4 work whose result is known beforehand, and hears what assert_error asserts. Each edit is made in memory, before its
## script compiles, and only in a version that has this very text.

const _Swap := preload("../script_swap.gd")

const _ORPHANS: String = "Engine.get_main_loop().root.get_orphan_node_ids()"
const _DESCRIPTOR: String = "res://addons/gdUnit4/src/core/parse/GdFunctionDescriptor.gd"
const _EDITS: Dictionary[String, Dictionary] = {
	"res://addons/gdUnit4/src/core/GdUnitTestSuiteScanner.gd": {
		"function_descriptors := _script_parser.get_function_descriptors(script, test_names)":
			"function_descriptors: Array[GdFunctionDescriptor] = []; function_descriptors.assign(load({self}).describe(_script_parser, script, test_names))",
	},
	"res://addons/gdUnit4/src/asserts/GdUnitGodotErrorAssertImpl.gd": {
		"GdObjects.equals(entry._message, error):": "GdObjects.equals(entry._message, error) and load({self}).asserted(entry._message):",
	},
	# Listing orphans walks every object, and counting them does not.
	"res://addons/gdUnit4/src/monitor/GdUnitOrphanNodesMonitor.gd": {
		_ORPHANS: _ORPHANS + " if Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT) != 0 else Array([], TYPE_INT, &'', null)",
	},
}

static var report: RefCounted


## The edits last as long as what this answers is kept.
static func install() -> RefCounted:
	var own_path: String = JSON.stringify(new().get_script().resource_path)
	var scripts: Dictionary = {}
	for path: String in _EDITS:
		var source: String = FileAccess.get_file_as_string(path)
		for old: String in _EDITS[path]:
			if source.contains(old):
				scripts.get_or_add(path, []).append([source.count("\n", 0, source.find(old)), old, _EDITS[path][old].format({"self": own_path})])
	return _Swap.new(scripts, {})


static func asserted(message: String) -> bool:
	if report != null:
		report.handled(message)
	return true


## gdUnit4 parses a suite's text for the default values of its cases' arguments. Most have none.
static func describe(parser: Object, suite: GDScript, names: PackedStringArray) -> Array:
	var descriptor: GDScript = load(_DESCRIPTOR)
	var descriptors: Dictionary[String, Object] = {}
	for method: Dictionary in suite.get_script_method_list():
		var function: String = method["name"]
		if names.has(function) and not descriptors.has(function):
			if not method["args"].is_empty():
				return parser.get_function_descriptors(suite, names)
			descriptors[function] = descriptor.extract_from(method, false)
	return descriptors.values()
