// Asks "Still there?", then hands the tablet on. The server keeps the same time.
const byId = (id) => document.getElementById(id);
let shownAt = Date.now(), isLeaving = false;

document.addEventListener("htmx:afterSettle", () => { shownAt = Date.now(); isLeaving = false; });
// The clock is compared, not counted: a sleeping tablet runs no timers.
setInterval(() => {
  const question = byId("still-there"), idle = (Date.now() - shownAt) / 1000;
  if (!question || isLeaving) return;
  if (idle >= question.dataset.wipeIn) {
    isLeaving = true;
    question.close();
    // Hidden at once, in case the request cannot get through.
    byId("board").classList.add("left");
    (byId("next-pupil") ?? byId("primary")).click();
  } else if (idle >= question.dataset.askIn && !question.open) {
    question.showModal();
  }
}, 1000);

// Another tab has moved on to the next pupil, so this one must not go on showing the last.
new BroadcastChannel("next-pupil").onmessage = () => location.replace(location.pathname);
