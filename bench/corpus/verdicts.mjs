// Compares Umpire's verdict on each case with the framework's own.
import { note, remove } from "./game.mjs";

const TRIES_FOR_CHANCE = 6;
const withoutRow = (id) => id.replace(/:\d+$/, "");

/** Returns whether no verdict differs, but for those that the design allows. */
export function verdicts(game) {
  const theirs = [own(game)];
  const failing = [...theirs[0].values()].filter((status) => status === "failed").length;
  console.log(`${game.name}: its framework runs ${theirs[0].size} cases and fails ${failing}`);
  const alone = new Map();
  let right = theirs[0].size > 0;
  for (const engines of [1, 2, 4]) {
    const fresh = game.copy();
    const first = game.umpire(fresh, { engines });
    const settled = game.copy(fresh, ".umpire");
    for (const [state, run] of [["no .umpire", first], ["with one", game.umpire(settled, { engines })]]) {
      const kinds = { wrong: [], chance: [], elsewhere: [] };
      for (const [id, ours] of differences(theirs[0], run.result)) {
        while (theirs.length < TRIES_FOR_CHANCE && theirs.every((cases) => cases.get(id) === theirs[0].get(id))) {
          if (ours === "passed" && ranApart(id, run.result) && passesAlone(game, id, alone)) break;
          theirs.push(own(game));
        }
        const byChance = theirs.some((cases) => cases.get(id) !== theirs[0].get(id));
        const elsewhere = !byChance && ours === "passed" && ranApart(id, run.result) && passesAlone(game, id, alone);
        kinds[byChance ? "chance" : elsewhere ? "elsewhere" : "wrong"].push(`${id} ${ours}`);
      }
      console.log(
        `  ${engines} engines, ${state.padEnd(10)} exit ${run.exit}, ${run.seconds.toFixed(1)} s: ${kinds.wrong.length} wrong, ` +
          `${kinds.elsewhere.length} pass alone and had their cause in another engine, ${kinds.chance.length} go by chance on the framework`,
      );
      kinds.wrong.slice(0, 10).forEach((line) => console.log(`    ${line}`));
      right &&= kinds.wrong.length === 0;
    }
    remove(fresh, settled);
  }
  return right;
}

function own(game, suite) {
  const copy = game.copy();
  const { cases } = game.framework(copy, suite);
  remove(copy);
  return cases;
}

/** Cases that fail an assertion or do not run here and pass there, and cases that pass here and fail there. */
function* differences(theirs, result) {
  const ours = new Map();
  result?.cases.forEach((each) => note(ours, withoutRow(each.id), each.status));
  const asserted = new Set(result?.findings.filter((each) => each.case && ["assertion", "timeout"].includes(each.kind)).map((each) => withoutRow(each.case)));
  for (const [id, status] of theirs) {
    if (status === "passed" && asserted.has(id)) yield [id, "failed"];
    else if (status === "failed" && ours.get(id) !== "failed") yield [id, ours.get(id) ?? "absent"];
    else if (status === "passed" && (ours.get(id) ?? "not-run") === "not-run") yield [id, "not-run"];
  }
}

/** Whether some suite ran in another engine than this case's. */
function ranApart(id, result) {
  const suite = result.suites.find((each) => id.startsWith(`${each.path}:`));
  return result.suites.some((each) => each.engine !== suite.engine);
}

function passesAlone(game, id, known) {
  const suite = id.replace(/\.gd:.*/, ".gd");
  if (!known.has(suite)) known.set(suite, own(game, suite));
  return known.get(suite).get(id) === "passed";
}
