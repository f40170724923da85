// The arrow keys and a presenter's clicker follow the page's Next and Back links.
const [ahead, behind] = document.dir === "rtl" ? ["ArrowLeft", "ArrowRight"] : ["ArrowRight", "ArrowLeft"];
const LINKS = {
  [ahead]: "next",
  ArrowDown: "next",
  PageDown: "next",
  [behind]: "prev",
  ArrowUp: "prev",
  PageUp: "prev"
};

addEventListener("keydown", (event) => {
  const link = document.querySelector(`a[rel="${LINKS[event.key]}"]`);
  if (!link || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  link.click();
});
