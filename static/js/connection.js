// Says so when a request fails. Trying again is safe: the form's revision stops a repeat.
const byId = (id) => document.getElementById(id);
let tryAgain, lastButton;

document.addEventListener("submit", (event) => { lastButton = event.submitter; }, true);
document.addEventListener("htmx:beforeOnLoad", () => { byId("trouble").hidden = true; });
for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ detail: { xhr } }) => {
    const hasWords = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    const canResend = lastButton?.isConnected && xhr.status !== 403;
    tryAgain = canResend ? () => lastButton.click() : () => location.reload();
    byId("trouble").hidden = false;
    byId("trouble-text").textContent = hasWords ? xhr.responseText : "We can’t reach the box just now. Nothing is lost.";
    if (canResend) byId("try-again").focus();
  });
}
byId("try-again").onclick = () => tryAgain();
