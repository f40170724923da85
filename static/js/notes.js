// Saves each sentence for parents as the teacher types it, and as she leaves it or the page.
// Each save also tells the server that she is still there, so typing never ends in a sign-out.
const SAVE_EVERY_MS = 2000;
const form = document.querySelector("form.letters");
const unsaved = new Set();
let saving = Promise.resolve();

function send(field) {
  const value = field.value;
  const body = new URLSearchParams({ csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value });
  body.set(field.name, value);
  const options = { method: "POST", body, headers: { "HX-Request": "true" }, keepalive: true };
  return fetch(form.action, options).then((response) => {
    if (response.status !== 204) return;
    form.elements[`initial-${field.name}`].value = value;
    if (field.value === value) unsaved.delete(field);
  }, () => {});
}

// One save waits for the last, so that an earlier wording never arrives after a later one.
function saveAll() {
  saving = saving.then(() => Promise.all(Array.from(unsaved, send)));
}

// The browser's own Print does not load the page again, so each sheet takes its sentence here.
function copyToSheets() {
  for (const note of form.querySelectorAll(".note")) {
    note.textContent = form.elements[note.dataset.field].value.trim();
    note.hidden = !note.textContent;
  }
}

addEventListener("beforeprint", copyToSheets);
form.addEventListener("input", (event) => unsaved.add(event.target));
form.addEventListener("change", saveAll);
form.addEventListener("submit", () => unsaved.clear());
setInterval(saveAll, SAVE_EVERY_MS);
addEventListener("pagehide", () => unsaved.forEach(send));
