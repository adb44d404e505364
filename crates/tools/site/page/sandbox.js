// A worker that can reach nothing: not the page, not the stored work, and not the network.
//
// Python can call JavaScript, and a handout brings code of its own. So the worker belongs to a
// sandboxed frame, which has no origin. Taking the frame away ends the worker, whatever it is doing.

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src data: 'unsafe-inline' 'unsafe-eval'">
<script>
  onmessage = ({ data: script, ports, source }) => {
    if (source !== parent) return;
    window.worker = new Worker("data:text/javascript," + encodeURIComponent(script), { type: "module" });
    worker.postMessage(null, ports);
  };
</script>`;

const PATIENCE = 180_000;

export class Sandbox {
  #frame = document.createElement("iframe");
  #port;

  /** @param {string} script The worker's. Its first message brings the port on which to answer. */
  constructor(script) {
    const { port1, port2 } = new MessageChannel();
    const frame = this.#frame;
    this.#port = port1;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.style.display = "none";
    frame.srcdoc = FRAME;
    frame.onload = () => frame.contentWindow?.postMessage(script, "*", [port2]);
    document.body.append(frame);
  }

  /**
   * @param {object} contents
   * @returns {Promise<unknown>} What the worker gives as `ready`.
   */
  async start(contents) {
    /** @type {{ ready?: unknown, failure?: string }} */
    const { ready, failure } = await new Promise((answer) => {
      setTimeout(() => answer({ failure: "it took too long" }), PATIENCE);
      this.ask(contents, answer);
    });
    if (failure === undefined) return ready;
    this.end();
    throw new Error(
      `Python could not start (${failure}). Close other tabs and try again, or use a newer browser.`,
    );
  }

  /**
   * @template Answer
   * @param {object} message
   * @param {(answer: Answer) => void} listener
   */
  ask(message, listener) {
    this.#port.onmessage = ({ data }) => listener(data);
    this.#port.postMessage(message);
  }

  stopListening() {
    this.#port.onmessage = null;
  }

  end() {
    this.#port.close();
    this.#frame.remove();
  }
}
