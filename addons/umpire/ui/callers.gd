extends RefCounted
## Holds the functions that wait for a UI step, in case they never go on.
##
## Godot releases a waiting function's variables only if something holds the function when its object
## is freed. So keep this for longer than the suite.

## Steps that have halted. Their own functions hold them, so they would never be freed.
var halted: Object

var _functions: Dictionary[Object, bool] = {}


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and halted != null:
		halted.set_script(null)


## Takes the functions that await this, those that await them, and so on.
func hold(awaited: Signal) -> void:
	for connection: Dictionary in awaited.get_connections():
		var resume: Callable = connection["callable"]
		_functions[resume.get_object()] = true
		hold(Signal(resume.get_object(), &"completed"))


## Only a function's first wait leads to its caller, and an earlier step may have seen that one.
func hold_outer() -> void:
	for function: Object in _functions.keys():
		hold(Signal(function, &"completed"))
