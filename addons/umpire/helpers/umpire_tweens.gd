class_name UmpireTweens
extends RefCounted
## Moves tweens on without waiting for them.

const _FRAME_SECONDS: float = 1.0 / 60.0


static func running(tree: SceneTree) -> Array[Tween]:
	return tree.get_processed_tweens().filter(
		func(tween: Tween) -> bool: return tween.is_valid() and tween.is_running()
	)


## Moves every running tween on by this long, at once.
static func step(tree: SceneTree, seconds: float) -> void:
	for tween: Tween in running(tree):
		# An earlier tween's callback may have killed it.
		if tween.is_valid():
			var _unfinished: bool = tween.custom_step(seconds)


## As [method step] with a frame's time added, which reaches a callback at the very end of a tween.
## Await it, and what the tweens deferred or freed is done as well.
static func past(tree: SceneTree, seconds: float) -> void:
	step(tree, seconds + _FRAME_SECONDS)
	await tree.process_frame
