// Asks "Still there?", then hands the tablet on. The server keeps the same time. iOS 12 runs this.
const CLOCK_SLACK_SECONDS = 5;
let shownAt = Date.now();
let checkedAt = shownAt;
let isLeaving = false;

function checkIdleTime() {
  const question = document.getElementById("still-there");
  // Paused time is not idle time.
  if (document.querySelector("[data-paused]")) shownAt += Date.now() - checkedAt;
  checkedAt = Date.now();
  if (!question || isLeaving) return;
  // The clock is compared, not counted: a sleeping tablet runs no timers.
  const idle = (Date.now() - shownAt) / 1000;
  if (idle >= question.dataset.wipeIn || idle < -CLOCK_SLACK_SECONDS) {
    isLeaving = true;
    // Hidden at once, in case the request cannot get through. It names its own turn, and no other.
    document.getElementById("board").hidden = true;
    document.querySelector("h1").hidden = true;
    document.getElementById("time-is-up").click();
  } else if (idle >= question.dataset.askIn && !question.hasAttribute("open")) {
    question.setAttribute("open", "");
    question.querySelector("button").focus();
    document.dispatchEvent(new Event("still-there"));
  }
}

document.addEventListener("htmx:afterSettle", () => {
  shownAt = Date.now();
  isLeaving = false;
  document.querySelector("h1").hidden = false;
});
setInterval(checkIdleTime, 1000);
