// A new button ignores taps for a moment, so that a second tap does not press what took the first one's place.
const REST_MS = { short: 350, long: 1500 };
let timers = [];

function wake(button) {
  button.removeAttribute("aria-disabled");
}

function rest() {
  timers.forEach(clearTimeout);
  timers = Array.from(document.querySelectorAll("[data-guard]"), (button) => {
    button.setAttribute("aria-disabled", "true");
    return setTimeout(wake, REST_MS[button.dataset.guard || "short"], button);
  });
}

document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-guard][aria-disabled]")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

// Whoever picks a tile or a number has seen the new board.
for (const choice of ["change", "input"]) {
  document.addEventListener(choice, () => document.querySelectorAll("[data-guard]").forEach(wake));
}

document.addEventListener("htmx:afterSettle", (event) => event.target.closest("#board") && rest());
document.documentElement.classList.add("has-guard");
rest();
