// A public game: new copies of it, and runs of Umpire and of its own framework in them.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const { UMPIRE, ADDONS, WORK, GODOT_PATH, LIMIT_SECONDS = 600 } = process.env;

export function listed() {
  return fs
    .readFileSync(new URL("games.tsv", import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.split("\t"))
    .map(([name, repository, commit, project, tests, leftOut = ""]) => ({ name, repository, commit, project, tests, leftOut }));
}

export class Game {
  constructor(folder, name) {
    const entry = listed().find((game) => game.name === name) ?? { project: ".", leftOut: "" };
    const checkout = path.join(folder, name);
    if (!fs.existsSync(checkout)) {
      execFileSync("git", ["clone", "-q", `https://github.com/${entry.repository}`, checkout]);
      execFileSync("git", ["-C", checkout, "checkout", "-q", entry.commit]);
    }
    this.name = name;
    this.source = path.join(checkout, entry.project);
    this.leftOut = entry.leftOut.split(" ").filter(Boolean);
    this.tests = entry.tests?.split(" ") ?? fs.readdirSync(this.source).filter((each) => /^tests?$/i.test(each));
    this.isGdUnit = fs.existsSync(path.join(this.source, "addons/gdUnit4"));
    // An import takes long and is no part of what is compared, so it is kept beside the game.
    this.imported = path.join(folder, ".imported", name);
    if (!fs.existsSync(this.imported)) this.#import();
  }

  /** Some suites write in their project, so each trial has a new copy. It gets these files of another. */
  copy(from, ...files) {
    const copy = fs.mkdtempSync(path.join(WORK, "game-"));
    execFileSync("cp", ["-a", `${this.imported}/.`, copy]);
    for (const file of files.filter((each) => fs.existsSync(path.join(from, each)))) {
      execFileSync("cp", ["-a", path.join(from, file), copy]);
    }
    return copy;
  }

  /** The framework's own command line. Its cases are by suite and name, with a case's rows as one. */
  framework(copy, suite) {
    const xml = `${copy}.xml`;
    // gdUnit4 makes it as a run ends, so only its very first run in a checkout goes without.
    if (this.isGdUnit) fs.mkdirSync(path.join(copy, "reports"), { recursive: true });
    const words = this.isGdUnit
      ? ["-s", "res://addons/gdUnit4/bin/GdUnitCmdTool.gd", "--ignoreHeadlessMode", "-c", ...(suite ? [suite] : this.tests.map((each) => `res://${each}`)).flatMap((each) => ["-a", each])]
      : ["-s", "res://addons/gut/gut_cmdln.gd", "-gexit", `-gjunit_xml_file=${xml}`, ...this.#gutSelection(copy, suite)];
    const run = timed([GODOT_PATH, "--headless", "--path", copy, ...words], copy, { XDG_DATA_HOME: `${copy}.data` });
    return { ...run, cases: this.isGdUnit ? gdUnitCases(run.output) : gutCases(fs.existsSync(xml) ? fs.readFileSync(xml, "utf8") : "") };
  }

  /** With more engines than this machine has processors, Umpire is told that it has as many. */
  umpire(copy, { engines, words = ["test"] } = {}) {
    const file = `${copy}.json`;
    fs.rmSync(file, { force: true });
    const variables = { GODOT_ENGINE_SLOTS: path.join(WORK, "slots"), ...(engines && { UMPIRE_JAVA_OPTIONS: `-XX:ActiveProcessorCount=${engines}` }) };
    const run = timed([UMPIRE, ...words, ...(words[0] === "test" ? ["--result", file] : [])], copy, variables);
    return { ...run, result: fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : undefined };
  }

  #gutSelection(copy, suite) {
    const config = path.join(copy, ".gutconfig.json");
    if (suite) return ["-gconfig=", `-gtest=${suite}`];
    const hasFolders = fs.existsSync(config) && /"dirs"\s*:\s*\[\s*"/.test(fs.readFileSync(config, "utf8"));
    return hasFolders ? [] : ["-ginclude_subdirs", ...this.tests.map((each) => `-gdir=res://${each}`)];
  }

  #import() {
    const draft = `${this.imported}.draft`;
    fs.rmSync(draft, { recursive: true, force: true });
    fs.mkdirSync(draft, { recursive: true });
    execFileSync("cp", ["-a", `${this.source}/.`, draft]);
    for (const each of [".git", ...this.leftOut, ...this.leftOut.map((file) => `${file}.uid`)]) {
      fs.rmSync(path.join(draft, each), { recursive: true, force: true });
    }
    const bin = path.join(draft, "addons/gdUnit4/bin");
    if (this.isGdUnit && !fs.existsSync(bin)) {
      const version = /version="v?(\d+\.\d+)/.exec(fs.readFileSync(path.join(bin, "../plugin.cfg"), "utf8"))[1];
      const cached = fs.readdirSync(ADDONS).find((each) => each.startsWith(`gdUnit4-${version}`));
      fs.cpSync(path.join(ADDONS, cached, "addons/gdUnit4/bin"), bin, { recursive: true });
    }
    this.umpire(draft, { words: ["test", "--layer", "build", "--import"] });
    fs.rmSync(path.join(draft, ".umpire"), { recursive: true, force: true });
    fs.renameSync(draft, this.imported);
  }
}

export function remove(...copies) {
  for (const copy of copies) execFileSync("rm", ["-rf", copy, `${copy}.data`]);
}

function timed(command, folder, variables) {
  const log = path.join(WORK, "log");
  const times = path.join(WORK, "times");
  const script = `ip link set lo up; exec time -o "${times}" -f "%e %U %S" timeout -k 5 ${LIMIT_SECONDS} "$@" >"${log}" 2>&1 </dev/null`;
  const { status } = spawnSync("unshare", ["--map-root-user", "--net", "sh", "-c", script, "sh", ...command], { cwd: folder, env: { ...process.env, ...variables } });
  const [seconds, user, system] = fs.readFileSync(times, "utf8").trim().split("\n").at(-1).split(" ").map(Number);
  return { exit: status, seconds, cpu: user + system, output: fs.readFileSync(log, "utf8").replace(/\x1b\[[0-9;]*[A-Za-z]/g, "") };
}

function gdUnitCases(output) {
  const cases = new Map();
  for (const [, suite, name, status] of output.matchAll(/(res:\/\/\S.*?\.gd) > (\w+).*? (PASSED|FAILED|ERRORS?|SKIPPED|FLAKY|WARNING)\b/g)) {
    note(cases, `${suite}:${name}`, /FAILED|ERROR/.test(status) ? "failed" : status === "SKIPPED" ? "skipped" : "passed");
  }
  return cases;
}

function gutCases(xml) {
  const cases = new Map();
  for (const [, name, status, script, inner] of xml.matchAll(/<testcase name="(\w+)"[^>]*? status="([^"]*)" classname="(?:res:\/\/)?([^"]*?\.gd)(?:\.(\w+))?"/g)) {
    note(cases, `res://${script}:${inner ? `${inner}.` : ""}${name}`, { pass: "passed", fail: "failed" }[status] ?? "skipped");
  }
  return cases;
}

export function note(cases, id, status) {
  if (cases.get(id) !== "failed") cases.set(id, status);
}
