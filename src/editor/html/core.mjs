// The crate as WebAssembly.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import {
  Failure,
  WASM,
  crates,
  needRustForWasm,
  needWasmBindgen,
  succeeds,
  target,
} from "./tools.mjs";

/** Holds the deepest SVG that the limits allow. */
const STACK_BYTES = 8 << 20;
const FLAGS = { CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-C target-feature=+simd128" };
const LIBRARY = ["--lib", "--locked", "--target", WASM, "--profile", "web", "--target-dir", target];

export function lint() {
  needRustForWasm();
  cargo(["clippy", ...LIBRARY, "--", "-D", "warnings"]);
}

/** The module, the script that binds it, and what the page needs before either has loaded. */
export function compile() {
  needRustForWasm();
  const { "wasm-bindgen": bindgen, notosans } = crates();
  needWasmBindgen(bindgen.version);
  const stack = `link-arg=-zstack-size=${STACK_BYTES}`;
  cargo(["rustc", ...LIBRARY, "--crate-type", "cdylib", "--", "-C", stack]);

  const built = join(target, WASM, "web");
  const bound = join(built, "bound");
  const options = [
    "--target",
    "no-modules",
    "--no-typescript",
    "--out-name",
    "core",
    "--out-dir",
    bound,
  ];
  const lean = ["--remove-name-section", "--remove-producers-section"];
  if (!succeeds("wasm-bindgen", [...options, ...lean, join(built, "grimaces_print.wasm")])) {
    throw new Failure("wasm-bindgen failed.");
  }
  const module = readFileSync(join(bound, "core_bg.wasm"));
  const bindings = readFileSync(join(bound, "core.js"), "utf8");
  const font = (name) => readFileSync(join(notosans.folder, "fonts", `NotoSans-${name}.ttf`));
  const fonts = { regular: font("Regular"), bold: font("Bold") };
  return { module, bindings, fonts, words: words(module, bindings) };
}

function words(module, bindings) {
  const core = new Function(`${bindings}; return wasm_bindgen;`)();
  core.initSync({ module });
  return JSON.parse(core.words());
}

function cargo(args) {
  if (!succeeds("cargo", args, FLAGS)) throw new Failure(`\`cargo ${args[0]}\` failed.`);
}
