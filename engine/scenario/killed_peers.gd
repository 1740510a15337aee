extends RefCounted
## Has the server give up on a killed client in seconds. ENet's own timeout takes over half a minute.

const _LEAST_MSEC: int = 500
const _MOST_MSEC: int = 1500


## The ports are those that the client's datagrams came from. No other peer's timeout changes.
static func hasten(tree: SceneTree, ports: Array) -> void:
	for host: ENetConnection in _hosts(tree):
		for peer: ENetPacketPeer in host.get_peers():
			if peer.is_active() and ports.has(float(peer.get_remote_port())):
				peer.set_timeout(0, _LEAST_MSEC, _MOST_MSEC)


# A branch of the tree may have a multiplayer of its own.
static func _hosts(tree: SceneTree) -> Array[ENetConnection]:
	var hosts: Array[ENetConnection] = []
	for node: Node in tree.root.find_children("*", "", true, false):
		var peer: ENetMultiplayerPeer = node.multiplayer.multiplayer_peer as ENetMultiplayerPeer
		var listens: bool = peer != null and peer.get_connection_status() == MultiplayerPeer.CONNECTION_CONNECTED
		if listens and not hosts.has(peer.host):
			hosts.append(peer.host)
	return hosts
