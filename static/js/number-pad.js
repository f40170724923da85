// The pad's keys are submit buttons, so that it works without JavaScript. Here they cost no request.
const MOST_DIGITS = 2;

document.addEventListener("click", (event) => {
  const key = event.target.closest(".number-pad button");
  if (!key) return;
  event.preventDefault();
  const field = document.getElementById("number");
  const digit = key.value.replace("digit:", "");
  field.value = digit && (field.value + digit).slice(-MOST_DIGITS);
  document.getElementById("primary").removeAttribute("aria-disabled");
  document.getElementById("announcer").textContent = field.value || "Rubbed out";
});
