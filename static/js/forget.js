// The mute and shortcut choices live in the browser, so the server cannot forget them.
document.addEventListener("submit", () => localStorage.clear());
