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
 * @property {string[]} replaced The names of the built-in faces that gave way.
 * @property {Core.Problem[]} refused Each names a file that was left out.
 * @property {File[]} unsent Those that the core never took in, since it had stopped.
 * @property {File[]} unsure Those that it was at work on then.
 */

/**
 * Something that the user has asked for, and that has not ended.
 * @typedef {object} Action
 * @property {string} id
 * @property {Name | "turn" | "remove-deck" | "wipe"} command
 * @property {Core.Edit} [edit]
 * @property {Addition} [addition]
 * @property {{ done: number, total: number }} [progress]
 * @property {File[]} [unsent] The files of its addition that are still to be added.
 * @property {boolean} [isCancelled]
 */

/**
 * What happens unasked. The page hears of it with `listen`.
 *
 * - `state`: every new state, whatever its cause, before the command that made it is answered.
 * - `actions`: one has been asked for, has got further, or has ended.
 * - `added`: an addition has ended, and was not cancelled.
 * - `connection`: the server has gone away, or is back.
 * - `storage`: the browser will not keep the deck, or does so again. `elsewhere` is its title,
 *   if it is not the open one.
 * - `filed`: the deck has got changes that are in no saved file, or has them no longer.
 * - `restart`: the core stopped and was started again, with the deck as last saved.
 *
 * @typedef {{ kind: "state", state: Core.State, before?: Core.State, cause: Cause }
 *   | { kind: "actions" }
 *   | { kind: "added", report: Report }
 *   | { kind: "connection", connected: boolean }
 *   | { kind: "storage", status: StorageStatus, elsewhere?: string }
 *   | { kind: "filed", isFiled: boolean }
 *   | { kind: "restart", file: string | null }} Notice
 */

/** `another` is that another deck has been opened. @typedef {"here" | "outside" | "another"} Cause */

/** `lost` is that nothing can even be read. @typedef {"kept" | "lost" | "refused" | "full"} StorageStatus */

/** @typedef {(done: number, total: number) => void} OnProgress */

/**
 * All that differs between the installed program and `grimaces.html`.
 * @typedef {object} Transport
 * @property {number} filesAtOnce
 * @property {number} picturesAtOnce
 * @property {(name: string) => string} artUrl
 * @property {(name: string) => Promise<string | ArrayBuffer>} font
 * @property {(request: Core.Request, files?: File[], onProgress?: OnProgress)
 *   => Promise<Core.Answer | Download>} send
 * @property {(edits: Core.Edit[], state: Core.State) => void} leave Saves edits as the page goes.
 * @property {Shelf} [shelf] Only a browser has one.
 */

/**
 * The decks that a browser keeps.
 * @typedef {object} Shelf
 * @property {() => string} current The id of the one that is open.
 * @property {() => boolean} isAtRisk Whether a change is in this tab's memory alone.
 * @property {() => () => Promise<void>} filing Gives a function that marks the deck, as it is now, as saved.
 * @property {() => Promise<KeptDeck[]>} list
 * @property {(id?: string) => Promise<void>} turnTo Without an id, to a new deck.
 * @property {(id: string, next?: string) => Promise<void>} remove `next` is opened in its place.
 * @property {() => Promise<void>} wipe Removes them all.
 */

/**
 * @typedef {object} KeptDeck
 * @property {string} id
 * @property {string} title As it was when the deck was last left, like its cover.
 * @property {Blob | undefined} cover
 * @property {number} changed When, in milliseconds since 1970.
 * @property {boolean} isFiled Whether all its changes are in a saved file.
 */

export {};
