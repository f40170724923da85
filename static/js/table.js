// Round the table several fingers are down at once, and a browser then sends no clicks. So each
// finger that lifts from a tile or a button presses it.
document.addEventListener("touchend", (event) => {
  const control = event.target.closest(".at-the-table .tile, .at-the-table .controls button");
  if (!control || !event.cancelable) return;
  event.preventDefault();
  control.click();
}, { passive: false });
