// Drives `umpire mcp` with the official client, on the project that McpIT wrote.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const { UMPIRE, PROJECT, GODOT_ENGINE_SLOTS } = process.env;
const client = new Client({ name: "test", version: "1" });
const faults = [];
client.onerror = (error) => faults.push(error.message);
await client.connect(
  new StdioClientTransport({ command: UMPIRE, args: ["mcp", "--slot-count", "1"], cwd: PROJECT, env: process.env }),
  { timeout: 240_000 });
after(() => client.close());

const request = (name, values, options) =>
  client.callTool({ name, arguments: values }, undefined, { timeout: 240_000, ...options });

async function call(...what) {
  const result = await request(...what);
  assert.equal(result.isError, false, result.content[0].text);
  assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
  return result.structuredContent;
}

async function until(condition) {
  for (const end = Date.now() + 120_000; !condition(); await sleep(20)) {
    assert.ok(Date.now() < end, `Gave up waiting until ${condition}`);
  }
}

function alive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

// The suite in endless/ writes its engine's id, and never ends.
async function startEndless(options) {
  const file = join(PROJECT, "engine.pid");
  rmSync(file, { force: true });
  const answer = request("project_test", { path: "endless" }, options).catch((error) => error);
  await until(() => existsSync(file) && readFileSync(file, "utf8") !== "");
  return { answer, pid: Number(readFileSync(file, "utf8")) };
}

test("lists its tools and the tests", async () => {
  const { tools } = await client.listTools();
  assert.deepEqual(tools.map((tool) => tool.name), ["project_test", "rerun_failures", "list_tests", "uncovered_lines", "profile_tests"]);
  const listings = await Promise.all(Array.from({ length: 10 }, () => call("list_tests", { ignore: ["test_declared"] })));
  for (const listing of listings) {
    assert.deepEqual(listing.tests, [
      { id: "res://tests/bag_test.gd", layer: "suite", cases: ["test_passes", "test_differs", "test_warns"] }]);
  }
});

test("runs tests with progress, and then only the failures", async () => {
  const notes = [];
  const answer = await call("project_test", { projectPath: PROJECT }, { onprogress: (note) => notes.push(note.progress) });
  assert.equal(answer.passed, false);
  const [{ id, expected, actual, file, line }] = answer.failed;
  assert.deepEqual([id, expected, actual, file, line], ["res://tests/bag_test.gd:test_differs", "3", "2", "res://tests/bag_test.gd", 6]);
  assert.deepEqual(answer.undeclaredErrors.map(({ message, warning, times }) => [message, warning, times]), [["Heavy", true, 500]]);
  assert.match(answer.declaredNotPrinted[0].message, /Never said/);
  assert.ok(JSON.stringify(answer).length < 3000);
  assert.ok(notes.length >= 2 && notes.every((note, at) => at === 0 || note > notes[at - 1]), String(notes));
  assert.match((await call("rerun_failures", {})).summary, /^3 cases failed/);
});

test("names the lines that no test ran", async () => {
  writeFileSync(join(PROJECT, "shop.gd"), "func buy():\n\tprint(1)\n\tprint(2)\n");
  const answer = await call("uncovered_lines", { tests: ["test_passes"], file: "shop.gd" });
  assert.deepEqual(answer.uncovered, [{ file: "res://shop.gd", lines: "2-3" }]);
  rmSync(join(PROJECT, "shop.gd"));
});

test("profiles a selection", async () => {
  const answer = await call("profile_tests", { tests: ["test_passes"] });
  assert.equal(answer.passed, true);
  const { calls, file, selfMs } = answer.functions.find(({ name }) => name === "weigh");
  assert.deepEqual([calls, file, selfMs > 0], [1, "res://tests/bag_test.gd", true]);
  assert.match(readFileSync(answer.speedscope, "utf8"), /"weigh"/);
});

test("says that it waited for a slot", async () => {
  const lock = join(GODOT_ENGINE_SLOTS, "0.lock");
  mkdirSync(GODOT_ENGINE_SLOTS, { recursive: true });
  writeFileSync(lock, JSON.stringify({ pid: process.pid, by: "an export" }));
  const onprogress = ({ message }) => message.includes("engine slot") && rmSync(lock);
  const answer = await call("project_test", { tests: ["test_passes"] }, { onprogress });
  assert.equal(answer.passed, true);
  assert.ok(answer.engine_slot_wait.waitedMs >= 2000);
  assert.match(answer.engine_slot_wait.note, /an export/);
});

test("names what is wrong with a call", async () => {
  for (const [values, cause] of [
    [{ projectPath: "no/such/game" }, /does not exist/],
    [{ tests: ["test_pases"] }, /test_passes/],
    [{ timeoutMs: "soon" }, /timeoutMs/],
    [{ test: "typo" }, /'test'/],
  ]) {
    const result = await request("project_test", values);
    assert.equal(result.isError, true);
    assert.match(result.content[0].text, cause);
  }
});

test("a timeout answers, and a cancelled call leaves no engine", async () => {
  const late = await call("project_test", { path: "endless", timeoutMs: 300 });
  assert.deepEqual([late.passed, late.timedOut], [false, true]);
  const abort = new AbortController();
  const { answer, pid } = await startEndless({ signal: abort.signal });
  abort.abort();
  assert.ok((await answer) instanceof Error);
  await call("list_tests", {});
  assert.equal(alive(pid), false);
  assert.deepEqual(faults.filter((fault) => !fault.includes("progress notification")), []);
});

test("a client that goes away leaves no engine", async () => {
  const { pid } = await startEndless();
  await client.close();
  await until(() => !alive(pid));
});
