// Tells the server this browser's time zone, so that days and times are the player's own.
// A classic script in old syntax, so that it runs before the page shows, and on iOS 12 too.
(function() {
  function localDay() {
    var now = new Date();
    return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
  }

  function isKnown(cookie) {
    return document.cookie.split("; ").indexOf(cookie) >= 0;
  }

  var zone = Intl.DateTimeFormat().resolvedOptions().timeZone || "";
  var cookie = "shutbox_zone=" + zone;
  var isNews = !isKnown(cookie);
  var dayOfLoading = localDay();
  document.cookie = cookie + "; path=/; max-age=31536000; samesite=lax";
  if (isNews && isKnown(cookie) && document.currentScript.dataset.zone !== zone) location.reload();

  // A home-screen app is woken the next morning, not loaded again. A round under way is left alone.
  document.addEventListener("visibilitychange", function() {
    var isPlaying = document.getElementById("board") && !document.querySelector("[data-par], [data-solved]");
    if (!document.hidden && !isPlaying && localDay() !== dayOfLoading) location.assign(location.pathname);
  });
})();
