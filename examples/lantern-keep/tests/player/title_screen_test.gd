extends UmpirePlayerTest


func test_looks_the_same() -> void:
	# The pointer lights up whichever button it rests on.
	await ui.hover(Vector2.ZERO)
	await UmpireSnapshot.assert_picture(self, "menu", {"of": "Panel"})
