// Finds each tool on the PATH, or else gets it into target/tools, or else says how to get it.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const WASM = "wasm32-unknown-unknown";
const ESBUILD = "esbuild@0.25.12";
/** For a computer on which rustup cannot add the target. */
const CONDA_RUST = ["rust=1.96.0", `rust-std-${WASM}=1.96.0`];

/** An error that needs no stack trace. */
export class Failure extends Error {}

export const project = fileURLToPath(new URL("../../..", import.meta.url));
export const target = join(project, "target");
const tools = join(target, "tools");

/** What a command prints, or nothing if it is not there or fails. */
export function output(command, args) {
  const run = spawnSync(command, args, { cwd: project, encoding: "utf8", maxBuffer: Infinity });
  return run.status === 0 ? run.stdout.trim() : undefined;
}

export function succeeds(command, args, env = {}) {
  const options = { cwd: project, stdio: "inherit", env: { ...process.env, ...env } };
  // On Windows, npm is a batch file.
  const shell = command === "npm" && process.platform === "win32";
  const quoted = shell ? args.map((arg) => `"${arg}"`) : args;
  return spawnSync(command, quoted, { ...options, shell }).status === 0;
}

export function needRustForWasm() {
  if (!output("cargo", ["--version"])) throw new Failure("This needs Rust: https://rustup.rs");
  const conda = join(tools, "rust");
  const useConda = () => existsSync(conda) && prefer(join(conda, "bin")) && hasWasmTarget();
  const getConda = [
    "create",
    "--yes",
    "--prefix",
    conda,
    "--channel",
    "conda-forge",
    ...CONDA_RUST,
  ];
  const isThere =
    hasWasmTarget() ||
    useConda() ||
    (succeeds("rustup", ["target", "add", WASM]) && hasWasmTarget()) ||
    (succeeds("micromamba", getConda) && useConda());
  if (!isThere) {
    throw new Failure(
      `This needs Rust's ${WASM} target. Run \`rustup target add ${WASM}\`, ` +
        "or install micromamba, with which this script gets it from conda-forge.",
    );
  }
}

/** The tool must be of the very version of the crate. */
export function needWasmBindgen(version) {
  const isThere = () => output("wasm-bindgen", ["--version"])?.split(" ")[1] === version;
  if (isThere() || (prefer(join(tools, "bin")) && isThere())) return;
  const install = ["install", "wasm-bindgen-cli", "--version", version];
  // Optimising it would cost more time than it ever saves.
  const here = [...install, "--debug", "--bin", "wasm-bindgen", "--root", tools];
  // A mirror of the registry may lack a version that the tool's lock file names.
  if (!succeeds("cargo", [...here, "--locked"]) && !succeeds("cargo", here)) {
    throw new Failure(`This needs wasm-bindgen. Run \`cargo ${install.join(" ")}\`.`);
  }
}

export function esbuild() {
  const isThere = existsSync(join(tools, "node_modules", "esbuild"));
  if (
    !isThere &&
    !succeeds("npm", ["install", "--no-audit", "--no-fund", "--prefix", tools, ESBUILD])
  ) {
    throw new Failure(`This needs npm, which comes with Node, to get ${ESBUILD}.`);
  }
  return createRequire(join(tools, "package.json"))("esbuild");
}

/** The version of a crate that the project uses. */
export function versionOf(crate) {
  const id = output("cargo", ["pkgid", "--locked", crate]);
  if (!id) throw new Failure(`\`cargo pkgid ${crate}\` failed.`);
  return id.split("@").at(-1);
}

function hasWasmTarget() {
  const library = output("rustc", ["--print", "target-libdir", "--target", WASM]);
  return library !== undefined && existsSync(library);
}

function prefer(folder) {
  return (process.env.PATH = folder + delimiter + process.env.PATH);
}
