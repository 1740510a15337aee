extends RefCounted
## What a probed script calls. It preloads nothing, as Godot parses it again for each such script.


## Follows a condition that was false, and leaves it so.
static func not_taken(probe: int) -> bool:
	Engine.get_meta(&"umpire_hits")[probe] = 1
	return false
