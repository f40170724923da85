// A waiting tablet keeps up with its class: a new code, a rename or a deletion. iOS 12 runs this.
const POLL_MS = 4000;

function lookForChanges() {
  if (document.hidden) return;
  const address = `${location.pathname}?waiting=1`;
  const { stamp } = document.querySelector("[data-stamp]").dataset;
  fetch(`${address}&stamp=${stamp}`)
    .then((response) => response.status === 200 && location.replace(address))
    .catch(() => {}); // The next look may get through.
}

setInterval(lookForChanges, POLL_MS);
document.addEventListener("visibilitychange", lookForChanges);
