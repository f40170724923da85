// Says so when a request fails. Trying again is safe: the form's revision stops a repeat.
const UNREACHABLE = "We can’t reach the box just now. Nothing is lost.";
const byId = (id) => document.getElementById(id);
let tryAgain, lastButton;

function showTrouble(event) {
  const { xhr } = event.detail;
  const hasWords = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const canResend = lastButton?.isConnected && xhr.status !== 403;
  tryAgain = canResend ? () => lastButton.click() : () => location.reload();
  byId("trouble").hidden = false;
  byId("trouble-text").textContent = hasWords ? xhr.responseText : UNREACHABLE;
  if (canResend) byId("try-again").focus();
}

document.addEventListener("click", (event) => {
  lastButton = event.target.closest("form [type=submit]") ?? lastButton;
}, true);

document.addEventListener("htmx:beforeOnLoad", () => {
  byId("trouble").hidden = true;
});

for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, showTrouble);
}
byId("try-again").onclick = () => tryAgain();
