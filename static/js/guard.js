// A new board ignores taps for a moment, so that a second tap does not press what took the first one's place.
// It arrives with `data-rest`, which stage.css acts on, and this ends the rest.
const REST_MS = { short: 350, long: 1500 };
const buttons = () => document.querySelectorAll("#board button:not([hidden]), #board .button");
let timer;

function wake() {
  document.querySelectorAll("[data-rest]").forEach((board) => board.removeAttribute("data-rest"));
  buttons().forEach((button) => button.removeAttribute("aria-disabled"));
}

function rest() {
  const board = document.querySelector("#board[data-rest]");
  if (!board) return;
  buttons().forEach((button) => button.setAttribute("aria-disabled", "true"));
  clearTimeout(timer);
  timer = setTimeout(wake, REST_MS[board.dataset.rest]);
}

// Enter and Space press a button without a pointer. idle.js hides the board before it presses one.
document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-rest]:not([hidden])")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

// Any other key is no second press: whoever types has seen the new board.
addEventListener("keydown", ({ key }) => key === "Enter" || key === " " || wake(), true);

document.addEventListener("htmx:afterSettle", (event) => event.target.closest("#board") && rest());
document.documentElement.classList.add("has-guard");
rest();
