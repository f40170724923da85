// A refused form comes back at the top of its page, and the reason may be below the screen.
// A classic script in old syntax, so that it runs on iOS 12 too.
addEventListener("load", function() {
  var refusal = document.querySelector("main .error");
  if (refusal) refusal.scrollIntoView({ block: "nearest" });
});
