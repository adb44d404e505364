import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { ROOT, SITE, exerciseFile } from "./site.js";

const paths = readdirSync(SITE, { recursive: true }).filter((it) =>
  statSync(join(SITE, it)).isFile(),
);
const bytes = (path) => readFileSync(join(SITE, path));
const json = (path) => JSON.parse(bytes(path));

/** What is left of a text in any markup or escaping. Some cases differ only in their symbols. */
const letters = (text) =>
  text.replace(/<\/?[a-z][^<>]*>|&#?\w+;|\\+(?:u\w{4}|[nt])|[^a-z0-9[\].#$+-]/gi, "").toLowerCase();

const texts = paths
  .filter((path) => !path.startsWith("pyodide"))
  .map((path) => [path, path.endsWith(".bin") ? gunzipSync(bytes(path)) : bytes(path)])
  .map(([path, bytes]) => [path, letters(bytes.toString("latin1"))]);
const holders = (text) => texts.filter(([, it]) => it.includes(text)).map(([path]) => path);

const folder = join(ROOT, "crates/exercises");
const exercises = readdirSync(folder).filter((it) => existsSync(join(folder, it, "exercise.toml")));

test("the site is under 30 MB", () => {
  assert.ok(paths.reduce((sum, path) => sum + bytes(path).length, 0) < 30e6);
});

test("the search for secrets finds what is there: in the data, the book and the WebAssembly", () => {
  assert.ok(holders(letters(exerciseFile("pyramid", "starter.py"))).includes("course/python.json"));
  assert.ok(holders(letters("The short commands for class")).includes("book/README.html"));
  assert.ok(holders(letters("def tell_syntax_error(")).includes("rust/hanoi_site_bg.wasm.bin"));
});

test("no file holds a solution, a marking case or the answer to a prediction", () => {
  const found = [];
  for (const name of exercises) {
    const files = readdirSync(join(folder, name)).filter((it) => /^solution\./i.test(it));
    const toml = exerciseFile(name, "exercise.toml");
    const list = toml.includes('kind = "predict"') ? "practice" : "marking";
    const cases = new RegExp(`^${list} = \\[$(.*?)^\\]`, "ms").exec(toml)?.[1].split(/^ {2}\{/m);
    const secrets = [...files.map((file) => exerciseFile(name, file)), ...(cases?.slice(1) ?? [])];
    for (const secret of secrets) {
      found.push(...holders(letters(secret)).map((path) => `${path}: ${name}: ${secret}`));
    }
  }
  assert.deepEqual(found, []);
  for (const { key } of json("site.json").languages) {
    assert.ok(json(`exercises/${key}.json`).exercises.every((it) => !("marking" in it)));
  }
});

test("every page's scripts, styles and pictures are the site's own", () => {
  for (const path of paths.filter((it) => it.endsWith(".html") && !it.endsWith("404.html"))) {
    const tags = /<(?:script|link|img|iframe)\b[^<>]*?\b(?:src|href)="(?!data:)([^"#?]+)/g;
    for (const [, address] of bytes(path).toString().matchAll(tags)) {
      assert.ok(existsSync(join(SITE, dirname(path), address)), `${path}: ${address}`);
    }
  }
});

test("every lesson program that cannot run says why, and has its run recorded", () => {
  const files = (key) => json(`course/${key}.json`).lessons.flatMap((it) => it.files);
  const blocked = files("python").filter((it) => it.obstacle);
  assert.deepEqual(
    blocked.map((it) => it.name),
    ["parallel.py", "processes.py"],
  );
  const others = json("site.json").languages.filter((it) => it.obstacle);
  for (const { id } of [...blocked, ...others.flatMap((it) => files(it.key))]) {
    assert.ok(JSON.parse(gunzipSync(bytes(`recorded/${id}.bin`))).outcome, id);
  }
});
