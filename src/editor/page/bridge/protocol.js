// What the page and the core say to each other. This file holds types only; `../../protocol.rs`
// is its other half. The commands are internal, and may change in any release.

/**
 * Each command's arguments and answer. The page sends them with `ask` from `index.js`.
 *
 * A `face` is a position in `State.faces`. An edit is saved before it is answered, and is one
 * step to undo. Edits run in the order asked. One that was made from a state that has since
 * changed elsewhere is refused as `stale`, and the newer state arrives as an event.
 *
 * @typedef {object} Commands
 * @property {[{language?: Language}, Words]} words Without a language, in the editor's own.
 * @property {[{}, State]} state
 * @property {[Addition, Added]} add
 * @property {[{keys: Keys}, State]} set
 * @property {[{face: number, keys: FaceChange}, State]} change
 * @property {[{face: number, to: number}, State]} move
 * @property {[{face: number}, State]} remove A built-in face takes the place of the user's own,
 *   up to 18. Removing a built-in face, or one past 18, makes the deck smaller.
 * @property {[{stem: string, replace?: number}, State]} take Takes a face from the gallery.
 * @property {[{face: number}, State]} split Makes a face of each person in its photo.
 * @property {[{face: number, crop: Rect, rotate?: number}, State]} copy Adds a face that shows
 *   another part of the same photo, just after it.
 * @property {[{}, State]} undo
 * @property {[{}, State]} redo
 * @property {[{face: number, rotate?: number, spot?: [number, number]}, Photo]} photo
 * @property {[{of: Subject, width: number}, Blob]} picture At most 2,400 pixels wide. It is
 *   refused as `stale` if what it was to show has changed meanwhile.
 * @property {[{}, Printout[]]} documents
 * @property {[{}, Verdict]} check
 * @property {[Order, Download]} download
 * @property {[{file: File}, State]} open A saved zip takes the deck's place. If some of its
 *   files are left out, it is still opened, and the refusal names them.
 * @property {[{}, State]} wipe In the browser only: forgets the deck and its pictures, for good.
 */

/**
 * What happens unasked. The page hears of it with `listen` from `index.js`.
 *
 * - `state`: every new state, whatever its cause, before the command that made it is answered.
 * - `progress`: of `add`, `check` or `download`, which is over when that command is answered.
 * - `connection`: the server has gone away, or is back.
 * - `storage`: the browser will not keep the deck, or does so again. Offer the zip.
 * - `restart`: the core stopped and was started again, with the deck as last saved.
 *
 * @typedef {{kind: 'state', state: State, cause: 'here' | 'outside'}
 *   | {kind: 'progress', command: keyof Commands, done: number, total: number}
 *   | {kind: 'connection', connected: boolean}
 *   | {kind: 'storage', status: 'kept' | 'refused' | 'full'}
 *   | {kind: 'restart', file: string | null}} Notice
 */

/**
 * Why a command was refused. Only `problems` comes with words; the page has those for the rest.
 *
 * @typedef {'problems' | 'stale' | 'gone' | 'crashed' | 'cancelled'} Reason
 */

/** @typedef {'en' | 'fr' | 'de' | 'es' | 'it'} Language */

/**
 * @typedef {object} Words
 * @property {Language} language
 * @property {Record<string, string>} words The language's `[page]` table, by dotted keys
 *   without `page.`, such as `booth.keep`. Blanks are left as they are typed.
 */

/**
 * @typedef {object} State
 * @property {string} revision Changes whenever the deck does. It may key a cache of pages.
 * @property {Language} language The editor's own. It follows a change of the deck's.
 * @property {string | null} folder Where the deck is, or will be, saved. None in the browser.
 * @property {boolean} readable If not, `problems` says why, there are no faces, and every edit
 *   is refused.
 * @property {boolean} printable Whether no problem is an error.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {Record<string, any>} file What `deck.toml` says, as JSON.
 * @property {Settings} settings
 * @property {Layout} layout
 * @property {Team[]} teams
 * @property {Face[]} faces
 * @property {number} missing How many faces are still built-in ones, or lacking.
 * @property {number[]} cover The faces that the user chose for the cover.
 * @property {Problem[]} problems Those about no one face.
 * @property {BuiltIn[]} gallery
 * @property {{name: string, label: string, ink: string}[]} inks The colours on offer for teams.
 */

