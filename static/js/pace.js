// Presses the big button where nobody need: in the computer's go, and in quick play.
const STEP_MS = 1400;
const PASSING_MS = 1300; // the last player's tiles are falling over the computer's box
const primary = () => document.getElementById("primary");
let timer;

function watch() {
  clearTimeout(timer);
  const stage = document.querySelector("[data-watching]");
  if (stage) timer = setTimeout(() => primary().click(), STEP_MS + (stage.querySelector(".passing") ? PASSING_MS : 0));
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-watching]") && !target.closest("button")) primary().click();
});

// Whoever does the adding has no goal, and presses it themselves.
document.addEventListener("change", ({ target }) => {
  const stage = target.closest("[data-quick]");
  const goal = stage?.querySelector("#sum")?.dataset.total;
  if (!goal) return;
  const picked = Array.from(stage.querySelectorAll(".rack :checked"), (tile) => Number(tile.value));
  const made = picked.reduce((a, b) => a + b, 0);
  if (made === Number(goal) && picked.length <= Number(stage.dataset.quick)) primary().click();
});

document.addEventListener("htmx:beforeRequest", () => clearTimeout(timer));
document.addEventListener("htmx:afterSettle", watch);
watch();
