// Covers the screen while the teacher has paused the tablets. iOS 12 runs this.
const PAUSE_POLL_MS = 3000;
const pauseAddress = document.currentScript.dataset.address;

function lookForAPause() {
  if (document.hidden) return;
  const covers = () => Array.from(document.querySelectorAll("[data-paused]"));
  fetch(`${pauseAddress}?paused=${covers().length ? 1 : 0}&lang=${document.documentElement.lang}`)
    .then((response) => response.status === 200 ? response.text() : null)
    .then((cover) => {
      if (cover === null) return;
      covers().forEach((old) => old.remove());
      document.body.insertAdjacentHTML("beforeend", cover);
      if (cover && window.speechSynthesis) speechSynthesis.cancel();
    })
    .catch(() => {}); // The next look may get through.
}

let pausePoll = setInterval(lookForAPause, PAUSE_POLL_MS);
// A new board says for itself whether there is a pause, so the next look can wait.
document.addEventListener("htmx:afterSwap", () => {
  clearInterval(pausePoll);
  pausePoll = setInterval(lookForAPause, PAUSE_POLL_MS);
});
document.addEventListener("visibilitychange", lookForAPause);
