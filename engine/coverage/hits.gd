extends RefCounted
## The bytes that probes set. They lie in Engine's meta, which any script reaches without a new member.

const _Channel := preload("../channel.gd")

# An event must fit on one line of the engine's output.
const _MOST_AT_ONCE: int = 50000

static var _hits: PackedByteArray = []
static var _channel: _Channel


## Must come before any probed script is loaded.
static func begin(channel: _Channel, probes: int) -> void:
	_channel = channel
	_hits.resize(probes)
	Engine.set_meta(&"umpire_hits", _hits)


## Tells Umpire which probes ran since the last time.
static func send() -> void:
	var probes: Array[int] = []
	var probe: int = _hits.find(1)
	while probe >= 0:
		_hits[probe] = 0
		probes.append(probe)
		probe = _hits.find(1, probe)
		if probe < 0 or probes.size() == _MOST_AT_ONCE:
			_channel.send("covered", {"probes": probes})
			probes = []


static func send_unswapped(paths: PackedStringArray) -> void:
	if _channel != null and not paths.is_empty():
		_channel.send("covered", {"unswapped": paths})
