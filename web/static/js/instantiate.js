// instantiate compiles a Go program as it downloads. Browsers insist on the
// right Content-Type, which not every host sends; but they keep compiled code
// for the next visit only if given the response itself.
async function instantiate(response, go) {
  if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
  const type = "application/wasm";
  if (response.headers.get("Content-Type") !== type) {
    response = new Response(response.body, { headers: { "Content-Type": type } });
  }
  return (await WebAssembly.instantiateStreaming(response, go.importObject)).instance;
}
