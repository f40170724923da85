// Keeps the address in step with the position, and old figures out of sight. htmx fetches the new ones.
const byId = (id) => document.getElementById(id);

if (window.htmx) {
  byId("odds").classList.add("live");
  byId("work-it-out").hidden = true;
}

document.addEventListener("change", () => byId("answer").classList.add("out-of-date"));

document.addEventListener("htmx:afterSettle", () => {
  const { query } = byId("answer").dataset;
  if (query) history.replaceState(null, "", `?${query}`);
  byId("announcer").textContent = byId("answer").querySelector("[data-announce]").innerText;
});
