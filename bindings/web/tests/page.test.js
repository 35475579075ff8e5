// Drives the built site, in $VOXATLAS_SITE, through the browser that $CHROMIUM names.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { FOLDER, makeSamples, rendered, shareUnlike, voxatlas } from "./samples.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
const FLAGS = ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update"];
const HILL = "?world=samples/hill.schem";

let browser;
let page;
let site;
let faults;
const servers = [];

/** A plain file host, which gives `pages` from memory. Returns its address. */
async function serve({ headers = {}, pages = {} } = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const file = join(path.startsWith("/samples/") ? FOLDER : process.env.VOXATLAS_SITE, basename(path));
    const body = pages[path] ?? (await readFile(file).catch(() => undefined));
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "", ...headers }).end(body);
  });
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

const complete = () => page.waitForSelector("voxatlas-viewer[complete]");
const message = (text) => page.getByRole("alert").filter({ hasText: text }).waitFor();
const pick = (name) => page.setInputFiles("#files", join(FOLDER, name));
const worldName = () => page.textContent("#name");

async function visit(query) {
  await page.goto(site + query);
  await complete();
}

async function downloadOf(button) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  const path = join(FOLDER, `saved-${download.suggestedFilename()}`);
  await download.saveAs(path);
  return path;
}

async function screen() {
  await complete();
  return PNG.sync.read(await page.locator("voxatlas-viewer").screenshot());
}

async function assertPictureIs(...words) {
  const picture = PNG.sync.read(readFileSync(await downloadOf("Save a picture")));
  const share = shareUnlike(picture, rendered(...words, "--size", `${picture.width}x${picture.height}`));
  assert.ok(share < 0.02, `${share} of the pixels differ`);
}

async function assertViewChanges(action) {
  const before = await screen();
  await action();
  // Input reaches the page with its next frame, so the first look may be too early.
  let share = 0;
  for (let look = 0; look < 5 && share < 0.05; ++look) share = shareUnlike(await screen(), before);
  assert.ok(share >= 0.05, `${share} of the pixels changed`);
}

before(async () => {
  makeSamples();
  site = await serve();
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: FLAGS });
});

after(async () => {
  await browser.close();
  for (const server of servers) server.close();
});

beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 730, height: 300 }, hasTouch: true });
  page.setDefaultTimeout(60_000);
  faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (line) => /GL_INVALID|INVALID_(ENUM|VALUE|OPERATION)/.test(line.text()) && faults.push(line.text()),
  );
});

afterEach(async () => {
  await page.close();
  assert.deepEqual(faults, []);
});

test("opens on the terrain, ready to fly", async () => {
  await visit("");
  assert.match(await worldName(), /Terrain/);
  await assertViewChanges(() => page.keyboard.press("KeyW", { delay: 1500 }));
});

test("draws what render draws, in an atlas and peeled", async () => {
  await visit(`${HILL}&atlas=samples/atlas.png`);
  await assertPictureIs("hill.schem", "--atlas", "atlas.png");
  await page.selectOption("#pack", "Built-in");
  await assertPictureIs("hill.schem");
  const shown = await screen();
  assert.ok(shareUnlike(shown, rendered("hill.schem", "--no-shadows", "--size", "400x300")) < 0.1);

  await page.fill("#top", "9");
  await assertPictureIs("hill.schem", "--layers", "0,9");
});

test("orbits by mouse, touch and keys", async () => {
  await visit(HILL);
  await assertViewChanges(async () => {
    await page.mouse.move(100, 150);
    await page.mouse.down();
    await page.mouse.move(200, 150, { steps: 2 });
    await page.mouse.up();
  });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...across) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: across.map((x, id) => ({ x, y: 150, id })) });
  await assertViewChanges(async () => {
    await touch("touchStart", 180, 220);
    await touch("touchMove", 160, 240);
    await touch("touchEnd");
  });
  await assertViewChanges(() => page.keyboard.press("ArrowLeft"));
  await page.keyboard.press("PageDown");
  await page.waitForFunction(() => Number(document.querySelector("#top").value) < document.querySelector("#top").max);
});

