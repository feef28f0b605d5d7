// The crate as WebAssembly.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { notices } from "./notices.mjs";
import {
  Failure,
  WASM,
  needRustForWasm,
  needWasmBindgen,
  succeeds,
  target,
  versionOf,
} from "./tools.mjs";

/** Holds the deepest SVG that the limits allow. */
const STACK_BYTES = 8 << 20;
const FLAGS = { CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-C target-feature=+simd128" };
const LIBRARY = ["--lib", "--locked", "--target", WASM, "--profile", "web", "--target-dir", target];
const BUILT = join(target, WASM, "web");
const BOUND = join(BUILT, "bound");

export function lint() {
  needRustForWasm();
  cargo(["clippy", ...LIBRARY, "--", "-D", "warnings"]);
}

export function compile() {
  needRustForWasm();
  needWasmBindgen(versionOf("wasm-bindgen"));
  const stack = `link-arg=-zstack-size=${STACK_BYTES}`;
  cargo(["rustc", ...LIBRARY, "--crate-type", "cdylib", "--", "-C", stack]);

  const options = ["--target", "no-modules", "--no-typescript", "--out-name", "core"];
  const lean = ["--remove-name-section", "--remove-producers-section"];
  const files = ["--out-dir", BOUND, join(BUILT, "grimaces_print.wasm")];
  if (!succeeds("wasm-bindgen", [...options, ...lean, ...files])) {
    throw new Failure("wasm-bindgen failed.");
  }
}

/** The packed module, the script that binds it, and what the page needs before either has loaded. */
export function compiled() {
  if (!existsSync(BOUND)) throw new Failure("The core has not been compiled yet.");
  const module = readFileSync(join(BOUND, "core_bg.wasm"));
  const bindings = readFileSync(join(BOUND, "core.js"), "utf8");
  const core = new Function(`${bindings}; return wasm_bindgen;`)();
  core.initSync({ module });
  const pack = (bytes) => gzipSync(bytes, { level: 9 }).toString("base64");
  const fonts = { regular: pack(core.regular_font()), bold: pack(core.bold_font()) };
  const [packed, words] = [pack(module), JSON.parse(core.words())];
  const game = (language, timeZone) => {
    const [pieces, nothing] = [[], () => []];
    const emit = (bytes) => pieces.push(Buffer.from(bytes));
    globalThis.grimacesHost = { paths: nothing, stamp: nothing, read() {}, progress() {}, emit };
    const order = JSON.stringify({ command: "download", args: { kind: "game" } });
    const reply = new core.Core(language, timeZone).answer(order, []);
    if (!JSON.parse(reply).label) throw new Failure(`The built-in game was refused: ${reply}`);
    return Buffer.concat(pieces);
  };
  return { game, packed, bindings, fonts, words, png: core.png, notices: notices(WASM) };
}

function cargo(args) {
  if (!succeeds("cargo", args, FLAGS)) throw new Failure(`\`cargo ${args[0]}\` failed.`);
}
