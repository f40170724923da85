// The link works once, so a second tap would replace the good answer with "it has been used".
var isSent = false;

document.addEventListener("submit", function(event) {
  if (isSent) event.preventDefault();
  isSent = true;
});
