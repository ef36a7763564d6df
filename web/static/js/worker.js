// Starts bots/worker in a Web Worker. The builder puts Go's wasm_exec.js and
// the constant `build` before it.

// A rejected promise would stay in the worker. An uncaught exception fires
// error on the page's Worker.
function fail(error) {
  setTimeout(() => { throw error; });
}

const go = new Go();
go.exit = (code) => fail(new Error(`the worker exited with status ${code}`));
fetch(build.wasm)
  .then((response) => instantiate(response, go))
  .then((program) => go.run(program))
  .catch(fail);
