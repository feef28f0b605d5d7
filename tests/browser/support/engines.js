// WebKit and Firefox as Debian ships them, which Playwright cannot drive. Both take WebDriver's
// commands: WebKit over HTTP, and Firefox over its own Marionette socket.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { eventually } from "./patience.js";
import { LOCALE } from "./program.js";

/** @import { AddressInfo, Socket } from "node:net" */

/**
 * @typedef {object} Engine
 * @property {(url: string) => Promise<unknown>} visit
 * @property {(script: string, args: unknown[]) => Promise<any>} run Awaits what the script returns.
 * @property {(element: object, text: string) => Promise<unknown>} type
 * @property {() => Promise<unknown>} quit
 */

const FIREFOX_SETTINGS = { "marionette.port": 0, "intl.accept_languages": "en-GB" };

/** @param {string} home For all that the browser writes. @returns {Promise<Engine>} */
export async function webkit(home) {
  const port = await freePort();
  const quit = start(home, "xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    // There is no graphics card.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  /** @type {(path: string, body: object) => Promise<any>} */
  async function post(path, body) {
    const address = `http://127.0.0.1:${port}/session${path}`;
    const response = await fetch(address, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const begun = eventually(() => post("", { capabilities: {} }));
  const { sessionId } = await begun.catch((error) => quit().then(() => Promise.reject(error)));
  return {
    visit: (url) => post(`/${sessionId}/url`, { url }),
    run: (script, args) => post(`/${sessionId}/execute/sync`, { script, args }),
    type: (element, text) => post(`/${sessionId}/element/${idOf(element)}/value`, { text }),
    quit,
  };
}

/** @type {typeof webkit} */
export async function firefox(home) {
  const profile = join(home, "profile");
  mkdirSync(profile);
  const lines = Object.entries(FIREFOX_SETTINGS).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const quit = start(home, "firefox-esr", ["--headless", "--marionette", "--profile", profile]);
  const begun = eventually(async () => {
    const port = Number(readFileSync(join(profile, "MarionetteActivePort"), "utf8"));
    const send = await marionette(connect(port, "127.0.0.1"));
    return send("NewSession", {}).then(() => send);
  });
  const send = await begun.catch((error) => quit().then(() => Promise.reject(error)));
  return {
    visit: (url) => send("Navigate", { url }),
    run: async (script, args) => (await send("ExecuteScript", { script, args })).value,
    type: (element, text) => send("ElementSendKeys", { id: idOf(element), text }),
    quit,
  };
}

/** Each message is its length, a colon, and JSON. The first is a greeting. @param {Socket} socket */
async function marionette(socket) {
  const pieces = socket[Symbol.asyncIterator]();
  let [unread, sent] = [Buffer.alloc(0), 0];
  async function receive() {
    for (;;) {
      const start = unread.indexOf(":") + 1;
      const end = start + parseInt(unread.toString("latin1", 0, start));
      if (unread.length >= end) {
        const message = JSON.parse(unread.toString("utf8", start, end));
        unread = unread.subarray(end);
        return message;
      }
      const { done, value } = await pieces.next();
      if (done) throw new Error("Firefox has gone");
      unread = Buffer.concat([unread, value]);
    }
  }
  await receive();
  return async (/** @type {string} */ command, /** @type {object} */ parameters) => {
    const message = JSON.stringify([0, ++sent, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result;
  };
}

/**
 * Starts a program in a process group of its own, and gives the function that ends that group.
 * @type {(home: string, command: string, args: string[], more?: object) => () => Promise<unknown>}
 */
function start(home, command, args, more = {}) {
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...LOCALE, ...more };
  const child = spawn(command, args, { env, detached: true, stdio: "ignore" });
  const ended = once(child, "exit");
  return () => {
    if (child.exitCode === null) process.kill(-Number(child.pid));
    return ended;
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {object} element */
function idOf(element) {
  return Object.values(element)[0];
}
