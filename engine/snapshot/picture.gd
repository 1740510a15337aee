extends RefCounted
## Compares two pictures, and draws where they differ.

const _MASKED: Color = Color.MAGENTA
const _PNG_START: String = "89504e47"


## What draws here, as a folder's name. Versions are left out, or each update would orphan the pictures.
static func renderer() -> String:
	var adapter: String = RegEx.create_from_string(r"\(.*?\)|/.*").sub(RenderingServer.get_video_adapter_name(), "", true)
	var words: String = " ".join([RenderingServer.get_current_rendering_method(), RenderingServer.get_current_rendering_driver_name(), adapter])
	return RegEx.create_from_string(r"\W+").sub(words.to_lower(), "-", true).trim_suffix("-")


static func mask(picture: Image, masks: Array[Rect2i]) -> void:
	picture.clear_mipmaps()
	picture.convert(Image.FORMAT_RGBA8)
	for region: Rect2i in masks:
		picture.fill_rect(region, _MASKED)


## Empty if they match, or else a "message", and the "pictures" that show it by their titles.
static func compare(png: PackedByteArray, actual: Image, masks: Array[Rect2i], tolerance: float, allowed: int) -> Dictionary:
	var expected: Image = Image.new()
	if png.slice(0, 4).hex_encode() != _PNG_START or expected.load_png_from_buffer(png) != OK:
		return {"message": "is not a PNG", "detail": "If Git LFS holds it, run git lfs pull.", "pictures": {"actual": actual}}
	mask(expected, masks)
	var sides: Dictionary = {"expected": expected, "actual": actual}
	if expected.get_size() != actual.get_size():
		var sizes: Array = [expected.get_width(), expected.get_height(), actual.get_width(), actual.get_height()]
		return {"message": "is %d by %d pixels, but the picture is %d by %d" % sizes, "pictures": sides}
	var changed: Array[Vector2i] = _changed(expected, actual, floori(tolerance * 255.0 + 0.001))
	if changed.size() <= allowed:
		return {}
	var difference: Image = expected.duplicate()
	difference.convert(Image.FORMAT_L8)
	difference.convert(Image.FORMAT_RGBA8)
	difference.adjust_bcs(0.5, 1.0, 1.0)
	var bounds: Rect2i = Rect2i(changed[0], Vector2i.ZERO)
	for pixel: Vector2i in changed:
		difference.set_pixelv(pixel, Color.RED)
		bounds = bounds.expand(pixel)
	var amount: String = "1 pixel" if changed.size() == 1 else "%d pixels" % changed.size()
	# The difference comes first, since GitLab shows one picture.
	return {"message": "differs in %s, from %s to %s" % [amount, bounds.position, bounds.end], "pictures": {"difference": difference}.merged(sides)}


# The pixels in which a channel is further off than this many of its 255 steps.
static func _changed(expected: Image, actual: Image, steps: int) -> Array[Vector2i]:
	var changed: Array[Vector2i] = []
	var width: int = actual.get_width()
	var old: PackedByteArray = expected.get_data()
	var now: PackedByteArray = actual.get_data()
	for y: int in actual.get_height():
		var start: int = y * width * 4
		if old.slice(start, start + width * 4) == now.slice(start, start + width * 4):
			continue
		for x: int in width:
			var at: int = start + x * 4
			if absi(old[at] - now[at]) > steps or absi(old[at + 1] - now[at + 1]) > steps \
					or absi(old[at + 2] - now[at + 2]) > steps or absi(old[at + 3] - now[at + 3]) > steps:
				changed.append(Vector2i(x, y))
	return changed
