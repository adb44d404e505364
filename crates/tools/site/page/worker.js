// Runs Python programs, one after another, each as if in a new process.
//
// Starting Pyodide takes seconds, and one verdict needs several runs. So this keeps a copy of the
// interpreter's memory as it was at the start, and puts it back after each run.
// `sandbox.js` starts it from its text, so it can import no other file of ours.

/** @import { PyodideInterface } from "pyodide" */
/** @import { Request } from "./python.js" */

/** A message for each write would triple a traced run's time, so later ones go in batches. */
const PROMPT_WRITES = 500;
const BATCH_MILLISECONDS = 10;
const MOST_FILES = 4096;

self.onmessage = ({ ports: [port] }) => {
  if (!port) return;
  port.onmessage = async ({ data: { files, start } }) => {
    try {
      const python = await load(files, start);
      port.onmessage = ({ data: request }) => python.run(request, port);
      port.postMessage({ ready: python.slowness });
    } catch (error) {
      port.postMessage({ failure: String(error) });
    }
  };
};

/**
 * @param {Record<string, ArrayBuffer>} files Pyodide's own.
 * @param {string} start The text of `start.py`.
 */
async function load(files, start) {
  // Pyodide gets its files from us, and so does not depend on the types that a host gives them.
  const file = (/** @type {unknown} */ address) => files[String(address).split("/").at(-1) ?? ""];
  self.fetch = async (address) =>
    new Response(file(address), { headers: { "Content-Type": "application/wasm" } });
  const script = (/** @type {string} */ name) =>
    import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(file(name)))}`);
  const [loader, emscripten] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(script));

  /** @type {{ HEAPU8: Uint8Array }} */
  let module = { HEAPU8: new Uint8Array() };
  /** @type {PyodideInterface} */
  const pyodide = await loader.loadPyodide({
    indexURL: "https://pyodide.invalid/",
    createPyodideModule: async (/** @type {object} */ it) =>
      (module = await emscripten.default(it)),
    jsglobals: {},
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
  });
  pyodide.runPython(start, { filename: "start.py" });
  const slowness = pyodide.globals.get("slowness")();
  const main = pyodide.globals.get("main");
  const fresh = module.HEAPU8.slice();
  const setRoom = limitRoom(pyodide, fresh.length);
  let runs = 0;

  /** @type {(request: Request, port: MessagePort) => void} */
  const run = ({ files, args, input, caps }, port) => {
    const output = new Output(port, caps.lap);
    setRoom(caps, () => output.send({ ending: "files" }));
    try {
      connect(pyodide, input, output);
      const [code, hasStrayed] = JSON.parse(main(JSON.stringify([`/tmp/${++runs}`, files, args])));
      closeFiles(pyodide);
      // Memory cannot shrink, and a closed stream stays closed.
      const hasStreams = [0, 1, 2].every((stream) => pyodide.FS.getStream(stream));
      const isReusable = !hasStrayed && hasStreams && module.HEAPU8.length === fresh.length;
      if (isReusable) module.HEAPU8.set(fresh);
      output.send({ ending: String(code), isReusable });
    } catch (error) {
      const isTooDeep = /call stack|too much recursion/i.test(String(error));
      output.send({ ending: isTooDeep ? "stack" : "Python itself stopped working" });
    }
  };
  return { slowness, run };
}

/**
 * @param {PyodideInterface} pyodide
 * @param {string} input
 * @param {Output} output
 */
function connect(pyodide, input, output) {
  let unread = new TextEncoder().encode(input);
  const read = (/** @type {Uint8Array} */ buffer) => {
    const piece = unread.subarray(0, buffer.length);
    buffer.set(piece);
    unread = unread.subarray(piece.length);
    return piece.length;
  };
  pyodide.setStdin({ read });
  pyodide.setStdout({ write: (bytes) => output.write("stdout", bytes) });
  pyodide.setStderr({ write: (bytes) => output.write("stderr", bytes) });
}

/** @param {PyodideInterface} pyodide It keeps its three standard streams. */
function closeFiles({ FS }) {
  for (let number = 3; number < MOST_FILES; number++) {
    const stream = FS.getStream(number);
    if (stream) FS.close(stream);
  }
}

/**
 * Past the cap on memory, Python raises MemoryError. Its files are held in memory too.
 * @param {PyodideInterface} pyodide
 * @param {number} start The bytes of memory that Python needs for itself.
 * @returns {(caps: Request["caps"], full: () => void) => void} Sets the caps for one run.
 */
function limitRoom({ FS }, start) {
  const PAGE = 1 << 16;
  let [memory, files, onFull] = [0, 0, () => {}];
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE > start + memory) throw new RangeError("no room");
    return grow.call(this, pages);
  };
  const { write } = FS;
  FS.write = (stream, buffer, offset, length, ...rest) => {
    const { node } = /** @type {{ node?: { mode: number } }} */ (stream);
    if (node && FS.isFile(node.mode) && (files -= length) < 0) onFull();
    return files < 0 ? length : write(stream, buffer, offset, length, ...rest);
  };
  return (caps, full) => void ([memory, files, onFull] = [caps.memory, caps.files, full]);
}

/** What the program prints. It is sent as it comes, because a stopped worker sends nothing. */
class Output {
  #waiting = { stdout: new Bytes(), stderr: new Bytes() };
  #writes = 0;
  #sent = 0;

  /**
   * @param {MessagePort} port
   * @param {number} lap The byte that starts the clock again, and so must not wait.
   */
  constructor(port, lap) {
    this.port = port;
    this.lap = lap;
  }

  /**
   * @param {"stdout" | "stderr"} stream
   * @param {Uint8Array} bytes
   */
  write(stream, bytes) {
    this.#waiting[stream].push(bytes);
    const isDue = ++this.#writes <= PROMPT_WRITES || Date.now() - this.#sent > BATCH_MILLISECONDS;
    if (isDue || bytes.includes(this.lap)) this.send({});
    return bytes.length;
  }

  /** @param {{ ending?: string, isReusable?: boolean }} end */
  send(end) {
    const { stdout, stderr } = this.#waiting;
    this.port.postMessage({ stdout: stdout.take(), stderr: stderr.take(), ...end });
    this.#sent = Date.now();
  }
}

class Bytes {
  #store = new Uint8Array(1 << 16);
  #length = 0;

  /** @param {Uint8Array} bytes */
  push(bytes) {
    const length = this.#length + bytes.length;
    if (length > this.#store.length) {
      const old = this.#store;
      (this.#store = new Uint8Array(2 * length)).set(old);
    }
    this.#store.set(bytes, this.#length);
    this.#length = length;
  }

  take() {
    const bytes = this.#store.slice(0, this.#length);
    this.#length = 0;
    return bytes;
  }
}
