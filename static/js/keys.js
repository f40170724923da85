// A key only ever clicks the control that is already on the page.
const byId = (id) => document.getElementById(id);
const list = byId("keys");
const shortcuts = byId("shortcuts");
let usedPointer = false;
let opener;

// The list is opened by hand, because iOS 15 has no <dialog>.
function openList() {
  opener = document.activeElement;
  list.setAttribute("open", "");
  shortcuts.focus();
}

function closeList(event) {
  event.preventDefault();
  list.removeAttribute("open");
  opener.focus();
}

// A key goes by its place on the keyboard unless it types a digit or a Latin letter. A French
// keyboard has & é " where others have 1 2 3, and an Arabic one has no Latin letters.
function keyOf({ key, code }) {
  if (key === "؟") return "?";
  if (/^[\da-z?]$/i.test(key)) return key;
  return /^(?:Digit|Key)(.)$/.exec(code)?.[1] ?? { Minus: "-", Equal: "=" } [code] ?? key;
}

function controlFor(key, target) {
  if (key !== "Enter" && key !== " ") {
    const controls = document.querySelectorAll(`[data-key="${CSS.escape(key.toLowerCase())}"]:enabled`);
    return shortcuts.checked && [...controls].find((control) => control.getClientRects().length);
  }
  if (target.closest(".rack")) {
    // Enter picks a tile reached with Tab; after a click on one, it shuts what is picked.
    const shuts = usedPointer || target.matches("[type=radio]:checked");
    return key === "Enter" && (shuts ? byId("primary") : target);
  }
  return !target.closest("a, button, input, summary, [tabindex]") && byId("primary");
}

addEventListener("keydown", (event) => {
  const { target } = event;
  const key = keyOf(event);
  if (key === "Tab") usedPointer = false;
  if (list.hasAttribute("open")) return key === "Escape" && closeList(event);
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog, [role=alertdialog]")) return;
  const isPress = key === "Enter" || key === " ";
  if (isPress && event.repeat) return event.preventDefault();
  if (event.repeat || target.matches("[type=text]")) return;

  const control = controlFor(key, target);
  if (!control) return;
  event.preventDefault();
  control.click();
  if (!isPress && control.closest(".rack, .number-pad")) byId("primary").focus();
});

addEventListener("pointerdown", () => {
  usedPointer = true;
});

try {
  shortcuts.checked = !localStorage.noShortcuts;
  shortcuts.onchange = () => {
    localStorage.noShortcuts = shortcuts.checked ? "" : "1";
  };
} catch {
  // Storage is blocked, so the choice lasts only for this page.
}
list.querySelector("button").onclick = closeList;
byId("show-keys").onclick = openList;
byId("show-keys").hidden = false;
