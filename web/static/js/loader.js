// Starts the page's Go program, and keeps window.quadrille, which package pwa
// reads. The builder puts Go's wasm_exec.js and the constant `build` before it.

const page = new EventTarget();
const absolute = (path) => new URL(path, location.href).href;
const setBoot = (state) => { document.documentElement.dataset.boot = state; };

let registration;
let installPrompt;

window.quadrille = Object.assign(page, {
  version: build.version,
  workerURL: absolute(build.worker),
  onDemand: Object.fromEntries(Object.entries(build.onDemand).map(([name, path]) => [name, absolute(path)])),
  siteRelay: siteRelay(),
  rescueLink: "",
  status: {
    offline: "pending",
    updateReady: false,
    canInstall: false,
    installed: matchMedia("(display-mode: standalone)").matches,
    // An iPad calls itself a Mac, but no Mac has a touch screen.
    ios: /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1,
  },

  started() {
    setBoot("running");
    // The offline copy waits for the first paint, which it would slow.
    requestAnimationFrame(() => setTimeout(keepOffline));
  },

  // load resolves to what a script of web/on-demand adds to this object, or to
  // nothing. import() would not do: a browser remembers that it failed.
  async load(name) {
    if (page[name]) return page[name];
    const script = document.createElement("script");
    await new Promise((done) => {
      document.head.append(Object.assign(script, { src: `${page.onDemand[name]}${name}.js`, onload: done, onerror: done }));
    });
    script.remove();
    return page[name];
  },

  // speak changes the language, and rejects if that cannot be fetched.
  async speak(tag) {
    await language.speak(tag);
    keepOffline();
  },

  // notify replaces this tab's notification. An empty text only removes it.
  notify(text) {
    registration?.active?.postMessage({ notify: text, url: location.href });
  },

  applyUpdate() {
    const next = registration?.waiting;
    if (!next) return location.reload();
    next.addEventListener("statechange", () => {
      if (next.state === "activated" || next.state === "redundant") location.reload();
    });
    next.postMessage("take over");
  },

  install() {
    installPrompt?.prompt();
    offerInstall(undefined);
  },
});

// A relay that is named by a path alone is on the page's own host.
function siteRelay() {
  const address = document.querySelector("meta[name=relay]")?.content ?? "";
  return address.startsWith("/") ? location.origin.replace("http", "ws") + address : address;
}

function report(change) {
  Object.assign(page.status, change);
  page.dispatchEvent(new Event("change"));
}

function offerInstall(prompt) {
  installPrompt = prompt;
  report({ canInstall: prompt !== undefined });
}

// keepOffline registers the service worker, or has it look for a new version.
async function keepOffline() {
  await language.ready;
  if (!navigator.serviceWorker || !navigator.locks) return report({ offline: "unavailable" });
  try {
    registration = await navigator.serviceWorker.register(language.tag === "en" ? "sw.js" : `sw.js?${language.tag}`);
  } catch (error) {
    if (error.name === "SecurityError" || error.name === "NotSupportedError") return report({ offline: "unavailable" });
    // After a change of language there is a copy, though the new script did not come.
    registration = await navigator.serviceWorker.getRegistration();
    if (registration?.scope !== absolute(".")) return report({ offline: "failed" });
  }
  registration.onupdatefound = review;
  review();
  // With no network there is no update, and nothing to tell.
  if (registration.active) registration.update().catch(() => {});
}

// review works out the status afresh whenever a service worker moves on.
async function review() {
  const { installing, waiting, active } = registration;
  for (const worker of [installing, waiting, active]) {
    if (worker) worker.onstatechange = review;
  }
  if (active?.state !== "activated") {
    if (!installing && !waiting && !active) report({ offline: "failed" });
    return;
  }
  report({ offline: "ready" });
  // After a forced reload there is no controller, and the active worker may be
  // older than this page.
  const newest = waiting ?? navigator.serviceWorker.controller;
  report({ updateReady: newest !== null && await versionOf(newest) !== build.version });
}

function versionOf(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    worker.postMessage("version", [port2]);
  });
}

// showProgress counts the bytes of the program as they arrive.
async function showProgress(response) {
  const bar = document.getElementById("splash-progress");
  const reader = response.body.getReader();
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes += chunk.value.length;
    bar.value = bytes / build.wasmSize;
  }
  if (bytes !== build.wasmSize) throw new Error(`received ${bytes} of ${build.wasmSize} bytes`);
}

function loadStyle() {
  return new Promise((onload, fail) => {
    const onerror = () => fail(new Error(`${build.style} did not load`));
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: build.style, onload, onerror }));
  });
}

function crash() {
  if (document.documentElement.dataset.boot === "crashed") return;
  setBoot("crashed");
  // An open dialog of the dead program would keep the message inert.
  document.body.firstElementChild.remove();
  const link = document.getElementById("crash-link");
  link.href = link.textContent = page.rescueLink;
  link.parentElement.hidden = !page.rescueLink;
  const panel = document.getElementById("crash");
  panel.hidden = false;
  panel.querySelector("button").focus();
  keepOffline();
}

async function start() {
  const go = new Go();
  // The collector runs on the page's one thread, and the heap is so small that
  // by default it would pause every other redraw.
  go.env.GOGC = "600";
  let program;
  let download;
  try {
    const response = await window.programResponse;
    // The offline copy is known to be whole, and counting its bytes would slow it.
    const stored = response.ok && navigator.serviceWorker?.controller;
    download = Promise.all([stored || showProgress(response.clone()), loadStyle()]);
    [program] = await Promise.all([instantiate(response, go), download, language.ready]);
  } catch (error) {
    console.error(error);
    // If all has come and the program does not compile, the browser is the cause.
    const whole = await download?.then(() => true, () => false);
    setBoot(whole ? "unsupported" : "failed");
    keepOffline();
    return;
  }
  // A panic exits. A trap, or an exception thrown through Go, only unwinds.
  go.exit = crash;
  addEventListener("error", (event) => {
    if (/wasm-function|\[wasm code\]/.test(event.error?.stack)) crash();
  });
  go.run(program).catch((error) => {
    console.error(error);
    crash();
  });
}

// While a tab holds this lock, sw.js keeps the files of its version. Where
// locks are refused, so is the service worker.
navigator.locks
  ?.request(`quadrille ${absolute(".")} ${build.version}`, { mode: "shared" }, () => new Promise(() => {}))
  .catch(() => {});

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offerInstall(event);
});
addEventListener("appinstalled", () => offerInstall(undefined));
addEventListener("online", keepOffline);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && document.documentElement.dataset.boot === "running") keepOffline();
});

// early.js asks for no program in a browser that is too old.
if (window.programResponse) start();
