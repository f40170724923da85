// A tab must not go on showing a turn that is over, or in doubt. Only the server knows, so it is asked
// whenever another tab hands the tablet on, or this one comes back into view. iOS 12 runs this.
function leaveIfOver() {
  const address = document.getElementById("board").getAttribute("action");
  fetch(address, { method: "HEAD", redirect: "manual" })
    .then((response) => {
      const mustAsk = response.headers.has("Asks-Who") && !document.getElementById("asking-who");
      if (response.type === "opaqueredirect" || mustAsk) location.replace(address);
    })
    .catch(() => {}); // With no connection, nobody else can have begun a turn either.
}

if (window.BroadcastChannel) new BroadcastChannel("next-pupil").onmessage = leaveIfOver;
document.addEventListener("visibilitychange", () => document.hidden || leaveIfOver());

// In a pair, the language can change with each go.
document.addEventListener("htmx:afterSettle", () => {
  const { lang, dir } = document.getElementById("board");
  Object.assign(document.documentElement, { lang, dir });
});

// htmx notes the page's address in the tab's storage. It needs no turn's id there.
addEventListener("load", () => {
  const note = "htmx-current-path-for-history";
  try {
    if (sessionStorage.getItem(note)) sessionStorage.setItem(note, location.pathname);
  } catch (blocked) {
    // Then nothing was noted.
  }
});
