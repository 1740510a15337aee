"use strict";

// Opening every match of a broad search would lay out thousands of rows.
const MOST_OPENED = 200;

const filters = document.getElementById("filters");
const list = document.getElementById("tests");
const tests = [...list.querySelectorAll(".test")];
const unfolded = [];
let index;

// All that an element shows, but for its buttons and the parts that the selector names.
function words(element, without = "") {
  const copy = element.cloneNode(true);
  copy.querySelectorAll(without ? `.tools, ${without}` : ".tools").forEach((part) => part.remove());
  copy.querySelectorAll("summary > *, .case > *, .kind, .code > div, td, .bar").forEach((part) => part.after(" "));
  return copy.textContent.toLowerCase();
}

// Built on the first search, so that the page opens without it.
function buildIndex() {
  return tests.map((element) => ({
    element,
    name: words(element.querySelector(".name")),
    text: words(element, ".case, .rest"),
    cases: [...element.querySelectorAll(".case")].map((row) => ({ element: row, text: words(row) })),
  }));
}

// Opens a part for the filters' sake, which lasts only until they change.
function unfold(element) {
  if (element.matches("details:not([open])")) {
    element.open = true;
    unfolded.push(element);
  }
}

// Opens what holds a match, down to the line.
function unfoldMatches(element, terms) {
  for (const part of [element, ...element.querySelectorAll("details:not([hidden])")]) {
    const text = part.textContent.toLowerCase();
    if (terms.some((term) => text.includes(term))) unfold(part);
  }
}

function filter() {
  index ??= buildIndex();
  const { text, status, layer } = settings();
  const terms = text.toLowerCase().split(/\s+/).filter(Boolean);
  const narrowed = terms.length > 0 || status !== "";
  unfolded.splice(0).forEach((element) => (element.open = false));
  let cases = 0;
  let shown = 0;
  for (const test of index) {
    const inLayer = !layer || test.element.dataset.layer === layer;
    const beyond = (known) => terms.filter((term) => !known.includes(term));
    const having = (wanted) => test.cases.filter((row) => inLayer
      && (!status || row.element.dataset.status === status) && wanted.every((term) => row.text.includes(term)));
    // A test's output may name every case, so it counts only when no case matches without it.
    const closest = having(beyond(test.name));
    const matches = new Set(closest.length > 0 ? closest : having(beyond(test.text)));
    test.cases.forEach((row) => (row.element.hidden = !matches.has(row)));
    const itself = inLayer && beyond(test.text).length === 0 && (!status || test.element.dataset.status === status);
    test.element.hidden = matches.size === 0 && !itself;
    const rest = test.element.querySelector(":scope > .rest");
    if (rest) rest.hidden = !rest.querySelector(".case:not([hidden])");
    if (narrowed && !test.element.hidden && cases < MOST_OPENED) {
      unfold(test.element);
      if (rest && status) unfold(rest);
      unfoldMatches(test.element, beyond(test.name));
    }
    cases += matches.size;
    if (!test.element.hidden) shown++;
  }
  const others = filterOthers(terms);
  sizeBatches();
  const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
  document.getElementById("found").textContent = narrowed || layer
    ? `${count(cases, "case")} in ${count(shown, "test")}${others ? `, and ${count(others, "other part")}` : ""}` : "";
}

// The notes and panels that belong to no test. Returns how many match.
function filterOthers(terms) {
  const matching = [...document.querySelectorAll("main > .note, .panel:not(#engines)")].filter((element) => {
    const text = words(element);
    element.hidden = !terms.every((term) => text.includes(term));
    return terms.length > 0 && !element.hidden;
  });
  matching.forEach(unfold);
  return matching.length;
}

function settings() {
  return Object.fromEntries(new FormData(filters));
}

// Each entry of the history keeps its own filters, so that Back and a reload bring them back.
function remember() {
  history.replaceState(settings(), "");
}

function apply(wanted) {
  const now = settings();
  const differs = (name) => now[name] !== wanted[name];
  for (const field of filters.querySelectorAll("[name]")) {
    if (field.type === "radio") field.checked = field.value === wanted[field.name];
    else field.value = wanted[field.name];
  }
  if (["text", "status", "layer"].some(differs)) filter();
  if (differs("order")) sort();
}

