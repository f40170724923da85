// A waiting tablet keeps up with its class: who has played, a new code, a rename. iOS 12 runs this.
const POLL_MS = 4000;

function show(html, address) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const main = page.querySelector("main");
  const hasNames = (part) => part.querySelector(".name-cards");
  // The names change where they stand, so that nothing moves under a finger.
  const isSame = page.documentElement.lang === document.documentElement.lang;
  if (isSame && hasNames(main) && hasNames(document)) document.querySelector("main").replaceWith(main);
  else location.replace(address);
}

function lookForChanges() {
  if (document.hidden) return;
  const query = new URLSearchParams(location.search);
  query.set("automatic", "1");
  query.delete("code");
  const address = `${location.pathname}?${query}`;
  const { stamp } = document.querySelector("[data-stamp]").dataset;
  fetch(`${address}&stamp=${stamp}`)
    .then((response) => response.status === 200 && response.text().then((html) => show(html, address)))
    .catch(() => {}); // The next look may get through.
}

setInterval(lookForChanges, POLL_MS);
document.addEventListener("visibilitychange", lookForChanges);
