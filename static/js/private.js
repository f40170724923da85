// Back must never show what the last person saw. WebKit ignores no-store over plain HTTP, so the
// page blanks itself on leaving and asks the server afresh on return.
// A classic script in old syntax, so that it runs on iOS 12 too.
addEventListener("pagehide", function() {
  document.documentElement.hidden = true;
});

addEventListener("pageshow", function(event) {
  if (event.persisted) location.reload();
});
