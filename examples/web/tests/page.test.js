// The page in headless Chromium, as a visitor uses it. SCREENSHOTS names a folder for pictures.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const MIDDLE = "r1b2rk1/pp3ppp/2n1pq2/3p3Q/3P4/2PB1N2/P4PPP/R3R1K1 b - - 3 15";
const JANGGI = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1";
const PHONE = { viewport: { width: 360, height: 700 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const data = (name) => readFileSync(new URL(`../../data/${name}`, import.meta.url));

let server, origin, browser;

before(async () => {
  const cwd = new URL("..", import.meta.url);
  const stdio = ["ignore", "pipe", "ignore"];
  server = spawn("python3", ["-u", "-m", "http.server", "--bind", "127.0.0.1", "0"], { cwd, stdio });
  origin = `http://127.0.0.1:${/port (\d+)/.exec(await once(server.stdout, "data"))[1]}/`;
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  server.kill();
  await browser?.close();
});

/** A test that also fails on an error in the page, or on a request to anywhere else. */
function visit(title, { hash = "", ...device }, steps) {
  test(title, async () => {
    const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, ...device });
    const faults = [];
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
    await page.goto(origin + hash);
    await page.waitForSelector(".square");
    const square = (name) => page.locator(`.square[name=${name}]`);
    const middle = async (name) => {
      const { x, y, width, height } = await square(name).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const path = (name) => `${process.env.SCREENSHOTS}/${name}.png`;
    await steps({
      page,
      square,
      middle,
      press,
      fen: () => page.inputValue("#fen"),
      choose: async (...names) => {
        for (const name of names) await square(name).click();
      },
      load: async (text) => {
        // Playwright's `fill` takes many seconds over a file of games.
        await page.$eval("#text", (box, value) => void Object.assign(box, { value }), text);
        await press("Load");
        return page.textContent("#message");
      },
      picture: (name) => process.env.SCREENSHOTS && page.screenshot({ path: path(name) }),
    });
    assert.deepEqual(faults, []);
    await page.close();
  });
}

const at = (fen) => `#fen=${fen.replaceAll(" ", "_")}`;

visit("a mouse moves by clicks and by dragging, and only legally", {}, async ({ page, choose, middle, fen }) => {
  await choose("e2", "e5");
  assert.equal(await fen(), START);
  await choose("e2", "e4");
  const [from, to] = [await middle("g8"), await middle("f6")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await choose("e4", "e5");
  assert.equal(await fen(), "rnbqkb1r/pppppppp/5n2/4P3/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2");
});

visit("a finger moves by taps and by dragging", PHONE, async ({ page, square, middle, fen }) => {
  await square("d2").tap();
  await square("d4").tap();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await middle("d7"));
  await touch("touchMove", await middle("d6"));
  await touch("touchMove", await middle("d5"));
  await touch("touchEnd");
  assert.equal(await fen(), "rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2");
});

visit("the keyboard alone moves and promotes", { hash: at("7k/P7/8/8/8/8/8/7K w") }, async ({ page, fen }) => {
  const keys = ["Tab", "Tab", ...Array(6).fill("ArrowUp"), "Enter", "ArrowUp", "Space", "Tab", "Enter"];
  for (const key of keys) await page.keyboard.press(key);
  assert.equal(await fen(), "R6k/8/8/8/8/8/8/7K b - - 0 1");
});

visit("a king castles either way", { hash: at("r3k2r/8/8/8/8/8/8/R3K2R w KQkq") }, async ({ choose, fen }) => {
  await choose("e1", "g1", "e8", "a8");
  assert.equal(await fen(), "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
});

for (const [size, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  for (const colorScheme of ["light", "dark"]) {
    const options = { ...device, colorScheme, hash: at(MIDDLE) };
    visit(`a reason lights the command's squares: ${size}, ${colorScheme}`, options, async ({ page, picture }) => {
      const told = JSON.parse(execFileSync("steinitz", ["assess", MIDDLE, "--format", "json"]));
      assert.equal(await page.textContent("#verdict"), told.verdict);
      const reasons = told.themes.flatMap((theme) => theme.reasons).filter(({ squares }) => squares.length);
      const { text, squares } = reasons.sort((a, b) => Math.abs(b.score) - Math.abs(a.score))[0];
      const lit = () => page.$$eval(".lit", (all) => all.map((square) => square.name).sort());
      await page.getByText(text).click();
      assert.deepEqual(await lit(), squares.sort());
      const board = await page.locator("#board").boundingBox();
      assert.ok(board.y >= 0 && board.y + board.height <= page.viewportSize().height, "the board is in sight");
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
      const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(Number(/\d+/.exec(paper)) < 128, colorScheme === "dark");
      await picture(`${size}-${colorScheme}`);
      await page.getByText(text).click();
      assert.deepEqual(await lit(), []);
    });
  }
}

visit("a position is set up, and assessed meanwhile", PHONE, async ({ page, press, choose, fen, picture }) => {
  await press("Set up");
  await press("Clear");
  assert.match(await page.textContent("#score"), /empty/);
  for (const [man, square] of Object.entries({ "White king": "e1", "Black king": "e8", "White rook": "h1" })) {
    await press(man);
    await choose(square);
  }
  assert.equal(await page.textContent("#verdict"), "White is winning");
  await page.selectOption("#turn", "b");
  await picture("setting-up");
  await press("Move");
  await choose("e8", "a8");
  await press("Done");
  assert.equal(await fen(), "k7/8/8/8/8/8/8/4K2R b K - 0 1");
  await press("Set up");
  await press("Clear");
  await press("Cancel");
  assert.equal(await fen(), "k7/8/8/8/8/8/8/4K2R b K - 0 1");
});

visit("a game is stepped through, and its text stays text", {}, async ({ page, load, press, fen, picture }) => {
  const game = '[White "<img src=x>"]\n[Black "B"]\n\n1. e4 {a note} e5 (1... c5) 2. Nf3 1-0\n\n';
  assert.equal(await load(`${game}[White "C"]\n\n1. f3 e5 2. g4 Qh4# 0-1`), "");
  assert.match(await page.textContent("#games"), /<img src=x>/);
  await press("One move forward");
  await page.keyboard.press("ArrowRight");
  assert.equal(await fen(), "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
  await press("1. e4");
  await press("One move back");
  assert.equal(await fen(), START);
  await page.selectOption("#games", { index: 1 });
  await press("Last position");
  assert.equal(await page.textContent("#verdict"), "Black has won (checkmate)");
  assert.equal(await load(data("games.pgn").toString()), "");
  await press("Last position");
  await picture("game");
});

visit("a bad paste gets its cause, and leaves the board", { hash: at(MIDDLE) }, async ({ load, fen }) => {
  for (const [text, cause] of [
    ["", /no FEN/],
    ["hello", /no FEN/],
    ["8/8/8/8/8/8/8/4K3 w", /Black has no king/],
    [START.replace("8/8/8/8", "8/8/8"), /7 ranks/],
    ["1. e5", /legal first move/],
    ["1. e4 e5\n2. Ke3 *", /line 2.*Ke3/],
    [`[FEN "${START}"]\n\n1. Qh5 *`, /Qh5/],
    ['[Variant "Atomic"]\n\n1. e4 *', /another variant/],
    ['[Event "nothing"]', /no moves/],
    [JANGGI.replace("4k4", "9"), /Han.*king/],
  ]) {
    const message = await load(text);
    assert.match(message, /^That was not loaded/, text);
    assert.match(message.slice(21, -1), cause);
    assert.equal(await fen(), MIDDLE);
  }
});

const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };
visit("a paste anywhere loads at once", clipboard, async ({ page, fen }) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), ` \u201c${MIDDLE}\u201d\r\n`);
  await page.keyboard.press("ControlOrMeta+V");
  assert.equal(await fen(), MIDDLE);
});

