// Runs before the first paint. It is ES5, so that a browser too old to parse
// the loader can still say so. splash.css shows what data-boot calls for. The
// builder passes in `build`, which lists the languages.
(function (build) {
  "use strict";
  var html = document.documentElement;

  // The first of these came with Safari 16.4 and Chrome 111, and the second with
  // Firefox 121. Safari's Lockdown Mode takes the third away.
  var supported = "".isWellFormed && CSS.supports("selector(:has(*))") && window.WebAssembly;

  // The program takes longest, so it is asked for first. The loader takes over.
  if (supported) window.programResponse = fetch(document.currentScript.dataset.program);

  try {
    var chosen = localStorage.getItem("quadrille/language");
    var theme = localStorage.getItem("quadrille/theme");
    if (theme === "light" || theme === "dark") html.setAttribute("data-theme", theme);
  } catch (blocked) {
    // Where storage is forbidden, to name it throws, and Go cannot recover
    // from that. The app is shown a storage that is empty and full instead.
    Object.defineProperty(window, "localStorage", {
      value: {
        length: 0,
        key: function () { return null; },
        getItem: function () { return null; },
        setItem: function () { throw blocked; },
        removeItem: function () {}
      }
    });
  }

  var language = window.language = { all: build.languages, tag: "en", files: {}, speak: speak };
  var wanted;

  // nearest returns the first language that one of the wishes names, or is a kind of.
  function nearest(wishes) {
    for (var i = 0; i < wishes.length; i++) {
      for (var tag = wishes[i]; tag; tag = tag.replace(/-?[^-]*$/, "")) {
        var found = language.all.filter(function (one) { return (one.tag + "-").indexOf(tag + "-") === 0; })[0];
        if (found) return found;
      }
    }
  }

  // speak fetches a language, or the browser's, and puts it on the page.
  function speak(tag) {
    var next = wanted = nearest([tag].concat(navigator.languages, "en"));
    var files = next.path ? fetch(next.path).then(function (response) { return response.json(); }) : Promise.resolve({});
    return files.then(function (files) {
      if (next !== wanted) return;
      html.lang = language.tag = next.tag;
      language.files = files;
      sayAll();
    });
  }

  // sayAll translates index.html, whose words are English as they come.
  function sayAll() {
    [].forEach.call(document.querySelectorAll("[data-say]"), function (words) {
      var id = /(\w+)\.(.*)/.exec(words.getAttribute("data-say"));
      words.english = words.english || words.textContent;
      words.textContent = (language.files[id[1]] || {})[id[2]] || words.english;
    });
  }

  // The words wait for their language, and stay English if it does not come.
  if (window.fetch) {
    var show = function () { html.removeAttribute("data-wordless"); };
    html.setAttribute("data-wordless", "");
    language.ready = speak(chosen).then(show, show);
    document.addEventListener("readystatechange", sayAll);
  }

  html.setAttribute("data-boot", supported ? "loading" : "unsupported");
  if (/^(#\/?)?$/.test(location.hash)) html.setAttribute("data-home", "");

  addEventListener("error", function (event) {
    if (html.getAttribute("data-boot") !== "loading") return;
    if (event.target.id === "loader") html.setAttribute("data-boot", "failed");
    else if (/\/loader\.\w+\.js$/.test(event.filename)) html.setAttribute("data-boot", "unsupported");
  }, true);

  addEventListener("click", function (event) {
    if (!event.target.closest("[data-reload]")) return;
    // A waiting update may be the cure.
    if (window.quadrille) quadrille.applyUpdate();
    else location.reload();
  });
})
