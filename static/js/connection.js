// Says so when a request fails, and sends a board's move again by itself.
// That is safe: the form's revision stops a repeat from acting twice.
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 8000;
const PASSING_TROUBLE = [0, 502, 503, 504]; // 0 is no answer at all
const byId = (id) => document.getElementById(id);
let tryAgain, timer;
let unanswered; // the fields of a board's move that has had no answer
let failures = 0;

function resend() {
  htmx.trigger("#board", "submit");
}

function stopTrying() {
  clearTimeout(timer);
  timer = null;
}

function showTrouble(event) {
  const { xhr, requestConfig } = event.detail;
  const hasWords = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const isAMove = event.target.id === "board";
  const { submitter } = requestConfig.triggeringEvent ?? {};
  const isPassing = PASSING_TROUBLE.includes(xhr.status);
  const canResend = (isAMove && isPassing) || (submitter?.isConnected && xhr.status !== 403);
  tryAgain = canResend ? () => submitter.click() : () => location.reload();
  if (isAMove && isPassing)[unanswered, tryAgain] = [requestConfig.formData, resend];
  if (byId("trouble").hidden) {
    byId("trouble").hidden = false;
    if (canResend) byId("try-again").focus();
  }
  byId("trouble-text").textContent = hasWords ? xhr.responseText : byId("trouble").dataset.unreachable;
  if (isAMove && isPassing) timer = setTimeout(resend, Math.min(FIRST_WAIT_MS * 2 ** failures++, LONGEST_WAIT_MS));
}

// Until a move is answered, nobody knows what the box holds. So any button sends that move again.
document.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (target.id !== "board") return;
  stopTrying();
  if (!unanswered) return;
  detail.parameters = detail.formData = unanswered;
  detail.headers["X-Repeated"] = "true";
});

document.addEventListener("htmx:beforeOnLoad", ({ target, detail }) => {
  if (PASSING_TROUBLE.includes(detail.xhr.status)) return;
  if (target.id === "board") unanswered = null;
  byId("trouble").hidden = true;
  failures = 0;
});

for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, showTrouble);
}
// Other tiles or another number are no longer the move that was made.
document.addEventListener("input", () => {
  stopTrying();
  if (unanswered) tryAgain = () => byId("primary").click();
  unanswered = null;
}, true);
addEventListener("online", () => timer && resend());
byId("try-again").onclick = () => tryAgain();
