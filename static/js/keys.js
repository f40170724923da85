// A key only ever clicks the control that is already on the page.
const byId = (id) => document.getElementById(id);
const shortcuts = byId("shortcuts");
let usedPointer = false;

try { shortcuts.checked = !localStorage.noShortcuts; } catch { /* storage is blocked */ }
shortcuts.onchange = () => shortcuts.checked ? localStorage.removeItem("noShortcuts") : localStorage.noShortcuts = 1;
byId("show-keys").hidden = false;
byId("show-keys").onclick = () => byId("keys").showModal();
addEventListener("pointerdown", () => { usedPointer = true; });

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Tab") usedPointer = false;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
  const isPress = key === "Enter" || key === " ";
  if (isPress && event.repeat) return event.preventDefault();
  if (event.repeat || target.matches("[type=text]")) return;

  let control;
  if (!isPress) {
    if (shortcuts.checked) control = document.querySelector(`[data-key="${CSS.escape(key.toLowerCase())}"]:enabled`);
  } else if (target.closest(".rack")) {
    // Enter picks a tile reached with Tab; after a click on one, it shuts what is picked.
    if (key === "Enter") control = usedPointer || target.matches("[type=radio]:checked") ? byId("primary") : target;
  } else if (!target.closest("a, button, input, summary, [tabindex]")) {
    control = byId("primary");
  }
  if (!control) return;
  event.preventDefault();
  control.click();
  if (!isPress && control.closest(".rack, .number-pad")) byId("primary").focus();
});
