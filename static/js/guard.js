// A new board ignores taps for a moment, so that a second tap does not press what took the first one's place.
// It arrives with `data-rest`, which stage.css acts on, and this ends the rest.
const REST_MS = { short: 350, long: 1500 };
const buttons = () => document.querySelectorAll("#board button:not([hidden]), #board .button");
let timer;

function wake() {
  document.getElementById("board").removeAttribute("data-rest");
  buttons().forEach((button) => button.removeAttribute("aria-disabled"));
}

function rest() {
  const board = document.querySelector("#board[data-rest]");
  if (!board) return;
  buttons().forEach((button) => button.setAttribute("aria-disabled", "true"));
  clearTimeout(timer);
  timer = setTimeout(wake, REST_MS[board.dataset.rest]);
}

// A key press reaches a button without a pointer.
document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-rest] [aria-disabled]")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

// Whoever types a tile or a number has seen the new board.
for (const choice of ["change", "input"]) {
  document.addEventListener(choice, (event) => event.target.closest("[data-rest]") && wake());
}

document.addEventListener("htmx:afterSettle", (event) => event.target.closest("#board") && rest());
document.documentElement.classList.add("has-guard");
rest();
