class_name UmpireEvent
extends RefCounted
## Builds input events, and sends them.


## Gives the event to the game as the system would: Input's state follows, and the tree hears it.
## A position is in the window's pixels.
static func send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()


## A mouse button going down, or with [param pressed] false coming up.
static func click(at: Vector2, button: MouseButton = MOUSE_BUTTON_LEFT, pressed: bool = true) -> InputEventMouseButton:
	var event: InputEventMouseButton = release(at, button)
	event.pressed = pressed
	event.button_mask = 1 << (button - 1) if pressed else 0
	return event


## A mouse button coming up.
static func release(at: Vector2, button: MouseButton = MOUSE_BUTTON_LEFT) -> InputEventMouseButton:
	var event: InputEventMouseButton = InputEventMouseButton.new()
	event.position = at
	event.global_position = at
	event.button_index = button
	return event


## One notch of the wheel: down, unless told otherwise.
static func wheel(at: Vector2, down: bool = true) -> InputEventMouseButton:
	return click(at, MOUSE_BUTTON_WHEEL_DOWN if down else MOUSE_BUTTON_WHEEL_UP)


## The mouse arriving at a point, with the buttons of the mask held.
static func motion(at: Vector2, by: Vector2 = Vector2.ZERO, held: int = 0) -> InputEventMouseMotion:
	var event: InputEventMouseMotion = InputEventMouseMotion.new()
	event.position = at
	event.global_position = at
	event.relative = by
	event.screen_relative = by
	event.button_mask = held
	return event


## The code may carry modifiers, as in [code]KEY_S | KEY_MASK_CTRL[/code].
static func key(code: int, pressed: bool = true) -> InputEventKey:
	var event: InputEventKey = InputEventKey.new()
	event.keycode = (code & KEY_CODE_MASK) as Key
	event.physical_keycode = event.keycode
	event.key_label = event.keycode
	event.pressed = pressed
	event.shift_pressed = code & KEY_MASK_SHIFT != 0
	event.ctrl_pressed = code & KEY_MASK_CTRL != 0
	event.alt_pressed = code & KEY_MASK_ALT != 0
	event.meta_pressed = code & KEY_MASK_META != 0
	if code & KEY_MASK_CMD_OR_CTRL != 0:
		event.command_or_control_autoremap = true
	return event


## The key that types one character.
static func character(text: String, pressed: bool = true) -> InputEventKey:
	if text == "\n" or text == "\t":
		return key(KEY_ENTER if text == "\n" else KEY_TAB, pressed)
	var code: int = text.to_upper().unicode_at(0)
	var event: InputEventKey = key(code if code < 128 else int(KEY_NONE), pressed)
	event.unicode = text.unicode_at(0)
	event.shift_pressed = text != text.to_lower()
	return event


static func pad(button: JoyButton, pressed: bool = true, device: int = 0) -> InputEventJoypadButton:
	var event: InputEventJoypadButton = InputEventJoypadButton.new()
	event.button_index = button
	event.pressed = pressed
	event.pressure = 1.0 if pressed else 0.0
	event.device = device
	return event


static func axis(which: JoyAxis, value: float, device: int = 0) -> InputEventJoypadMotion:
	var event: InputEventJoypadMotion = InputEventJoypadMotion.new()
	event.axis = which
	event.axis_value = value
	event.device = device
	return event


static func action(name: StringName, pressed: bool = true, strength: float = 1.0) -> InputEventAction:
	var event: InputEventAction = InputEventAction.new()
	event.action = name
	event.pressed = pressed
	event.strength = strength if pressed else 0.0
	return event
