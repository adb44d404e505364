import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { openBare, serveBare } from "./backend.js";
import { launch } from "./site.js";

const NATIVE = "run --quiet --package hanoi-site --features write --example verdicts";

test("every solution and known wrong answer gets the verdict that it gets natively", async (context) => {
  const answers = JSON.parse(execFileSync("cargo", NATIVE.split(" "), { maxBuffer: Infinity }));
  assert.ok(answers.length > 100);
  const site = await serveBare();
  context.after(site.stop);
  const browser = await launch();
  context.after(() => browser.close());

  // The rest can quote Python's own words, which change with its version.
  const gist = ({ passed, label, parts }) => {
    const told = parts.filter(({ part }) => part === "case" || part === "cause");
    // An endless list reaches one cap or the other first, by the speed of the machine.
    return { passed, label: label.replace(/out of (time|memory)/, "past a cap"), told };
  };
  const [here, there] = [{}, {}];
  const waiting = answers.values();
  const checkSome = async () => {
    const { call } = await openBare(await browser.createBrowserContext(), site.address);
    const { id, tasks } = (await call("course", "python")).exercises;
    for (const { task, name, answer, verdict } of waiting) {
      const exercise = tasks.find((it) => it.name === task);
      here[`${task}: ${name}`] = gist(await call("check", { id }, exercise, answer));
      there[`${task}: ${name}`] = gist(verdict);
    }
  };
  // Most of the time goes on the few that run to the time limit.
  await Promise.all([checkSome(), checkSome()]);
  assert.deepEqual(here, there);
});
