extends RefCounted
## What is drawn now, or a part of it, with the regions of it that a snapshot leaves out.

@warning_ignore_start("unsafe_call_argument", "unsafe_method_access")

const Finder = preload("finder.gd")
const Pointer = preload("pointer.gd")

var image: Image
## In the image's pixels.
var masks: Array[Rect2i] = []
## Why there is no image, if there is none.
var problem: String = ""

var _root: Window
# The viewport that the image is cut from, if any, and where.
var _viewport: Viewport
var _origin: Vector2i = Vector2i.ZERO


func _init(root: Window, subject: Variant, masked: Array) -> void:
	_root = root
	RenderingServer.force_draw(false)
	_take(subject)
	if problem.is_empty() and (image == null or image.is_empty()):
		problem = "it has no pixels"
	for region: Variant in masked:
		if problem.is_empty():
			_mask(region)


func _take(subject: Variant) -> void:
	if typeof(subject) not in [TYPE_STRING, TYPE_STRING_NAME] and not is_instance_valid(subject):
		problem = "'of' must be a control, a selector, a viewport, a texture or an image"
	elif subject is Image or subject is Texture2D:
		var source: Image = subject if subject is Image else subject.get_image()
		if source != null:
			image = source.duplicate()
			if image.is_compressed() and image.decompress() != OK:
				problem = "it is compressed in a way that Godot cannot undo"
	elif subject is Viewport:
		_viewport = subject
		image = _viewport.get_texture().get_image()
	else:
		_take_control(subject)


func _take_control(target: Variant) -> void:
	var why: String = Finder.why_not_one(_root, target)
	if not why.is_empty():
		problem = "for %s, %s" % [Finder.spell(target), why]
		return
	var control: Control = Finder.shown(_root, target)[0]
	_viewport = control.get_viewport()
	var whole: Image = _viewport.get_texture().get_image()
	var region: Rect2i = _pixels_of(control).intersection(Rect2i(Vector2i.ZERO, whole.get_size()))
	if region.has_area():
		_origin = region.position
		image = whole.get_region(region)


func _mask(region: Variant) -> void:
	if typeof(region) in [TYPE_RECT2, TYPE_RECT2I]:
		masks.append(Rect2i(region))
	elif _viewport == null:
		problem = "only rectangles can mask an image or a texture"
	elif Finder.all(_root, region).is_empty():
		problem = "no control matches the mask " + Finder.spell(region)
	else:
		for control: Control in Finder.shown(_root, region):
			var pixels: Rect2i = _pixels_of(control)
			masks.append(Rect2i(pixels.position - _origin, pixels.size))


# A stretched viewport draws at another size than its window's, or its controls'.
func _pixels_of(control: Control) -> Rect2i:
	var inner: Transform2D = control.get_global_transform_with_canvas()
	if control.get_viewport() != _viewport:
		inner = _root.get_final_transform().affine_inverse() * Pointer.transform_of(control)
	var rect: Rect2 = _viewport.get_stretch_transform() * _viewport.global_canvas_transform * inner * Rect2(Vector2.ZERO, control.size)
	return Rect2i(rect.position.floor(), rect.end.ceil() - rect.position.floor())