function sort() {
  const slowest = (a, b) => b.dataset.seconds - a.dataset.seconds;
  const sorted = filters.elements.order.value ? tests.toSorted(slowest) : tests;
  const size = list.firstElementChild?.childElementCount;
  [...list.children].forEach((batch, at) => batch.replaceChildren(...sorted.slice(at * size, (at + 1) * size)));
  sizeBatches();
}

function sizeBatches() {
  for (const batch of list.children) {
    const shown = batch.querySelectorAll(".test:not([hidden])").length;
    batch.hidden = shown === 0;
    batch.style.setProperty("--tests", shown);
  }
}

function reveal(id) {
  const target = document.getElementById(id);
  if (!target) return;
  if (target.closest("[hidden]")) apply({ ...settings(), text: "", status: "", layer: "" });
  for (let part = target.closest("details"); part; part = part.parentElement.closest("details")) part.open = true;
  const batch = target.closest(".batch") ?? list.lastElementChild;
  [batch?.previousElementSibling, batch, batch?.nextElementSibling].forEach((near) => near?.classList.add("measured"));
  (target.querySelector(":scope > summary") ?? target).focus({ preventScroll: true });
  target.scrollIntoView();
}

// An entry that has filters was come back to. Any other is a link that was just followed.
function arrive() {
  if (history.state) apply(history.state);
  if (!history.state || !document.getElementById(location.hash.slice(1))?.closest("[hidden]")) reveal(location.hash.slice(1));
  remember();
}

// Not navigator.clipboard, which a report served over plain HTTP does not get.
function copy(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill, { once: true });
  const notice = document.getElementById("copied");
  notice.textContent = document.execCommand("copy") ? "Copied" : "This browser did not allow copying";
  document.removeEventListener("copy", fill);
  setTimeout(() => (notice.textContent = ""), 2000);
}

function step(by) {
  const shown = [...list.querySelectorAll(".test:not([hidden])")];
  const at = shown.indexOf(document.activeElement.closest(".test"));
  shown[Math.max(0, at + by)]?.querySelector("summary").focus();
}

filters.addEventListener("input", (event) => {
  (event.target.name === "order" ? sort : filter)();
  remember();
});
filters.addEventListener("submit", (event) => event.preventDefault());

document.getElementById("theme").addEventListener("click", () => {
  const style = document.documentElement.style;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
});

document.addEventListener("click", (event) => {
  const zoom = event.target.closest(".zoom");
  zoom?.setAttribute("aria-pressed", zoom.getAttribute("aria-pressed") !== "true");
  const button = event.target.closest("[data-copy]");
  if (button) copy(button.dataset.copy);
  // A link to where the page already is makes no new entry.
  const link = event.target.closest("a[href]");
  if (link && link.hash === location.hash) {
    event.preventDefault();
    reveal(link.hash.slice(1));
    remember();
  }
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("[type=search], select")) return;
  const action = { "/": () => filters.elements.text.select(), j: () => step(1), k: () => step(-1) }[event.key];
  if (action) {
    event.preventDefault();
    action();
  }
});

function nameWhoRan(event) {
  const line = event.target.closest("li[data-by]");
  if (!line || (event.key && event.key !== "Enter")) return;
  if (line.firstElementChild) return line.firstElementChild.remove();
  const cases = document.getElementById("covering").children;
  const names = line.dataset.by.split(" ").filter(Boolean).map((index) => cases[index].textContent);
  line.appendChild(document.createElement("p")).textContent = [line.title, ...names].join("\n");
}
for (const kind of ["click", "keydown"]) document.getElementById("coverage")?.addEventListener(kind, nameWhoRan);

const time = document.querySelector("time");
time.textContent = new Date(time.textContent).toLocaleString();
const measureBar = () => document.documentElement.style.setProperty("--bar", `${filters.offsetHeight}px`);
new ResizeObserver(measureBar).observe(filters);
measureBar();
// Later, since the browser is about to move the focus itself.
addEventListener("popstate", () => setTimeout(arrive));
arrive();
