// Runs the engine. The first message holds all that it is made of, and each later one is a request.

const BOOT = "from lantern.ui.web.host import Connection; Connection";
const UNPACK_BABEL = "import sitecustomize; sitecustomize.unpack_babel()";

/** @param {string} base64 */
function unpacked(base64) {
  // Phones from before 2025 have only the slow way.
  const bytes = Uint8Array.fromBase64?.(base64) ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const stream = /** @type {ReadableStream} */ (new Response(bytes).body);
  return stream.pipeThrough(new DecompressionStream("gzip"));
}

/**
 * WebKit can read no blob here, since this Worker has no origin.
 * @param {string} base64
 */
async function imported(base64) {
  const code = await new Response(unpacked(base64)).text();
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`);
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ failure: String(error).slice(-500) });
}

/** @param {Record<string, string>} parts */
async function start(parts) {
  // Pyodide fetches its own two files. It only logs a failure to compile, and then waits for ever.
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(unpacked(parts.wasm), { headers: { "Content-Type": "application/wasm" } })
      : new Response(unpacked(parts.library));
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const instantiated = instantiate(source, imports);
    instantiated.catch(fail);
    return instantiated;
  };
  const [loader, module] = await Promise.all([imported(parts.loader), imported(parts.module)]);
  const pyodide = await /** @type {LoadPyodide} */ (loader.loadPyodide)({
    indexURL: "embedded:///",
    createPyodideModule: module.default,
    lockFileContents: await new Response(unpacked(parts.lock)).text(),
  });
  const write = async (/** @type {string} */ path, /** @type {string} */ part) =>
    pyodide.FS.writeFile(path, new Uint8Array(await new Response(unpacked(part)).arrayBuffer()));
  await write("/lib/_core.so", parts.core);
  // A page that is only in English has neither Babel nor catalogues.
  if (parts.babel) {
    await write("/lib/babel.zip", parts.babel);
    pyodide.runPython(UNPACK_BABEL);
  }
  const packed = [parts.adventures, parts.catalogues].filter(Boolean).map((it) => new Response(unpacked(it)).text());
  return pyodide.runPython(BOOT)(...(await Promise.all(packed)));
}

/** @type {Awaited<ReturnType<typeof start>> | undefined} */
let connection;

self.onmessage = async ({ data }) => {
  try {
    if (connection) {
      postMessage({ answer: connection.answer(data) });
    } else {
      connection = await start(data);
      postMessage({ answer: "" });
    }
  } catch (error) {
    fail(error);
  }
};
