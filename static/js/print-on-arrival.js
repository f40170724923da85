// One tap prints. The address forgets that it asked, so a reload or Back does not print again.
addEventListener("load", () => {
  const address = new URL(location.href);
  address.searchParams.delete("print");
  history.replaceState(null, "", address);
  print();
});
