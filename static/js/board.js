// Keeps the board pleasant across swaps: the running sum, focus, announcements and instant replies.
const byId = (id) => document.getElementById(id);
const isOnShow = (element) => !element.closest("[hidden]");
const all = (selector) => [...document.querySelectorAll(`#board ${selector}`)].filter(isOnShow);
const place = () => `${all("[name=revision]")[0]?.value} ${byId("primary")?.value?.match(/:\d+/)}`;
const focusMain = () => (all("[data-focus]")[0] ?? byId("primary"))?.focus({ preventScroll: true });
const PASSING_MS = 1500;
let pressed, placeBefore, passingTimer;

function announce(text) {
  // A new node, so that the same words twice are still read twice.
  const line = document.createElement("span");
  line.textContent = text.replace(/\s+/g, " ").trim();
  byId("announcer").replaceChildren(line);
}

function showSum() {
  const line = byId("sum");
  if (!line) return "";
  const { start, total, idle, one, several } = line.dataset;
  const picked = all("[name=tile]:checked").map((tile) => Number(tile.value));
  const tiles = picked.length && start ? [Number(start), ...picked] : picked;
  const gaps = { tiles: tiles.join(" + "), made: tiles.reduce((a, b) => a + b, 0), goal: total };
  const sentence = [idle, one][tiles.length] ?? several;
  line.textContent = sentence.replace(/{(\w+)}/g, (_, name) => gaps[name]);
  return line.textContent;
}

function clearMessage() {
  const headline = document.querySelector("#board .message + .headline");
  if (!headline) return;
  headline.previousElementSibling.remove();
  headline.hidden = false;
}

function endPassing() {
  clearTimeout(passingTimer);
  for (const picture of all(".passing")) picture.remove();
  for (const edge of all(".edge")) edge.removeAttribute("data-moved");
}

// A list that goes on out of sight gets an arrow, since a phone shows no scroll bar.
function markWhatScrolls() {
  for (const list of all(".results .scroll, #board .on-baize")) {
    list.toggleAttribute("data-more", list.scrollHeight - list.scrollTop - list.clientHeight > 4);
  }
}

function settle() {
  const extras = byId("extras");
  if (extras && all("[data-extras]").length) extras.replaceWith(extras.content);
  showSum();
  markWhatScrolls();
  clearTimeout(passingTimer);
  passingTimer = setTimeout(endPassing, PASSING_MS);
}

document.addEventListener("click", (event) => {
  pressed = event.target.closest("button");
  if (event.target.closest(".passing")) endPassing();
  const tiles = event.target.closest("[data-combination]")?.dataset.combination.split("+");
  if (!tiles) return;
  event.preventDefault();
  for (const tile of all("[name=tile]")) tile.checked = tiles.includes(tile.value);
  all("[name=tile]:checked")[0].dispatchEvent(new Event("change", { bubbles: true }));
  focusMain();
});

document.addEventListener("change", (event) => {
  if (!event.target.closest(".rack")) return;
  endPassing();
  clearMessage();
  announce(showSum());
});

// A tap is answered at once, however slow the network. The dice spin, with no faces yet.
document.addEventListener("htmx:beforeRequest", ({ target }) => {
  const button = target.id === "board" ? pressed : null;
  const dice = button?.value.startsWith("roll") && all(".dice.resting:not([data-waits])")[0];
  if (!button?.matches(".dice")) button?.classList.add("sent");
  if (!dice) return;
  dice.classList.replace("resting", "rolling");
  dice.classList.toggle("one-die", button.value === "roll-1");
  dice.dispatchEvent(new Event("rattle", { bubbles: true }));
});

document.addEventListener("htmx:afterRequest", () => {
  for (const button of all(".sent")) button.classList.remove("sent");
  for (const dice of all(".rolling")) dice.className = "dice resting";
});

document.addEventListener("htmx:beforeSwap", () => {
  placeBefore = place();
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (!target.closest("#board")) return;
  const hasMovedOn = place() !== placeBefore || all("[data-focus], [data-focus-primary]").length;
  settle();
  announce(all("[data-announce]").map((part) => part.textContent).join(" "));
  if (hasMovedOn || document.activeElement === document.body) focusMain();
  if (hasMovedOn || ["layout", "quick"].includes(document.activeElement.id)) scrollTo(0, 0);
  all(".message")[0]?.scrollIntoView({ block: "nearest" });
});

for (const change of ["scroll", "resize", "load", "toggle"]) addEventListener(change, markWhatScrolls, true);
settle();
