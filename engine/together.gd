extends RefCounted
## A script that is loaded alone has all that it uses parsed again for it, which for a suite takes
## ten times as long. One script that preloads many shares that work.


## Not yet compiled. Its constants are the scripts, named _0, _1 and so on.
static func preloading(paths: Array) -> GDScript:
	var lines: PackedStringArray = ['@warning_ignore_start("untyped_declaration", "inferred_declaration")']
	for index: int in paths.size():
		lines.append("const _%d = preload(%s)" % [index, JSON.stringify(paths[index])])
	var holder: GDScript = GDScript.new()
	holder.source_code = "\n".join(lines)
	return holder
