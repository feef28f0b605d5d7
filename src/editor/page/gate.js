// Finds out whether this browser can run the editor, and else says so in the reader's language.
// It is written for the browsers that cannot: no modules, and nothing newer than ES5.
/* eslint no-var: off */

(function () {
  var root = document.documentElement;
  /** The smallest WebAssembly module that has a SIMD instruction. */
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11]; // prettier-ignore

  function showsThePage() {
    return (
      "CSS" in window &&
      CSS.supports("selector(&)") &&
      CSS.supports("selector(:has(*))") &&
      CSS.supports("container-type: size")
    );
  }

  function runsTheCore() {
    return (
      "DecompressionStream" in window &&
      "WebAssembly" in window &&
      WebAssembly.validate(new Uint8Array(SIMD)) &&
      "databases" in IDBFactory.prototype
    );
  }

  function apologise() {
    var tags = (navigator.languages || [navigator.language]).concat("en");
    for (var place = 0; place < tags.length; place++) {
      var language = tags[place].slice(0, 2).toLowerCase();
      var words = document.querySelector('.too-old [lang="' + language + '"]');
      if (words) {
        root.lang = language;
        words.className = "for-the-reader";
        return;
      }
    }
  }

  var isAble = showsThePage() && (!root.hasAttribute("data-with-core") || runsTheCore());
  root.setAttribute("data-browser", isAble ? "able" : "too-old");
  if (!isAble) document.addEventListener("DOMContentLoaded", apologise);
})();
