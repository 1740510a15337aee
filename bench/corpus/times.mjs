// Times a game beside its framework: with no .umpire, settled, and with one case newly broken.
import fs from "node:fs";
import os from "node:os";
import { remove } from "./game.mjs";

const RUNS = Number(process.env.RUNS ?? 3);
const ratios = { fresh: [], settled: [], broken: [] };

export function times(game) {
  const home = game.copy();
  game.umpire(home);
  game.umpire(home, { words: ["accept"] });
  const { result } = game.umpire(home);
  const samples = { theirs: [], fresh: [], settled: [], broken: [] };
  const breaks = breaker(game, result);
  for (let run = 0; run < RUNS; run++) {
    const copies = [game.copy(), game.copy(home, "umpire.accepted"), ...[0, 1].map(() => game.copy(home, "umpire.accepted", ".umpire"))];
    // A copy's files are new to Umpire's record of what was imported, which a settled project's are not.
    copies.slice(2).forEach((copy) => game.umpire(copy, { words: ["test", "--layer", "build"] }));
    breaks(copies[3], run);
    samples.theirs.push(game.framework(copies[0]));
    ["fresh", "settled", "broken"].forEach((state, index) => samples[state].push(game.umpire(copies[index + 1])));
    remove(...copies);
  }
  const [theirs, fresh, settled, broken] = Object.values(samples).map((runs) => runs.toSorted((a, b) => a.seconds - b.seconds)[Math.floor((RUNS - 1) / 2)]);
  const cells = Object.entries({ fresh, settled, broken }).map(([state, run]) => {
    ratios[state].push(theirs.seconds / run.seconds);
    return `${state} ${run.seconds.toFixed(2)} s ${(theirs.seconds / run.seconds).toFixed(1)}x`.padEnd(23);
  });
  console.log(`${game.name.padEnd(11)} own ${theirs.seconds.toFixed(2).padStart(6)} s  ${cells.join("")}CPU ${theirs.cpu.toFixed(1)} s there, ${settled.cpu.toFixed(1)} s here`);
  console.log(`${"".padEnd(11)} ${breakdown(settled)}`);
  remove(home);
  return true;
}

export function means() {
  const mean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length).toFixed(2);
  console.log(`Geometric means: ${Object.entries(ratios).map(([state, values]) => `${state} ${mean(values)}x`).join(", ")}`);
}

/** The floor is one engine's start and compile, plus the longest case or the suites' time over the cores. */
function breakdown({ result, seconds, exit }) {
  const ran = result.suites.filter((suite) => suite.engine > 0);
  const engines = result.engines;
  const first = engines[0];
  const boot = Math.min(...ran.filter((suite) => suite.engine === first.index).map((suite) => suite.startedAfter), first.startedAfter + first.seconds) - first.startedAfter;
  const work = ran.reduce((sum, suite) => sum + suite.seconds, 0);
  const floor = boot + Math.max(work / os.availableParallelism(), ...result.cases.map((each) => each.seconds));
  const lastEngine = Math.max(...engines.map((engine) => engine.startedAfter + engine.seconds));
  const parts = { "before any engine": first.startedAfter, "start and compile": boot, "suites and exit": lastEngine - first.startedAfter - boot, "after the last engine": seconds - lastEngine };
  return `exit ${exit}, floor ${floor.toFixed(2)} s, ${engines.length} engines: ${Object.entries(parts).map(([name, time]) => `${name} ${time.toFixed(2)}`).join(", ")}`;
}

/** Makes a passing case fail at its first line: another for each run, spread evenly over the game. */
function breaker(game, result) {
  const passing = result.cases.filter((each) => each.status === "passed" && /\.gd:\w+$/.test(each.id));
  return (copy, run) => {
    for (const { id } of passing.slice(Math.floor((passing.length * (run + 0.5)) / RUNS))) {
      const [, script, name] = /^res:\/\/(.*):(\w+)$/.exec(id);
      const source = fs.readFileSync(`${copy}/${script}`, "utf8");
      const failure = game.isGdUnit ? "assert_int(1).is_equal(2)" : "assert_eq(1, 2)";
      const broken = source.replace(new RegExp(`^(func ${name}\\(.*:\\s*\\n)([ \\t]+)`, "m"), `$1$2${failure}\n$2`);
      if (broken !== source) return fs.writeFileSync(`${copy}/${script}`, broken);
    }
  };
}
