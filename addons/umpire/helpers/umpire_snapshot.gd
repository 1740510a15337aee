class_name UmpireSnapshot
extends RefCounted
## Compares a value or a picture with a file beside the test, in any suite or scenario.
## [code]umpire test --update-snapshots[/code] writes the files.

@warning_ignore_start("return_value_discarded", "unsafe_call_argument", "unsafe_method_access")

const _Caller = preload("../internal/caller.gd")
const _Capture = preload("../ui/capture.gd")

const _HOST: StringName = &"umpire_snapshots"
const _OPTIONS: Dictionary = {"of": null, "mask": [], "tolerance": 0.01, "pixels": 0}


## Pass [code]self[/code] as the test. A case with several snapshots gives each a name.
static func assert_value(test: Node, value: Variant, name: String = "", decimals: int = 5) -> bool:
	var host: Object = _host(test)
	return host == null or _counted(test, host.check_value(value, name, decimals, _Caller.find()))


## Await it. The options are [code]of[/code] (a control, a selector, a viewport, a texture or an
## image, in place of the window), [code]mask[/code] (controls, selectors and rectangles to leave
## out), [code]tolerance[/code] (how far a colour channel may be off, from 0 to 1) and
## [code]pixels[/code] (how many may be further off).
static func assert_picture(test: Node, name: String = "", options: Dictionary = {}) -> bool:
	var host: Object = _host(test)
	if host == null:
		return true
	var place: Dictionary = _Caller.find()
	var problem: String = _problem(options)
	if not problem.is_empty():
		return host.refuse(problem, place)
	var tree: SceneTree = Engine.get_main_loop()
	var ticket: int = host.expect_picture(place)
	# Containers place their children, and controls redraw, at the end of a frame.
	for _frame: int in 2:
		await tree.process_frame
	if not host.is_due(ticket):
		return false
	var all: Dictionary = options.merged(_OPTIONS)
	var capture: _Capture = _Capture.new(tree.root, all["of"] if options.has("of") else tree.root, all["mask"])
	if not capture.problem.is_empty():
		return host.refuse("The picture cannot be taken: " + capture.problem, place)
	return _counted(test, host.check_picture(capture.image, name, capture.masks, all["tolerance"], all["pixels"], place))


static func _problem(options: Dictionary) -> String:
	for option: Variant in options:
		if not _OPTIONS.has(option):
			return "A picture has no option '%s'. It has %s" % [option, ", ".join(_OPTIONS.keys())]
	var all: Dictionary = options.merged(_OPTIONS)
	if all["mask"] is not Array:
		return "A picture's mask must be an array of controls, selectors and rectangles"
	if typeof(all["tolerance"]) not in [TYPE_INT, TYPE_FLOAT] or all["tolerance"] < 0 or all["tolerance"] >= 1:
		return "A picture's tolerance must be a number from 0 to below 1"
	if all["pixels"] is not int or all["pixels"] < 0:
		return "A picture's pixels must be a whole number from 0"
	if DisplayServer.get_name() == "headless":
		return "A picture needs an engine that draws. Set UMPIRE_NEEDS_WINDOW in a suite, or UMPIRE_WINDOWED in a scenario, whose server never draws"
	return ""


static func _host(test: Node) -> Object:
	if Engine.has_meta(_HOST):
		return instance_from_id(Engine.get_meta(_HOST))
	var why: String = "Snapshots are checked only in the suites and scenarios that umpire test runs"
	if test.has_method(&"pending"):
		test.pending(why)
	else:
		push_warning(why)
	return null


# GUT skips a case that asserted nothing.
static func _counted(test: Variant, matches: bool) -> bool:
	if is_instance_valid(test) and test.has_method(&"pass_test"):
		test.pass_test("the snapshot was checked")
	return matches
