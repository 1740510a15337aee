extends "../adapter.gd"
## Runs UmpireTest suites: alone, or for the game and player layers inside the booted game.

const _Game := preload("game.gd")
const _Stage := preload("stage.gd")
const _SuiteRun := preload("suite_run.gd")

var _stage: _Stage


func restores_the_tree() -> bool:
	return true


func start(_suites: Array[Job]) -> bool:
	var in_game: bool = setup["layer"] in ["game", "player"]
	_stage = _Game.new(tree, report, setup) if in_game else _Stage.new(tree, report, setup)
	return await _stage.open()


func run(suite: GDScript, job: Job) -> void:
	audit(suite, job)
	await _SuiteRun.new(self, _stage, suite, job).run()


func finish() -> void:
	await _stage.close()
