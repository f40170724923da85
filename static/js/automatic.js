// Choosing My box ticks Automatic, until the teacher touches Support herself.
// Without this script, the server does the same when she saves.
const form = document.getElementById("task");
const { support } = form.elements;
const levels = Array.from(form.elements.level);

form.addEventListener("click", ({ target }) => {
  if (target.name === "level") support.value = "";
  if (target.name !== "task" || !support.value) return;
  const isNewlyMine = target.value === "mine" && !target.defaultChecked;
  for (const level of levels) level.checked = isNewlyMine ? level.value === "auto" : level.defaultChecked;
});
