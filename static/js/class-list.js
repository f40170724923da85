// Keeps the preview's labels in step with the teacher's edits. The server decides all of it again.
const form = document.querySelector(".class-list");
const rows = [...form.querySelectorAll(".names li")];
const removals = new Map([...form.querySelectorAll("[name=remove]")].map((tick) => [tick.value, tick]));
const LARGEST_FILE = 1000000;

const words = (key) => document.getElementById("list-words").content.querySelector(`[data-for=${key}]`).textContent;
const nameIn = (row) => row.querySelector("[name=name]");
const isLeftOut = (row) => row.querySelector("[name=leave_out]").checked || !nameIn(row).value.trim();

function answerIn(row) {
  return row.querySelector("select, [type=radio]:checked")?.value ?? (row.querySelector("fieldset") ? "other" : "");
}

// As on the server, a name that only lacks capitals or accents changes nothing unless she typed it.
function isRenamed(row, current) {
  const { value, defaultValue } = nameIn(row);
  const plain = current.normalize("NFD").replace(/\p{M}/gu, "");
  const isAlike = [current, plain].some((name) => name.toLowerCase() === value.toLowerCase());
  return value.trim() !== current && (value !== defaultValue || !isAlike);
}

function offerToKeep(row, pupil) {
  row.querySelector(".keep-name")?.remove();
  if (!pupil) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "keep-name" });
  button.textContent = pupil.keep;
  button.addEventListener("click", () => {
    nameIn(row).value = pupil.name;
    nameIn(row).focus();
    showStatus(row);
  });
  row.append(button);
}

function showStatus(row) {
  const answer = answerIn(row);
  const pupil = removals.get(answer)?.dataset;
  let status = answer === "other" ? "check" : "new";
  if (pupil) status = isRenamed(row, pupil.name) ? "renamed" : "existing";
  if (isLeftOut(row)) status = "left-out";
  row.dataset.status = status;
  row.querySelector(".status").textContent = words(status);
  offerToKeep(row, status === "renamed" && pupil);
}

const matchedPupils = () => new Set(rows.filter((row) => !isLeftOut(row)).map(answerIn));

// The page lists only likely pupils for each name, to stay small. Without a script, saving asks again.
function listEveryoneUnmatched(row, control) {
  const matched = matchedPupils();
  const menu = Object.assign(document.createElement("select"), { name: control.name });
  menu.setAttribute("aria-label", words("who").trim().split("{name}").join(nameIn(row).value));
  menu.append(new Option(words("choose"), "other"), new Option(words("a-new-pupil"), "new"));
  for (const [pupil, { dataset }] of removals) {
    if (!matched.has(pupil)) menu.append(new Option(dataset.same, pupil));
  }
  (control.closest("fieldset") ?? control).replaceWith(menu);
  menu.focus();
}

function showWhoIsMissing() {
  const matched = matchedPupils();
  const section = document.getElementById("missing");
  for (const [pupil, tick] of removals) {
    const label = tick.closest("label");
    if (label.hidden && !matched.has(pupil)) Object.assign(section, { hidden: false, open: true });
    label.hidden = matched.has(pupil);
    if (label.hidden) tick.checked = false;
  }
}

form.addEventListener("input", ({ target }) => {
  const row = target.closest(".names li");
  if (!row) return;
  if (target.name.startsWith("is-") && target.value === "other") listEveryoneUnmatched(row, target);
  showStatus(row);
  showWhoIsMissing();
  document.getElementById("counts").classList.add("out-of-date");
});

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.name !== "name" || event.isComposing) return;
  event.preventDefault();
  const next = rows[rows.indexOf(event.target.closest("li")) + 1];
  if (next) nameIn(next).focus();
});

// A preview answers a post and is never cached, so Back would ask to send it again. Give it the empty form.
history.replaceState(null, "", form.action + location.hash);

// Said here, a refusal is instant, and the file never leaves the teacher's computer.
form.elements.file.addEventListener("change", ({ target }) => {
  const isTooLarge = target.files[0]?.size > LARGEST_FILE;
  document.getElementById("file-too-large").hidden = !isTooLarge;
  if (isTooLarge) target.value = "";
});

rows.filter((row) => row.dataset.status === "renamed").forEach((row) => {
  offerToKeep(row, removals.get(answerIn(row)).dataset);
});

// On a phone, the columns in use may be off to the right.
const firstUsed = form.querySelector(".first-rows th:not(.use-ignore)");
const table = document.getElementById("columns");
if (firstUsed && firstUsed.offsetLeft + 2 * firstUsed.offsetWidth > table.clientWidth) {
  table.scrollLeft = firstUsed.offsetLeft;
}
