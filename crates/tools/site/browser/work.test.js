import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { openBare, serveBare } from "./backend.js";
import { downloaded, launch, open, serve, shown, type } from "./site.js";

const FORMAT_1 = readFileSync(new URL("format-1/hanoi-work.zip", import.meta.url));
const FILE = { id: "scratch/scratch.py" };

const site = await serveBare({ "huge.zip": Buffer.alloc(9 << 20), "text.zip": "<b>hello</b>" });
const whole = await serve();
const browser = await launch();
after(() => (site.stop(), whole.stop(), browser.close()));

/** A browser that has stored nothing. */
async function newMachine(context) {
  const machine = await browser.createBrowserContext();
  context.after(() => machine.close());
  return machine;
}

async function save({ call }, text) {
  return call("save", FILE, text, (await call("load", FILE)).version);
}

test("of two tabs that save at once, one is told that the file has changed", async (context) => {
  const machine = await newMachine(context);
  const tabs = [await openBare(machine, site.address), await openBare(machine, site.address)];
  const { version } = await tabs[0].call("load", FILE);
  const saved = await Promise.all(tabs.map((tab, at) => tab.call("save", FILE, `${at}`, version)));
  assert.equal(saved.filter((it) => it === null).length, 1);
  await Promise.all(tabs.map((tab) => tab.page.close()));
  const { text } = await (await openBare(machine, site.address)).call("load", FILE);
  assert.equal(text, `${saved.findIndex((it) => it !== null)}`);
});

test("work in format 1 opens whole, and what it replaces is kept", async (context) => {
  const tab = await openBare(await newMachine(context), site.address);
  await save(tab, "mine = 1\n");
  await tab.give("importWork", FORMAT_1);
  assert.equal((await tab.call("load", FILE)).text, 'print("olá")\n');
  const [sheet] = await tab.call("handouts");
  assert.equal(sheet.title, "Week 1");
  assert.deepEqual(await tab.call("progress", sheet), {
    "sum-digits": { state: "passed", hints: 1 },
  });
  const backups =
    'import("./store.js").then(async (it) => [...(await it.readAll("backups/")).values()])';
  assert.deepEqual(await tab.page.evaluate(backups), ["older = 1\n", "mine = 1\n"]);
  await assert.rejects(tab.give("importWork", FORMAT_1.subarray(0, 500)), /nothing is changed/);
});

test("a browser that will not store says so at once, and the work can go elsewhere", async (context) => {
  const refuse = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const page = await open(await newMachine(context), whole.address, refuse);
  await shown(page, ".notice.warning", /will not store/);
  await type(page, "kept = True\n");
  await shown(page, ".saved", /this tab only/);
  const zip = await downloaded(page, "button.export");

  const other = await newMachine(context);
  const tab = await open(other, whole.address);
  await shown(tab, ".cm-content");
  await tab.evaluate(
    `import("./backend.js").then((it) => it.backend.importWork(new Blob([new Uint8Array([${zip.join()}])])))`,
  );
  await tab.reload();
  await shown(tab, ".cm-content", /kept = True/);
});

test("a link to a bad handout says why, and the course still opens", async (context) => {
  const machine = await newMachine(context);
  for (const [name, words] of [
    ["huge.zip", /too large/],
    ["text.zip", /not a zip/],
    ["gone.zip", /answers 404/],
    [`${whole.address}week.zip`, /another site/],
  ]) {
    const { start, warnings } = await openBare(machine, `${site.address}?handout=${name}`);
    assert.equal(start.handout, null);
    assert.match(await warnings(), words);
  }
  assert.deepEqual(whole.missing, []);
});
