// A page from which a child begins. iOS 12 runs this.
const wayIn = new URLSearchParams(location.search);

// Back must not find a join code. The server fills in none that this tablet has left, so a new scan needs this.
if (wayIn.has("code")) {
  const field = document.getElementById("code");
  if (field && !field.value) field.value = wayIn.get("code");
  history.replaceState(null, "", location.pathname);
}

// Coming back to an old tab shows a way in, as opening it did.
wayIn.delete("automatic");
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) fetch(`${location.pathname}?${wayIn}`, { method: "HEAD" }).catch(() => {});
});
