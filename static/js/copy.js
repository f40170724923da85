// A button with data-copy="id" copies that field. Plain HTTP has no navigator.clipboard, so this
// selects the text and uses the old command, which also leaves it ready to copy by hand.
// One with data-share="id" opens the device's share sheet, and so does a link that leads to it.
document.documentElement.classList.add("can-copy");
document.documentElement.classList.toggle("can-share", Boolean(navigator.share));

function copy(button, field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  var isCopied = document.execCommand("copy");
  if (isCopied) button.focus();
  var status = document.getElementById("copied");
  status.textContent = isCopied ? status.dataset.done : status.dataset.byHand;
}

document.addEventListener("click", function(event) {
  var button = event.target.closest("[data-copy]");
  if (button) copy(button, document.getElementById(button.dataset.copy));

  if (!navigator.share || !event.target.closest("[data-share], [href='#share']")) return;
  var sharer = document.querySelector("[data-share]");
  var field = document.getElementById(sharer.dataset.share);
  event.preventDefault();
  navigator.share({ text: field.value }).catch(function(error) {
    if (error.name !== "AbortError") copy(sharer, field); // closing the sheet is no failure
  });
});
