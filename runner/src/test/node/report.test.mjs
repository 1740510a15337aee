// Uses the reports that HtmlReportIT wrote, in the Chromium that CHROMIUM or the PATH names.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const executablePath = process.env.CHROMIUM
  ?? process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
assert.ok(executablePath, "Install chromium, or set CHROMIUM.");
const browser = await chromium.launch({
  executablePath,
  chromiumSandbox: process.getuid?.() !== 0,
  args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync"],
});
after(() => browser.close());

function report(name, title, use) {
  for (const width of name === "large" ? [1280] : [1280, 360]) atWidth(width, name, title, use);
}

function atWidth(width, name, title, use) {
  test(`${title}, ${width} px wide`, async () => {
    const page = await browser.newPage({ offline: true, colorScheme: "light", viewport: { width, height: 720 } });
    page.setDefaultTimeout(120_000);
    const url = pathToFileURL(join(process.env.REPORTS, `${name}.html`)).href;
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (message) => faults.push(message.text()));
    page.on("dialog", (dialog) => faults.push(dialog.message()));
    page.on("request", (request) => request.url().startsWith(url) || request.url() === "about:blank" || faults.push(request.url()));
    await page.goto(url);
    await use(page, (selector) => page.locator(`${selector}:visible`).allTextContents());
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "It scrolls sideways.");
    assert.deepEqual(faults, []);
    await page.close();
  });
}

report("red", "shows failures first, with their evidence", async (page, seen) => {
  assert.deepEqual(await seen(".test > summary .name"), ["tests/bag_test.gd", "co-op", "tests/map_test.gd"]);
  assert.deepEqual(await seen(".case .name"), ["test_packs", "co-op"]);
  assert.deepEqual(await seen(".rest > summary"), ["1 case passed"]);
  assert.deepEqual(await seen(".test > summary .pictures"), ["1 picture"]);
  assert.deepEqual(await seen("mark"), ["axe", "egg"]);
  assert.deepEqual(await seen(".here"), ['\tassert_eq(bag, "an axe")']);
  assert.deepEqual(await seen(".test .bar"), ["opens the door", "walks in"]);
  assert.equal(await page.getByAltText("client A").evaluate((image) => image.naturalWidth), 40);
  await page.getByText("server log").click();
  await page.getByText("Output").click();
  assert.deepEqual(await seen("pre"), ["packing", "the server's last words"]);
});

report("red", "searches, filters and sorts", async (page, seen) => {
  const search = page.getByRole("searchbox");
  await search.fill("MAP south");
  assert.deepEqual(await seen(".case .name"), ["test_south"]);
  await search.fill("stayed shut");
  assert.deepEqual(await seen("#found"), ["1 case in 1 test"]);
  await search.fill("");
  await page.locator("label", { hasText: "failed" }).click();
  await page.getByLabel("Layer").selectOption("suite");
  assert.deepEqual(await seen(".case .name"), ["test_packs"]);
  await page.locator('#engines [href="#test-0"]').dispatchEvent("click");
  await page.getByText("test_north").waitFor({ timeout: 20_000 });
  await page.getByLabel("Order").selectOption("slowest first");
  assert.deepEqual(await seen(".test > summary .name"), ["tests/map_test.gd", "tests/bag_test.gd", "co-op"]);
});

report("red", "works by keyboard, light and dark", async (page, seen) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await background(), light);
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await background(), light);
  for (const key of ["j", "j", "j", "Enter"]) await page.keyboard.press(key);
  assert.ok((await seen(".case .name")).includes("test_north"));
  await page.keyboard.type("/bag_test");
  for (const key of ["Tab", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  assert.deepEqual(await seen(".case .name"), ["test_empty"]);
});

report("red", "makes a step that failed at once red, and names it", async (page, seen) => {
  assert.deepEqual(await seen(".step"), ["Failed step: client A, walks in"]);
  const bar = page.locator(".test .bar.failed");
  assert.ok((await bar.boundingBox()).width > 8);
  const fill = (element) => getComputedStyle(element).backgroundColor;
  assert.equal(await bar.evaluate(fill), await page.locator(".verdict").evaluate(fill));
});

report("red", "finds all that it shows, and opens it", async (page, seen) => {
  for (const [typed, part] of [["an egg", ".actual"], ["assert_eq(bag", ".here"], ["bag_test.gd:2", ".place"], ["packing", "pre"],
    ["last words", "pre"], ["walks in", ".step"], ["client a", "figcaption"], ["test_empty", ".name"]]) {
    await page.getByRole("searchbox").fill(typed);
    assert.equal((await seen(".test")).length, 1, typed);
    assert.ok((await seen(part)).join().toLowerCase().includes(typed), typed);
  }
  await page.getByRole("searchbox").fill("");
  assert.deepEqual(await seen("pre"), []);
});