/**
 * The value in force for each key, set or not, as `deck.toml` spells it. Lengths are in mm.
 *
 * @typedef {{
 *   'title': string, 'language': Language, 'rules.faces': number, 'rules.draw': number,
 *   'rules.race': number, 'cards.large': string, 'cards.small': string,
 *   'cards.captions': boolean, 'cards.ground': 'pattern' | 'plain', 'cards.font'?: string,
 *   'print.paper': string, 'print.backs': 'duplex-long' | 'duplex-short' | 'fold' | 'none',
 *   'print.back_style': 'light' | 'solid', 'print.back_offset': [number, number],
 *   'print.back_angle': number, 'print.scale': [number, number],
 *   'print.ink': 'full' | 'saver' | 'outline' | 'mono', 'print.gutter': number,
 *   'print.marks': 'all' | 'edge' | 'none', 'print.blank': number, 'print.booklet': boolean,
 *   'print.box': boolean, 'print.stock': number, 'print.sleeves': boolean,
 * }} Settings
 */

/**
 * Keys to set, by the names in `Settings`; `null` takes one out. There are also `colour.0.name`,
 * `colour.0.ink` and `colour.0.back` for each team, `colours` for the number of teams, and
 * `cover`, which takes positions of faces.
 *
 * @typedef {Record<string, string | number | boolean | number[] | null>} Keys
 */

/** Left, top, width and height, as fractions. @typedef {[number, number, number, number]} Rect */

/**
 * @typedef {object} Layout
 * @property {[number, number]} large In mm.
 * @property {[number, number]} small
 * @property {Rect} window The part of a large card that a photo fills.
 * @property {number} aspect The window's width over its height, which a crop should have.
 */

/**
 * @typedef {object} Team
 * @property {string} name As in `deck.toml`.
 * @property {string} label As printed.
 * @property {string} ink Such as `#d7382e`.
 * @property {boolean} hasOwnBack
 * @property {string} version Changes whenever its back may look different.
 */

/** @typedef {'auto' | 'photo' | 'drawing' | 'none'} Finish */
/** @typedef {Record<string, string>} Pose */

/**
 * @typedef {object} Face
 * @property {string} id Unique in the deck. It survives a move, a new name and a new crop.
 * @property {string} version Changes whenever its cards may look different.
 * @property {string} name
 * @property {boolean} named False for a name such as `IMG_1234`, which is never printed.
 * @property {'built-in' | 'svg' | 'photo' | 'frame' | 'unreadable'} kind Only a `photo`, which
 *   is any picture made of pixels but a worksheet's frame, has a crop.
 * @property {string | null} stem A built-in face's, as in the gallery.
 * @property {string} file
 * @property {Pose | null} pose
 * @property {Rect | null} crop What is shown of the photo, once it is turned.
 * @property {'auto' | 'none' | 'part'} cropping Who chose that crop: `part` is the user.
 * @property {number} rotate The turn shown, in degrees clockwise.
 * @property {Finish} finish
 * @property {Problem[]} problems
 */

/**
 * `null` takes a key out, which leaves the choice to the core. An empty name prints none.
 *
 * @typedef {object} FaceChange
 * @property {string | null} [name]
 * @property {Rect | 'auto' | 'none' | null} [crop]
 * @property {number | null} [rotate]
 * @property {Finish | null} [finish]
 * @property {Pose | null} [pose]
 */

/**
 * @typedef {object} BuiltIn
 * @property {string} stem
 * @property {string} name
 * @property {Pose} pose
 * @property {number | null} face Where the deck has it.
 */

