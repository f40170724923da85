// Says so when a request fails, and sends a board's move again by itself.
// That is safe: the form's revision stops a repeat from acting twice.
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 8000;
const PASSING_TROUBLE = [0, 502, 503, 504]; // 0 is no answer at all
const byId = (id) => document.getElementById(id);
let tryAgain, lastButton, timer, isRepeating;
let failures = 0;

function resend() {
  isRepeating = true;
  lastButton.click();
  isRepeating = false;
}

function stopTrying() {
  clearTimeout(timer);
  timer = null;
}

function showTrouble(event) {
  const { xhr } = event.detail;
  const hasWords = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const canResend = lastButton?.isConnected && xhr.status !== 403;
  tryAgain = canResend ? resend : () => location.reload();
  if (byId("trouble").hidden) {
    byId("trouble").hidden = false;
    if (canResend) byId("try-again").focus();
  }
  byId("trouble-text").textContent = hasWords ? xhr.responseText : byId("trouble").dataset.unreachable;
  if (canResend && event.target.id === "board" && PASSING_TROUBLE.includes(xhr.status)) {
    timer = setTimeout(resend, Math.min(FIRST_WAIT_MS * 2 ** failures++, LONGEST_WAIT_MS));
  }
}

document.addEventListener("click", (event) => {
  lastButton = event.target.closest("form [type=submit]") ?? lastButton;
}, true);

document.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (target.id !== "board") return;
  stopTrying();
  if (isRepeating) detail.headers["X-Repeated"] = "true";
});

document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (PASSING_TROUBLE.includes(detail.xhr.status)) return;
  byId("trouble").hidden = true;
  failures = 0;
});

for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, showTrouble);
}
// Other tiles or another number are no longer the move that was made.
document.addEventListener("input", stopTrying, true);
addEventListener("online", () => timer && resend());
byId("try-again").onclick = () => tryAgain();
