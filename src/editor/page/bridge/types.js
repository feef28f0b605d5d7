// The page's own side of the bridge. This file holds types only; the core's are in `protocol.d.ts`.

/** @import * as Core from "./protocol.js" */

/** @typedef {Core.Request["command"]} Name */
/**
 * @template {Core.Answer["kind"]} Kind
 * @typedef {Extract<Core.Answer, { kind: Kind }>["value"]} Answer
 */

/** @typedef {Partial<Omit<Core.Addition, "files" | "fatal">> & { files: File[] }} Addition */

/** `advice` says what to do with an export. @typedef {File & { advice: string[] }} Download */

/**
 * Why a command was refused. Only `problems` comes with words; the page has those for the rest.
 * @typedef {Core.Reason | "gone" | "crashed" | "cancelled"} Reason
 */

/**
 * What an addition came to.
 * @typedef {object} Report
 * @property {Addition} addition
 * @property {Core.FaceId[]} faces
 * @property {Core.Problem[]} refused Each names a file that was left out.
 * @property {File[]} unsent Those that the core never took in, since it had stopped.
 */

/**
 * Something that the user has asked for, and that has not ended.
 * @typedef {object} Action
 * @property {string} id
 * @property {Name | "wipe"} command
 * @property {Core.Edit} [edit]
 * @property {Addition} [addition]
 * @property {{ done: number, total: number }} [progress]
 * @property {boolean} [isCancelled]
 */

/**
 * What happens unasked. The page hears of it with `listen`.
 *
 * - `state`: every new state, whatever its cause, before the command that made it is answered.
 * - `actions`: one has been asked for, has got further, or has ended.
 * - `added`: an addition has ended, and was not cancelled.
 * - `connection`: the server has gone away, or is back.
 * - `storage`: the browser will not keep the deck, or does so again. Offer the zip.
 * - `restart`: the core stopped and was started again, with the deck as last saved.
 *
 * @typedef {{ kind: "state", state: Core.State, before?: Core.State, cause: "here" | "outside" }
 *   | { kind: "actions" }
 *   | { kind: "added", report: Report }
 *   | { kind: "connection", connected: boolean }
 *   | { kind: "storage", status: "kept" | "refused" | "full" }
 *   | { kind: "restart", file: string | null }} Notice
 */

/** @typedef {(done: number, total: number) => void} OnProgress */

/**
 * All that differs between the installed program and `grimaces.html`.
 * @typedef {object} Transport
 * @property {"folder" | "browser"} home
 * @property {number} filesAtOnce
 * @property {number} picturesAtOnce
 * @property {(name: string) => string} artUrl
 * @property {(name: string) => string} fontUrl
 * @property {(request: Core.Request, files?: File[], onProgress?: OnProgress)
 *   => Promise<Core.Answer | Download>} send
 * @property {(edits: Core.Edit[], state: Core.State) => void} leave Saves edits as the page goes.
 * @property {() => Promise<void>} [wipe] Forgets the deck and its pictures, for good.
 */

export {};
