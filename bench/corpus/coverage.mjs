// Coverage must change no verdict, and leave no script out that compiles.
import { remove } from "./game.mjs";

const costs = [];

export function coverage(game) {
  const copies = [game.copy(), game.copy()];
  const plain = game.umpire(copies[0]);
  const measured = game.umpire(copies[1], { words: ["test", "--coverage"] });
  const before = new Map(plain.result.cases.map((each) => [each.id, each.status]));
  const changed = measured.result.cases.filter((each) => before.get(each.id) !== each.status);
  costs.push(measured.seconds / plain.seconds);
  console.log(`${game.name}: ${plain.seconds} s, and ${measured.seconds} s for ${/^Coverage +(.*)/m.exec(measured.output)?.[1]}`);
  changed.slice(0, 5).forEach((each) => console.log(`  ${each.id} was ${before.get(each.id)}, and is ${each.status}`));
  const unmeasured = measured.result.coverage?.unmeasured ?? [];
  if (unmeasured.length) console.log(`  without coverage: ${unmeasured.join(" ")}`);
  remove(...copies);
  return changed.length === 0 && plain.exit === measured.exit;
}

export function meanCost() {
  console.log(`As a geometric mean it takes ${Math.exp(costs.reduce((sum, cost) => sum + Math.log(cost), 0) / costs.length).toFixed(2)} times as long`);
}
