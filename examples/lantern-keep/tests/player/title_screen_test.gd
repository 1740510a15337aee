extends UmpirePlayerTest


func test_looks_the_same() -> void:
	if not RenderingServer.get_video_adapter_name().begins_with("llvmpipe"):
		skip("the picture is kept only for the renderer of a Linux machine with no display")
		return
	# The pointer lights up whichever button it rests on.
	await ui.hover(Vector2.ZERO)
	await UmpireSnapshot.assert_picture(self, "menu", {"of": "Panel"})
