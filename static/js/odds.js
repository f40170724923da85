// Keeps the address in step with the position, and old figures out of sight. htmx fetches the new ones.
const byId = (id) => document.getElementById(id);

if (window.htmx) {
  byId("odds").classList.add("live");
  byId("work-it-out").hidden = true;
}

// A total belongs to the tiles that it was rolled on, so it clears before htmx sends a new position.
document.addEventListener("change", ({ target }) => {
  if (target.name === "open" || target.name === "tiles") byId("total-none").checked = true;
}, true);

document.addEventListener("change", () => byId("answer").classList.add("out-of-date"));

// Send the form as it is now. A reload would go back to the last position that got an answer.
document.addEventListener("click", (event) => {
  if (!event.target.closest("#try-again")) return;
  event.stopPropagation();
  htmx.trigger("#odds", "submit");
}, true);

document.addEventListener("htmx:afterSettle", () => {
  const { query } = byId("answer").dataset;
  if (query) history.replaceState(null, "", `?${query}`);
  byId("announcer").textContent = byId("answer").querySelector("[data-announce]").innerText;
});