/**
 * @typedef {object} Problem
 * @property {'error' | 'warning'} severity
 * @property {string} code Such as `check-crop`.
 * @property {string} message
 * @property {string} hint The way out.
 * @property {string | null} key The key that it is about, such as `crop` or `print.paper`.
 * @property {string | null} file A file's name, or the face's if it is about a face's picture.
 * @property {{number: number, excerpt: string} | null} line
 * @property {number[]} faces
 */

/**
 * Pictures, scans, worksheets and zips of them become faces, each in a built-in face's place.
 * They arrive a few at a time, as `state` events. A font file becomes the deck's font.
 *
 * @typedef {object} Addition
 * @property {File[]} files
 * @property {number} [replace] The face whose place the first one takes.
 * @property {string} [pose] From the booth: the stem of the built-in face that was copied. The
 *   photo takes that face's place, name and pose.
 * @property {Rect} [crop] What the first one's card is to show.
 * @property {number} [back] The team whose back the picture is for, instead of a face.
 */

/**
 * @typedef {object} Added
 * @property {State} state
 * @property {number[]} faces The new ones.
 * @property {Problem[]} refused Each names a `file` that was left out.
 */

/**
 * @typedef {object} Photo
 * @property {number} rotate The turn that all of this refers to: as asked, or else as shown.
 * @property {[number, number]} size In pixels.
 * @property {{head: Rect, crop: Rect}[]} people In reading order, each with a crop for a card.
 * @property {Rect | null} crop One for whoever is at `spot`, found or not.
 */

/**
 * What to draw. A card or a back is large, and a card is of the first team, unless it says
 * otherwise. `with` tries `print.*` keys, `cards.ground` or `cards.captions` without setting them.
 * Pages are counted from 0.
 *
 * @typedef {{kind: 'card', face: number, team?: number, small?: boolean, with?: Keys}
 *   | {kind: 'back', team: number, small?: boolean, with?: Keys}
 *   | {kind: 'built-in', stem: string, team?: number, small?: boolean, with?: Keys}
 *   | {kind: 'photo', face: number, rotate?: number}
 *   | {kind: 'page', document: string, page: number, with?: Keys}} Subject
 */

/**
 * A PDF. `cards`, `rulebook` and `scorepad` come first, then `box` and `leaflet` if they are
 * asked for, all only if the deck is printable. `calibration` and `worksheet` come last.
 *
 * @typedef {object} Printout
 * @property {string} document
 * @property {number} pages
 * @property {[number, number]} size Of its first page, in mm.
 * @property {'long' | 'short' | null} duplex The edge to flip on.
 */

/**
 * @typedef {object} Verdict
 * @property {'good' | 'doubtful' | 'bad'} level
 * @property {string} headline
 * @property {string[]} lines
 * @property {{faces: [number, number], why: string}[]} pairs Look-alikes, the closest first.
 */

/**
 * A `pdf` is a `Printout`'s; `only` gives the cards of these faces alone. The `game` is a zip of
 * what `build` writes. An export of several files is a zip too. The `deck` is a zip of
 * `deck.toml` and its pictures.
 *
 * @typedef {{kind: 'pdf', document: string, only?: number[]}
 *   | {kind: 'game'}
 *   | {kind: 'export', target: 'png' | 'tts' | 'tgc' | 'mpc' | 'cut' | 'press', url?: string}
 *   | {kind: 'deck'}} Order
 */

/** `advice` says what to do with an export. @typedef {File & {advice: string[]}} Download */

/**
 * A command on its way. `seen` is the revision, or the card's version, that it was asked of.
 *
 * @typedef {{command: string, args: any, seen?: string | undefined}} Request
 */

/**
 * All that differs between the installed program and `grimaces.html`.
 *
 * @typedef {object} Transport
 * @property {'folder' | 'browser'} home
 * @property {number} filesAtOnce
 * @property {number} picturesAtOnce
 * @property {(name: string) => string} artUrl
 * @property {(name: string) => string} fontUrl
 * @property {(request: Request, files?: File[],
 *   onProgress?: (done: number, total: number) => void) => Promise<any>} send
 */

export {};
