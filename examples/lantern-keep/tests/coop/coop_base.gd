extends UmpireScenario
## What the co-op scenarios share: the scene, and how the game hosts, joins and finds a player.

const Coop = preload("res://coop/coop.gd")

const UMPIRE_SCENE: String = "res://coop/coop.tscn"
const UMPIRE_CLIENTS: Array[String] = ["Ada", "Bo"]
const UMPIRE_GROUP: String = "coop"
# Only the Host button opens the game's own port, and no scenario presses it.
const UMPIRE_FIXED_PORT: bool = false

var coop: Coop:
	get:
		return game as Coop


func host_game(port: int) -> void:
	coop.host(port, "127.0.0.1")


func join_game(address: String, port: int) -> void:
	coop.join(address, port)


func find_player(id: Variant) -> Variant:
	return coop.keeper(id)


func state() -> Dictionary:
	return coop.state()
