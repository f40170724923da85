// Shows a part of a form only for the choices it belongs to: data-when="task=make task=game".
// iOS 12 runs this, so it uses neither ?. nor ??.
function showWhatApplies() {
  for (const part of document.querySelectorAll("[data-when]")) {
    const ticked = part.closest("form").querySelectorAll("input:checked");
    const chosen = Array.from(ticked, (input) => `${input.name}=${input.value}`);
    const applies = part.dataset.when.trim().split(/\s+/).some((choice) => chosen.includes(choice));
    part.hidden = !applies && !part.querySelector(".error");
  }
}

document.addEventListener("change", showWhatApplies);
document.addEventListener("htmx:afterSwap", showWhatApplies);
addEventListener("pageshow", showWhatApplies); // Back restores the ticks without a change event.
showWhatApplies();