report("red", "copies a failure and its command, and links to it, by keyboard", async (page) => {
  const pasted = async () => {
    await page.evaluate(() => document.body.append(document.createElement("textarea")));
    await page.locator("textarea").press("ControlOrMeta+v");
    return page.locator("textarea").evaluate((area) => (area.remove(), area.value));
  };
  for (const key of ["j", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.match(await pasted(), /^tests\/bag_test.gd:test_packs\nThe values differ.\nexpected +an axe\n[^]*\nrerun: umpire test /);
  await page.getByLabel("Copy this failure").first().focus();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await page.waitForFunction(() => history.state && document.activeElement.matches(":target"));
  assert.match(await page.locator(":target").textContent(), /The values differ/);
  await page.getByLabel("Copy the rerun command").first().press("Enter");
  assert.equal(await pasted(), await page.locator(".rerun .command").first().textContent());
});

report("long", "says why it is red, and why a test ran below its failure", async (page, seen) => {
  assert.deepEqual(await seen("#why b"), ["It failed on 30 assertions, 1 guard. 1 test did not run."]);
  assert.equal((await seen(".headline"))[0], "tests/red_0_test.gd:test_x: Wrong 0");
  assert.equal((await seen(".why"))[0], "Why it ran: its code changed (bag.gd changed).");
  const top = async (part) => (await page.locator(`.test ${part}`).first().boundingBox()).y;
  assert.ok(await top(".why") > await top(".finding"));
  await page.getByRole("searchbox").fill("the shop");
  assert.deepEqual(await seen("#found"), ["0 cases in 0 tests, and 1 other part"]);
});

report("long", "never hides a target under the bar", async (page) => {
  const inView = () => page.waitForFunction(() => {
    const { top } = document.activeElement.getBoundingClientRect();
    return scrollY > 0 && top >= document.getElementById("filters").getBoundingClientRect().bottom && top < innerHeight;
  }, null, { timeout: 20_000 });
  const id = await page.locator(".finding", { hasText: "Wrong 25" }).getAttribute("id");
  const url = page.url();
  await page.goto("about:blank");
  await page.goto(`${url}#${id}`);
  assert.equal(await page.evaluate(() => document.activeElement.id), id);
  await inView();
  for (const key of ["k", "k", "k", "k", "Shift+Tab", "Shift+Tab", "Shift+Tab"]) {
    await page.keyboard.press(key);
    await inView();
  }
  await page.goto(`${url}#test-140`);
  await inView();
});

report("long", "keeps its filters through Back and a reload", async (page, seen) => {
  const filtered = async () => {
    await page.waitForFunction(() => document.querySelector("[type=search]").value === "helper_7(");
    assert.deepEqual(await seen(".test > summary .name"), ["tests/red_7_test.gd"]);
    assert.deepEqual(await seen("label:has(:checked)"), ["failed 30"]);
  };
  await page.getByRole("searchbox").fill("helper_7(");
  await page.locator("label", { hasText: "failed" }).click();
  await page.locator(".headline a").first().click();
  await page.locator(":target", { hasText: "Wrong 0" }).waitFor({ timeout: 20_000 });
  await page.waitForFunction(() => history.state?.status === "");
  await page.goBack();
  await filtered();
  await page.reload();
  await filtered();
  await page.goto("about:blank");
  await page.goBack();
  await filtered();
});

report("awkward", "keeps what a test printed as text", async (page, seen) => {
  assert.equal(await page.locator("#x, i").count(), 0);
  assert.equal(await page.locator("script").count(), 1);
  assert.match((await seen(".test > summary .name"))[0], /^<b id="x">&amp;]]><\/script>\\u001b/);
});

report("large", "finds one case among 20,000", async (page) => {
  assert.equal(await page.evaluate(() => document.querySelectorAll(".case").length), 20_000);
  await page.locator("[type=search]").fill("suite_999_ case_19");
  assert.equal(await page.locator("#found").textContent(), "1 case in 1 test");
  await page.getByLabel("Order").selectOption("slowest first");
  assert.equal(await page.locator(".test").count(), 1000);
  assert.equal(await page.locator(".test:visible").count(), 1);
});
