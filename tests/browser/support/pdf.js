// PDFs as qpdf and Poppler read them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

/** The most that two renderings' channels may differ on average, of 255, and look the same. */
const UNSEEN = 0.5;

/** Checks a PDF's structure, and gives its text and size. @param {string} path */
export function read(path) {
  execFileSync("qpdf", ["--check", path]);
  const info = execFileSync("pdfinfo", [path], { encoding: "utf8" });
  return {
    pages: Number(/^Pages: +(\d+)/m.exec(info)?.[1]),
    paper: /^Page size:.*\((\w+)\)/m.exec(info)?.[1],
    text: execFileSync("pdftotext", [path, "-"], { encoding: "utf8" }),
  };
}

/** @type {(path: string, other: string) => void} */
export function assertSameBytes(path, other) {
  const [ours, theirs] = [path, other].map((file) =>
    createHash("sha256").update(readFileSync(file)).digest("hex"),
  );
  assert.equal(ours, theirs, `${path} is not ${other}`);
}

/** @type {(path: string, other: string) => void} */
export function assertSameToTheEye(path, other) {
  assert.deepEqual(read(path), read(other));
  const [ours, theirs] = [path, other].map((file) =>
    execFileSync("pdftoppm", ["-r", "50", "-l", "1", file]),
  );
  const difference = ours.reduce((sum, value, at) => sum + Math.abs(value - theirs[at]), 0);
  assert.ok(difference / ours.length < UNSEEN, `${path} does not look like ${other}`);
}
