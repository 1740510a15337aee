import { accept } from "./accept.mjs";
import { coverage, meanCost } from "./coverage.mjs";
import { Game, listed } from "./game.mjs";
import { means, times } from "./times.mjs";
import { verdicts } from "./verdicts.mjs";

const [mode, folder, ...named] = process.argv.slice(2);
const check = { verdicts, accept, times, coverage }[mode];
if (!check) {
  console.error("The mode is verdicts, accept, times or coverage.");
  process.exit(2);
}
const wrong = (named.length ? named : listed().map((game) => game.name)).filter((name) => !check(new Game(folder, name)));
if (mode === "times") means();
if (mode === "coverage") meanCost();
if (wrong.length) console.log(`Not right: ${wrong.join(" ")}`);
process.exit(wrong.length ? 1 : 0);
