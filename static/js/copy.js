// A button with data-copy="id" copies that field. Plain HTTP has no navigator.clipboard, so this
// selects the text and uses the old command, which also leaves it ready to copy by hand.
document.documentElement.classList.add("can-copy");

document.addEventListener("click", function(event) {
  var button = event.target.closest("[data-copy]");
  if (!button) return;
  var field = document.getElementById(button.dataset.copy);
  field.focus();
  field.setSelectionRange(0, field.value.length);
  var isCopied = document.execCommand("copy");
  if (isCopied) button.focus();
  document.getElementById("copied").textContent = isCopied ? "Copied." : "It is selected. Now copy it.";
});
