# Each line of code says whether it runs, and then whether each of its branches is taken.
class_name Forms
extends RefCounted

signal went

var plain: int = 1
var health: int = 3:
	get:
		return health # ran
	set(value):
		health = value # missed
var inline: int:
	get: return 7 # ran
var named: int: get = _named
var held: Callable = func() -> int: return 2 # ran


class Inner:
	static func twice(value: int) -> int:
		return 2 * value # ran


func _named() -> int:
	"""Not a line of code."""
	return 1 # missed


func conditions(value: int) -> int:
	if value < 0: # ran 01
		return -1 # missed
	elif value == 0: pass # ran 01
	elif ( # ran 10
			value > 5) and \
			plain == 1:
		return 5 # ran
	else:
		return 1 # missed
	return 0 # missed


func loops() -> int:
	var sum: int = 0; var unused_turns: int = 0 # ran
	for item: int in [1, 2]: # ran
		if item == 1: continue # ran 11
		sum += item # ran
	while sum > 100: # ran 01
		sum -= 1 # missed
	while true: # ran 1
		break # ran
	for nothing: int in 0: sum += nothing # ran
	return sum + unused_turns # ran


func arms(value: Variant) -> String:
	match value: # ran 0100
		0, 1:
			return "small" # missed
		{"key": var inner} when inner == 2: return "pair" # ran
		[]:
			pass # missed
		_:
			return "other" # missed
	return "none" # missed


func lambdas() -> Array:
	@warning_ignore("integer_division")
	var half: int = 3 / 2 # ran
	var never: Callable = func() -> void: # ran
		plain = 0 # missed
	var kept: Array = [1, 2].filter(func(item: int) -> bool: # ran
		if item > half: # ran 11
			return true # ran
		return false) # ran
	var table: Dictionary = { # ran
		"a": func() -> int: return 1, # missed
		"b": never,
	}
	return kept.map(func(item: int) -> int: return item + table.size()) # ran


func waits() -> void:
	var began: int = Time.get_ticks_msec() # ran
	await went # ran
	if Time.get_ticks_msec() >= began: # ran 10
		plain = 2 # ran
	await went # ran
	plain = 3 # missed


func ignored() -> void: # coverage: ignore
	plain = 4


func partly_ignored() -> void:
	if plain == 99: # coverage: ignore
		plain = 5
	plain = 6 # ran
