// Keeps the board pleasant across swaps: running sum, focus, announcements, double taps.
const GUARD_MS = 350, LONG_GUARD_MS = 1500;
const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(`#board ${selector}`)];
const revision = () => all("[name=revision]")[0]?.value;
const focusPrimary = () => byId("primary")?.focus({ preventScroll: true });
let guardTimer, revisionBefore;

function announce(text) {
  // A new node, so that the same words twice are still read twice.
  byId("announcer").replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
}

function showSum() {
  const line = byId("sum");
  if (!line) return "";
  const picked = all(".rack :checked").map((tile) => +tile.value);
  const tiles = picked.length && line.dataset.start ? [+line.dataset.start, ...picked] : picked;
  const made = tiles.length > 1 ? ` = ${tiles.reduce((a, b) => a + b)}` : "";
  line.textContent = tiles.length ? `So far: ${tiles.join(" + ")}${made}. Goal: ${line.dataset.total}.` : line.dataset.idle;
  return line.textContent;
}

function guard(isOn) {
  clearTimeout(guardTimer);
  for (const button of all("[data-guard]")) button.ariaDisabled = isOn ? "true" : null;
  if (isOn) guardTimer = setTimeout(guard, all("[data-guard=long]")[0] ? LONG_GUARD_MS : GUARD_MS, false);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const tiles = button?.dataset.combination?.split("+");
  if (button?.ariaDisabled !== "true" && !tiles) return;
  event.preventDefault();
  event.stopPropagation();
  if (!tiles) return;
  for (const tile of all(".rack input")) tile.checked = tiles.includes(tile.value);
  all(".rack :checked")[0].dispatchEvent(new Event("change", { bubbles: true }));
  scrollTo(0, 0);
  focusPrimary();
}, true);

document.addEventListener("change", (event) => {
  if (!event.target.closest(".rack")) return;
  guard(false);
  for (const old of all("[data-then]")) Object.assign(old, { className: "headline", textContent: old.dataset.then });
  announce(showSum());
});

document.addEventListener("htmx:beforeSwap", () => { revisionBefore = revision(); });
document.addEventListener("htmx:afterSettle", () => {
  const hasMoved = revision() !== revisionBefore;
  const asks = all("[data-focus-primary]").length;
  showSum();
  guard(true);
  announce(all("[data-announce]").map((part) => part.textContent.trim()).join(" "));
  if (hasMoved || asks || document.activeElement === document.body) focusPrimary();
  if (hasMoved || asks) scrollTo(0, 0);
  else byId("ways")?.scrollIntoView({ block: "nearest" });
});

// A page restored by the Back button would show an old board.
addEventListener("pageshow", (event) => event.persisted && location.reload());
showSum();
