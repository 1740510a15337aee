class_name UmpireWait
extends RefCounted
## Waits for a test of any framework. Each goes on while the tree is paused.


## Asks [param done] now and on each frame, and answers whether it came true in time.
static func until(tree: SceneTree, done: Callable, most_ms: int = 30000) -> bool:
	var deadline: int = Time.get_ticks_msec() + most_ms
	while done.is_valid():
		if done.call():
			return true
		if Time.get_ticks_msec() >= deadline:
			break
		await tree.process_frame
	return false


## Waits for so many frames in a row with no tween running, and answers whether they came in time.
static func still(tree: SceneTree, most_ms: int = 30000, quiet_frames: int = 3) -> bool:
	var deadline: int = Time.get_ticks_msec() + most_ms
	var quiet: int = 0
	while quiet < quiet_frames:
		if Time.get_ticks_msec() >= deadline:
			return false
		await tree.process_frame
		quiet = quiet + 1 if UmpireTweens.running(tree).is_empty() else 0
	return true


static func frames(tree: SceneTree, count: int = 1) -> void:
	for _frame: int in count:
		await tree.process_frame


static func physics_frames(tree: SceneTree, count: int = 1) -> void:
	for _frame: int in count:
		await tree.physics_frame