visit("Janggi is played, pasted and shared", PHONE, async ({ page, load, choose, press, fen, picture }) => {
  assert.equal(await load(JANGGI), "");
  await page.selectOption("#rules", "janggimodern");
  await choose("a4", "b4");
  await press("Pass");
  const played = await fen();
  assert.match(played, /\/1PP1P1P1P\/.* w /);
  await page.waitForURL((url) => url.hash.endsWith(played.replaceAll(" ", "_")));
  await page.reload();
  await page.waitForSelector(".square");
  assert.deepEqual([await fen(), await page.inputValue("#rules")], [played, "janggimodern"]);
  assert.equal(await load(START), "");
  assert.equal(await load(new TextDecoder("euc-kr").decode(data("games.gib"))), "");
  await page.locator("#moves button").nth(40).click();
  assert.match(await page.textContent("#score"), /for Cho/);
  await page.evaluate(() => scrollTo(0, 0));
  await picture("janggi");
});

visit("a bad address gets a message", { hash: "#fen=8/8_w" }, async ({ page, fen }) => {
  assert.match(await page.textContent("#message"), /^The address holds no position/);
  assert.equal(await fen(), START);
  await page.goto(origin + at(MIDDLE));
  await page.waitForFunction((fen) => document.getElementById("fen").value === fen, MIDDLE);
});
