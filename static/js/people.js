// The set-up form. iOS 12 runs this, so it uses neither ?. nor ??.

// Typing a remembered name brings that person's adding and head start, as tapping them in does.
document.addEventListener("input", function(event) {
  const field = event.target;
  if (field.name !== "player") return;
  const typed = field.value.trim().toLowerCase();
  const person = Array.from(document.querySelectorAll("[name=person]")).find((p) => p.value.toLowerCase() === typed);
  const help = document.getElementById(field.id.replace("player", "help"));
  help.querySelector("bdi").textContent = field.value.trim() || field.placeholder;
  if (help.hasAttribute("data-chosen")) return;
  // One person's help must not pass to whoever is typed over them.
  if (person || help.hasAttribute("data-remembered")) {
    help.querySelector("[name=adds]").checked = Boolean(person) && person.hasAttribute("data-adds");
    help.querySelector("[name=head_start]").value = person ? person.dataset.headStart : "0";
  }
  if (person && (person.hasAttribute("data-adds") || person.dataset.headStart !== "0")) {
    help.closest("details").open = true;
  }
  help.toggleAttribute("data-remembered", Boolean(person));
});

// Help that was chosen by hand stays, however the name is edited.
document.addEventListener("change", function(event) {
  const help = event.target.closest(".help");
  if (help) help.setAttribute("data-chosen", "");
});

// A tablet starts round the table, until its family has chosen how to sit.
const layouts = document.querySelector("#layouts[data-unchosen]");
if (layouts && matchMedia("(pointer: coarse) and (min-width: 47rem) and (min-height: 40rem)").matches) {
  layouts.querySelector("[value=table]").checked = true;
}
