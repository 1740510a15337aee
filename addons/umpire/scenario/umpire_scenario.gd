class_name UmpireScenario
extends Node
## What a real server and real clients do, in lockstep. Every process runs this one script.
##
## Constants: UMPIRE_CLIENTS (["A"]), UMPIRE_SCENE (the main scene), UMPIRE_TIMEOUT (300 seconds),
## UMPIRE_WINDOWED, UMPIRE_NAME, UMPIRE_GROUP, UMPIRE_TAGS, UMPIRE_LOCKS and UMPIRE_FIXED_PORT.

@warning_ignore_start("return_value_discarded", "unsafe_call_argument", "unsafe_method_access")

const _Stage = preload("stage.gd")

var _umpire: _Stage = _Stage.new()

## "server", or this client's name.
var role: String:
	get:
		return _umpire.role

## The game's current scene in this process.
var game: Node:
	get:
		return get_tree().current_scene

## Finds and works the controls on screen, as a player would. A step that fails ends the scenario.
var ui: UmpireUi:
	get:
		return _umpire.ui(self)


## Lists the segments. It runs in every process, before the game starts, and must do the same in all.
func define(_s: UmpireScenarioBuilder) -> void:
	pass


## May hold step_timeout, settle_frames, window_size and scale. It runs in each client.
func client_options() -> Dictionary:
	return {}


## Puts the game in the tree. Whatever it adds to the root is freed after the scenario.
func start_game() -> void:
	var path: String = _Stage.constant(self, "SCENE", ProjectSettings.get_setting("application/run/main_scene", ""))
	if path.is_empty():
		return
	var scene: PackedScene = load(path) if ResourceLoader.exists(path, "PackedScene") else null
	if scene == null:
		_umpire.stop("the scene %s does not load" % path)
		return
	var root: Node = scene.instantiate()
	get_tree().root.add_child(root)
	get_tree().current_scene = root


## Starts the server. Override it to use the game's own networking; it may await.
func host_game(port: int) -> void:
	var peer: ENetMultiplayerPeer = ENetMultiplayerPeer.new()
	peer.set_bind_ip("127.0.0.1")
	_use(peer, peer.create_server(port, 256))


## Starts to connect a client. Override it to use the game's own networking; it may await.
func join_game(address: String, port: int) -> void:
	var peer: ENetMultiplayerPeer = ENetMultiplayerPeer.new()
	peer.set_bind_ip("127.0.0.1")
	_use(peer, peer.create_client(address, port))


## On a client, what the server knows it by, or null while it has not joined.
func own_id() -> Variant:
	var peer: MultiplayerPeer = multiplayer.multiplayer_peer
	if peer == null or peer.get_connection_status() != MultiplayerPeer.CONNECTION_CONNECTED or multiplayer.is_server():
		return null
	return multiplayer.get_unique_id()


## On the server, the player with that id, or null while there is none. Override it to answer a node.
func find_player(id: Variant) -> Variant:
	return id if multiplayer.get_peers().has(id) else null


## Disconnects, on every role. Reset here what an autoload keeps, as the next scenario reuses it.
func leave_game() -> void:
	if multiplayer.multiplayer_peer != null:
		multiplayer.multiplayer_peer.close()
	multiplayer.multiplayer_peer = OfflineMultiplayerPeer.new()


## On the server: what [method find_player] answers for that client.
func player(client: String) -> Variant:
	var id: Variant = peer_id(client) if _umpire.is_server_for("player()") else null
	var found: Variant = null if id == null else find_player(id)
	if found == null:
		_umpire.stop("the server has no player for '%s'" % client)
	return found


## On the server: the players that it has, by role.
func players() -> Dictionary:
	var found: Dictionary = {}
	if _umpire.is_server_for("players()"):
		for client: String in _umpire.ids:
			var one: Variant = find_player(_umpire.ids[client])
			if one != null:
				found[client] = one
	return found


## On the server: what [method own_id] answered on that client when it last joined.
func peer_id(client: String) -> Variant:
	if _umpire.is_server_for("peer_id()") and not _umpire.ids.has(client):
		_umpire.stop("no client named '%s' has joined" % client)
	return _umpire.ids.get(client)


## On a client: the value that an earlier fetch read on the server.
func fetched(key: String) -> Variant:
	if not _umpire.fetched.has(key):
		_umpire.stop("nothing was fetched as '%s' for %s" % [key, role])
	return _umpire.fetched.get(key)


## Fails the scenario unless it holds, and lets it go on.
func check(holds: bool, what: String) -> bool:
	return holds or _umpire.fail("check failed: " + what)


## As [method check], for two values that must be equal. Numbers may differ by the tolerance.
func check_eq(actual: Variant, expected: Variant, what: String, tolerance: float = 0.0) -> bool:
	return _umpire.compare(actual, expected, tolerance, "check failed: " + what)


## Asks on each frame, and ends the scenario if it does not hold in time. Await it.
func wait_until(condition: Callable, what: String, seconds: float = 0.0) -> void:
	await ui.wait_until(condition, what, seconds * _umpire.time_scale)


## Adds a line to this role's report.
func note(text: String) -> void:
	_umpire.noted.emit(text)


func _use(peer: MultiplayerPeer, error: Error) -> void:
	if error == OK:
		multiplayer.multiplayer_peer = peer
	else:
		_umpire.stop("ENet does not start: " + error_string(error))
