// A game that is green on its framework must be green here after one accept, and leave no other file.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { remove } from "./game.mjs";

const RUNS_WITHOUT_STATE = [2, 4];

export function accept(game) {
  const theirCopy = game.copy();
  const theirs = game.framework(theirCopy);
  const failing = new Set([...theirs.cases].filter(([, status]) => status === "failed").map(([id]) => id));
  const copy = game.copy();
  const first = game.umpire(copy);
  const accepting = game.umpire(copy, { words: ["accept"] });
  const left = new Set();
  const uncompiled = new Set();
  const runs = [0, 1, 2, 3, 4].map((index) => {
    if (RUNS_WITHOUT_STATE.includes(index)) fs.rmSync(`${copy}/.umpire`, { recursive: true });
    const run = game.umpire(copy);
    for (const finding of run.result?.findings ?? [{ kind: "no result", message: run.output }]) {
      if (finding.kind === "load" && finding.test && /does not compile/.test(finding.message)) uncompiled.add(finding.test);
      else if (!failing.has(finding.case?.replace(/:\d+$/, ""))) left.add(`${finding.kind} ${finding.case ?? finding.test ?? finding.file ?? ""}: ${finding.message.split("\n")[0].slice(0, 140)}`);
    }
    return run;
  });
  const known = new Set([...changed(game, theirCopy), "umpire.accepted", ".umpire", ".godot"]);
  const files = changed(game, copy).filter((file) => !known.has(file) && !file.startsWith("reports"));
  const lines = fs.existsSync(`${copy}/umpire.accepted`) ? fs.readFileSync(`${copy}/umpire.accepted`, "utf8").split("\n").filter((line) => /^[^#]/.test(line)).length : 0;
  console.log(
    `${game.name}: its framework exits ${theirs.exit} in ${theirs.seconds} s with ${failing.size} of ${theirs.cases.size} cases failing. ` +
      `Umpire exits ${first.exit} in ${first.seconds} s, accepts ${lines} lines in ${accepting.seconds} s, then exits ${runs.map((run) => `${run.exit} (${run.seconds} s)`).join(", ")}`,
  );
  if (uncompiled.size) console.log(`  ${uncompiled.size} suites do not compile`);
  [...left].slice(0, 12).forEach((line) => console.log(`  left: ${line}`));
  if (left.size > 12) console.log(`  left: ${left.size - 12} more`);
  files.forEach((file) => console.log(`  changed: ${file}`));
  remove(theirCopy, copy);
  return left.size === 0 && files.length === 0;
}

function changed(game, copy) {
  const { stdout } = spawnSync("git", ["diff", "--no-index", "--name-status", "-z", game.imported, copy], { encoding: "utf8", maxBuffer: 1 << 28 });
  const paths = stdout.split("\0").filter((each) => each.startsWith("/"));
  return [...new Set(paths.map((each) => each.replace(`${copy}/`, "").replace(`${game.imported}/`, "").replace(/^(\.umpire|\.godot)\/.*/s, "$1")))];
}
