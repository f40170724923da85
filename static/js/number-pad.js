// The pad's keys are submit buttons, so that it works without JavaScript. Here they cost no request.
const MOST_DIGITS = 2;

document.addEventListener("click", (event) => {
  const key = event.target.closest(".number-pad button");
  if (!key) return;
  event.preventDefault();
  const field = document.getElementById("number");
  const digit = key.value.replace("digit:", "");
  field.value = digit && (field.value + digit).slice(-MOST_DIGITS);
  field.dispatchEvent(new Event("input", { bubbles: true }));
  document.getElementById("announcer").textContent = field.value || field.dataset.rubbedOut;
});

// Left to itself, Enter in the field would press the form's first button, which may be the pad's 1.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.id !== "number") return;
  event.preventDefault();
  if (!event.repeat) document.getElementById("primary").click();
});
