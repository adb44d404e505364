import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { PROGRAM, hanoi, scratchFile } from "../../viewer/browser/harness.js";
import { downloaded, exerciseFile, launch, open, serve, shown, type } from "./site.js";

const folder = dirname(scratchFile("empty", ""));
const handout = join(folder, "week-1");
const tasks = "predict-moves,pyramid,sum-digits,share-out";
hanoi("assign", handout, "--language", "python", "--only", tasks);
execFileSync("python3", ["-m", "zipfile", "-c", "week-1.zip", "week-1"], { cwd: folder });

const ANSWERS = [
  ["predict-moves", "txt", exerciseFile("predict-moves", "solution.txt"), "passed"],
  ["sum-digits", "py", exerciseFile("sum-digits", "solution.py"), "passed"],
  ["pyramid", "py", exerciseFile("pyramid", "starter.py") + "# Não sei.\n", "failed"],
];

for (const name of ["chromium", "firefox-esr"]) {
  test(`in ${name}, a student reads, runs, solves and hands in, and marking agrees`, async (context) => {
    const site = await serve({ "week-1.zip": readFileSync(join(folder, "week-1.zip")) });
    context.after(site.stop);
    const browser = await launch(name);
    context.after(() => browser.close());

    const lesson = await open(browser, `${site.address}#lesson=recursive`);
    await shown(lesson, ".cm-content", /def /);
    await lesson.click("button.run");
    await shown(lesson, ".result .output", /Move disk 3 from A to C/);
    await lesson.waitForSelector(".stepper iframe");
    await lesson.select("select.language", "rust");
    await shown(lesson, ".obstacle", /Rust cannot run/);
    await shown(lesson, ".cm-content", /fn /);
    await shown(lesson, ".result .output", /Move disk 3 from A to C/);
    await lesson.close();

    const page = await open(browser, `${site.address}?handout=week-1.zip`);
    await page.locator("a[data-task=share-out]").click();
    await shown(page, ".obstacle", /threads/);
    for (const [task, ending, answer, outcome] of ANSWERS) {
      await page.click(".to-exercises");
      await page.locator(`a[data-task=${task}]`).click();
      await shown(page, ".files", new RegExp(task));
      await type(page, answer);
      await page.click("button.check");
      await shown(page, `.status strong.${outcome}`);
      writeFileSync(join(handout, "answers", `${task}.${ending}`), answer);
    }
    await page.click("button.trace");
    await page.waitForSelector(".stepper iframe");

    await page.reload();
    await shown(page, ".cm-content", /Não sei/);
    await page.click(".to-exercises");
    await page.waitForSelector("a[data-task=sum-digits][data-state=passed]");
    await page.waitForSelector("a[data-task=pyramid][data-state=started]");
    const zip = await downloaded(page, "button.hand-in");
    assert.deepEqual(site.missing, []);

    execFileSync(PROGRAM, ["hand-in"], { cwd: handout });
    assert.deepEqual(zip, readFileSync(join(handout, "hand-in.zip")));
    const uploads = join(folder, name);
    mkdirSync(uploads);
    writeFileSync(join(uploads, "student001_41_901_hand-in.zip"), zip);
    const marks = join(folder, `${name}.csv`);
    hanoi("grade", uploads, "--handout", handout, "--csv", marks, "--unconfined");
    const [heads, row] = readFileSync(marks, "utf8").split(/\r?\n/);
    const mark = (task) => row.split(",")[heads.split(",").indexOf(task)];
    assert.deepEqual(tasks.split(",").map(mark), ["1", "0", "1", "0"]);
  });
}
