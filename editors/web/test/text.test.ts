/** Edits and undo on random bytes, without a browser. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { History } from "../src/state/history";
import { bytesOf } from "../src/text/bytes";
import { CodePage } from "../src/text/code-page";
import { lineAfter } from "../src/text/difference";
import { FileText } from "../src/text/file-text";

/** Bytes, and how the editor shows them. */
const PIECES = [
  ["a", "a"],
  ["\r\n", "\n"],
  ["\n", "\n"],
  ["\r\r\n", "\n"],
  ["\0", "\0"],
  ["\xc3\xa4", "ä"],
  ["\xf0\x9f\x90\x89", "🐉"],
  ["\xff", "\ufffd"],
] as const;

function seeded(): (limit: number) => number {
  let state = 1;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

test("an edit replaces its own bytes and no others", () => {
  const below = seeded();
  const some = () =>
    Array.from({ length: below(6) }, () => PIECES[below(PIECES.length)] ?? PIECES[0]);
  const join = (side: 0 | 1, pieces: ReturnType<typeof some>) =>
    pieces.map((piece) => piece[side]).join("");
  for (let round = 0; round < 2000; round++) {
    const [head, middle, tail] = [some(), some(), some()];
    const all = [...head, ...middle, ...tail];
    const text = new FileText(bytesOf(join(0, all)), CodePage.named("utf-8"));
    assert.equal(text.text, join(1, all));
    const from = join(1, head).length;
    assert.equal(text.positionOf(join(0, head).length), from);
    const edited = text.edited([{ from, to: from + join(1, middle).length, insert: "é" }]);
    assert.deepEqual(edited, bytesOf(`${join(0, head)}\xc3\xa9${join(0, tail)}`));
  }
});

test("undo and redo pass through every version exactly", () => {
  const below = seeded();
  const version = () => Uint8Array.from({ length: below(8) }, () => below(3));
  const versions = Array.from(
    { length: 200 },
    () =>
      new Map([
        ["a", version()],
        ["b", version()],
      ]),
  );
  const history = new History(versions[0] ?? new Map());
  for (const files of versions.slice(1)) history.change("a change", files);
  for (const files of versions.toReversed()) {
    assert.deepEqual(history.files.value, files);
    history.undo();
  }
  for (const files of versions) {
    assert.deepEqual(history.files.value, files);
    history.redo();
  }
});

test("a line is followed through the edits around it, and in it", () => {
  const after = "new\na\nc\nD\nnew\nnew\ne";
  assert.deepEqual(
    [1, 3, 4, 5].map((line) => lineAfter("a\nb\nc\nd\ne", after, line)),
    [2, 3, 4, 7],
  );
});
