// The package as npm installs it, against the `steinitz` command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "steinitz-"));
const run = (program, words, input) =>
  execFileSync(program, words, { cwd, input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
const jsonLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));
after(() => rmSync(cwd, { recursive: true }));

writeFileSync(join(cwd, "package.json"), '{"type":"module"}');
run("npm", ["install", "--offline", "--no-audit", run("npm", ["pack", here("../pkg")]).trim()]);
writeFileSync(join(cwd, "user.js"), 'export * from "steinitz";');
const { Evaluator } = await import(pathToFileURL(join(cwd, "user.js")));

const decoded = (name, encoding) => new TextDecoder(encoding).decode(readFileSync(here(`../../../examples/data/${name}`)));
const records = { chess: decoded("games.pgn", "utf-8"), janggi: decoded("games.gib", "euc-kr") };
const stacks = { chess: "fast", janggi: "parametric" };

for (const game of ["chess", "janggi"]) {
  const games = new Evaluator({ game }).games(records[game]);
  const fens = games.flatMap(({ moves }) => moves.map((move) => move.fen)).slice(0, 1500);
  const ask = (command, ...words) =>
    jsonLines(run("steinitz", [command, "--game", game, "--format", "json", ...words], fens.join("\n")));

  test(`${game}: every stack's scores are the command's`, () => {
    assert.ok(fens.length > 200);
    for (const stack of ["standard", stacks[game], "classic", "material"]) {
      const evaluator = new Evaluator({ game, stack });
      for (const view of ["side", "white", "black"]) {
        const told = ask("eval", "--file", "-", "--stack", stack, "--perspective", view);
        assert.deepEqual(fens.map((fen) => evaluator.evaluate(fen, view)), told.map(({ score }) => score));
      }
    }
  });

  test(`${game}: assessments and explanations are the command's`, () => {
    const evaluator = new Evaluator({ game });
    for (const { line, ...told } of ask("assess", "--file", "-")) {
      const { highlights, caution, glossary, text, ...ours } = evaluator.assess(fens[line - 1]);
      assert.deepEqual({ ...ours, themes: ours.themes.map(({ title, ...theme }) => theme) }, told);
    }
    assert.deepEqual([evaluator.explain(fens[50])], ask("explain", fens[50]));
  });

  test(`${game}: moves give the command's perft`, () => {
    const evaluator = new Evaluator({ game });
    const replies = evaluator.position(fens[40]).moves.flatMap((move) => evaluator.position(move.fen).moves);
    assert.equal(replies.length, ask("perft", "--depth", "2", fens[40])[0].nodes);
  });
}

test("a weight file names its game and stack", () => {
  const weights = 'format = 1\ngame = "janggi"\nstack = "material"\n[weights.material.rook]\nmg = 1000\neg = 1000\n';
  const evaluator = new Evaluator({ weights });
  assert.equal(evaluator.evaluate("3k5/9/9/9/9/9/9/9/9/R3K4 w"), 1000 - 75);
  assert.ok(evaluator.info.warnings.length > 0);
});

test("bad input throws its cause, and does no harm", () => {
  const evaluator = new Evaluator();
  const before = evaluator.evaluate("startpos");
  for (const [call, cause] of [
    [() => evaluator.evaluate("8/8/8/8/8/8/8/4K3 w"), /no king/],
    [() => evaluator.assess(null), /must be a string/],
    [() => evaluator.explain(7), /must be a string/],
    [() => evaluator.evaluate("startpos", "red"), /perspective/],
    [() => evaluator.games("1. e4 ".repeat(200_000)), /limit/],
    [() => new Evaluator("janggi"), /an object/],
    [() => new Evaluator({ gmae: "janggi" }), /no option `gmae`/],
    [() => new Evaluator({ game: "go" }), /no game `go`/],
    [() => new Evaluator({ game: "janggi", stack: "fast" }), /no stack `fast`/],
    [() => new Evaluator({ rules: "janggi" }), /no rule set/],
    [() => new Evaluator({ weights: "format = " }), /line 1/],
  ]) {
    assert.throws(call, cause);
  }
  assert.equal(evaluator.evaluate("startpos"), before);
});

test("records are read the same with any line ends, and with Korean taken apart", () => {
  const [evaluator, text] = [new Evaluator({ game: "janggi" }), records.janggi];
  for (const other of [`\ufeff${text.replace(/\r?\n/g, "\r\n")}`, text.replace(/\r?\n/g, "\r"), text.normalize("NFD")]) {
    assert.deepEqual(evaluator.games(other), evaluator.games(text));
  }
});

test("the manual's examples run", () => {
  for (const page of ["../README.md", "../../../docs/browser.md"]) {
    writeFileSync(join(cwd, "manual.js"), /```js\n(.*?)```/s.exec(readFileSync(here(page), "utf8"))[1]);
    assert.match(run("node", ["manual.js"]), /Piece activity/);
  }
});

test("the download is at most 600 KB", () => {
  const files = ["index.js", "steinitz.js", "steinitz_bg.wasm"].map((name) => readFileSync(here(`../pkg/${name}`)));
  const size = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  assert.ok(size <= 600_000, `${size} bytes`);
});
