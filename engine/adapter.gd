extends RefCounted
## Drives one test framework. An engine has one adapter, made before any autoload exists.

const Job := preload("job.gd")
const Report := preload("report.gd")

var tree: SceneTree
var report: Report
## What the suite driver sent first: "layer", "folder" (for screenshots), "flags" and more.
var setup: Dictionary


func _init(p_tree: SceneTree, p_report: Report, p_setup: Dictionary) -> void:
	tree = p_tree
	report = p_report
	setup = p_setup


## Whether the project has hooks that may look at the run's suites.
func has_hooks() -> bool:
	return false


## Prepares the framework, after the first frame. Before it answers false, it reports why. If it
## has hooks, it is given a job for each suite of the run, in whichever engine that will be.
func start(_suites: Array[Job]) -> bool:
	return true


## The seconds that the framework's own command line lets pass after its last suite.
func last_wait() -> float:
	return 0.0


## Whether the framework itself puts the tree back after each suite.
func restores_the_tree() -> bool:
	return false


## Calls the loader with the warning levels that the framework loads suites under.
func compile(loader: Callable) -> Variant:
	return loader.call()


## Runs the job's cases, telling the report when each starts and finishes.
func run(_suite: GDScript, _job: Job) -> void:
	pass


func finish() -> void:
	pass


## Reports each test function of the script that the plan does not have.
func audit(script: GDScript, job: Job, prefix: String = "") -> void:
	for method: Dictionary in script.get_script_method_list():
		var function: String = method["name"]
		if function.begins_with("test_") and not job.cases.has(prefix + function):
			report.found("unplanned-case", "%s%s is a case that Umpire did not plan" % [prefix, function], {"file": job.path})
