// Tells a browser that is too old so, and gives <dialog> to one that lacks it. This is ES5, and
// runs before the page is parsed. The oldest browsers supported are named in package.json.
(function () {
  var script = document.currentScript || document.scripts[document.scripts.length - 1];
  // `aspect-ratio` came with Safari 15, and `at` with Chrome 92 and Firefox 90.
  var supported =
    window.CSS &&
    CSS.supports("aspect-ratio", "1") &&
    ("at" in Array.prototype || /Apple/.test(navigator.vendor));
  if (supported && window.HTMLDialogElement) return;

  // Only a script that the parser meets is sure to run before the table's.
  document.write('<link rel="stylesheet" href="' + script.getAttribute("data-styles") + '">');
  if (supported) {
    document.write('<script type="module" src="' + script.getAttribute("data-dialogs") + '"></script>');
    return;
  }

  document.addEventListener("DOMContentLoaded", function () {
    var notice = document.createElement("p");
    notice.id = "too-old";
    notice.setAttribute("role", "alert");
    notice.textContent = script.getAttribute("data-too-old");
    document.body.insertBefore(notice, document.body.firstChild);
    if (document.getElementById("table")) notice.className = "alone";
  });
})();