test("lists the materials of the visible layers, and converts", async () => {
  await visit(HILL);
  await page.fill("#top", "9");
  await page.getByText("Materials").click();
  await page.waitForSelector("#rows tr");
  const rows = await page.$$eval("#rows tr", (all) => all.map((row) => [row.title, row.cells[1].textContent]));
  const listed = Object.fromEntries(rows.map(([item, count]) => [item, Number(count.replaceAll(",", ""))]));
  assert.deepEqual(listed, voxatlas("materials", "hill.schem", "--layers", "0,9").items);

  assert.equal(readFileSync(await downloadOf("Download")).toString("latin1", 0, 4), "glTF");
  for (const format of ["litematic", "voxatlas"]) {
    await page.selectOption("#format", format);
    assert.equal(voxatlas("info", await downloadOf("Download")).voxels, voxatlas("info", "hill.schem").voxels);
  }
  await pick("saved-hill.voxatlas");
  await page.getByText("saved-hill.voxatlas").waitFor();
});

test("opens a zipped save that is dropped, and sends nothing", async () => {
  await visit(HILL);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "save.zip"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...readFileSync(join(FOLDER, "save.zip"))],
  );
  await page.getByText("save.zip", { exact: true }).waitFor();
  assert.equal(voxatlas("info", "save.zip").voxels, 4096);
  await complete();
  assert.deepEqual(requests, []);
  await assertPictureIs("save.zip");
});

test("answers and shows progress while it loads a large file", async () => {
  await visit(HILL);
  await pick("large.schem");
  const turnsWhileLoading = await page.evaluate(async () => {
    const viewer = document.querySelector("voxatlas-viewer");
    let turns = 0;
    for (; viewer.contents.name !== "large.schem"; await new Promise(requestIdleCallback))
      turns += Number(!viewer.shadowRoot.querySelector("progress").hidden);
    return turns;
  });
  assert.ok(turnsWhileLoading > 1);
});

test("keeps its world after a bad file, a failed download or exhausted memory", async () => {
  await visit(HILL);
  const name = "<img src=x onerror=alert(1)>.schem";
  const buffer = readFileSync(join(FOLDER, "hill.schem"));
  await page.setInputFiles("#files", { name, mimeType: "", buffer: buffer.subarray(0, 400) });
  await message(`${name}: `);
  await page.fill("#address", "samples/gone.schem");
  await page.keyboard.press("Enter");
  await message("samples/gone.schem: cannot download it: the server answered 404");
  await pick("huge.png");
  await message(/huge.png.*memory/);
  assert.equal(await worldName(), "hill.schem");
  await assertPictureIs("hill.schem");

  await page.setInputFiles("#files", { name, mimeType: "", buffer });
  await page.getByText(name, { exact: true }).waitFor();
  assert.equal(await page.locator("img").count(), 1);
});

test("says that its context is lost, and draws again once it is back", async () => {
  // The worker's context is its own, so its script is made to show it.
  await page.route("**/worker.js", async (route) => {
    const spy = `const get = OffscreenCanvas.prototype.getContext;
      OffscreenCanvas.prototype.getContext = function (...given) {
        const gl = get.apply(this, given);
        self.loser = gl.getExtension("WEBGL_lose_context");
        return gl;
      };`;
    await route.fulfill({ contentType: TYPES[".js"], body: spy + (await (await route.fetch()).text()) });
  });
  await visit(HILL);
  await page.workers()[0].evaluate(() => self.loser.loseContext());
  await message("graphics context");
  await page.workers()[0].evaluate(() => self.loser.restoreContext());
  await page.getByRole("alert").waitFor({ state: "hidden" });
  await assertPictureIs("hill.schem");
});

test("says so if there is no WebGL 2", async () => {
  await page.route("**/worker.js", async (route) => {
    const body = "OffscreenCanvas.prototype.getContext = () => null;" + (await (await route.fetch()).text());
    await route.fulfill({ contentType: TYPES[".js"], body });
  });
  await page.goto(site);
  await message("no WebGL 2");
});

test("fits a phone, and runs its benchmarks from the keyboard", async () => {
  await page.setViewportSize({ width: 320, height: 480 });
  await visit(HILL);
  await page.getByText("Benchmarks").press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByText(/voxatlas, portable +[\d.]+ ms[^]*corner_function/).waitFor();
  for (const part of ["html", "aside"])
    assert.ok(await page.$eval(part, (element) => element.scrollWidth <= element.clientWidth));
});

test("is embedded in another site with one script tag", async () => {
  const library = await serve({ headers: { "Access-Control-Allow-Origin": "*" } });
  const html = `<script type="module" src="${library}voxatlas-viewer.js"></script>
    <voxatlas-viewer world="samples/hill.schem" style="width: 400px; height: 240px"></voxatlas-viewer>`;
  await page.goto(await serve({ pages: { "/index.html": html } }));
  assert.ok(shareUnlike(await screen(), rendered("hill.schem", "--no-shadows", "--size", "400x240")) < 0.1);
});
