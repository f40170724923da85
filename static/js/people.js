// Typing a remembered name brings that person's adding and head start, as tapping them in does.
// iOS 12 runs this, so it uses neither ?. nor ??.
document.addEventListener("input", function(event) {
  const field = event.target;
  if (field.name !== "player") return;
  const typed = field.value.trim().toLowerCase();
  const person = Array.from(document.querySelectorAll("[name=person]")).find((p) => p.value.toLowerCase() === typed);
  const row = field.parentElement;
  // One person's help must not pass to whoever is typed over them.
  if (person || row.hasAttribute("data-known")) {
    row.querySelector("[name=adds]").checked = Boolean(person) && person.hasAttribute("data-adds");
    row.querySelector("[name=head_start]").value = person ? person.dataset.headStart : "0";
  }
  row.toggleAttribute("data-known", Boolean(person));
});
