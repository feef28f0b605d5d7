// Made from src/editor/protocol by `GRIMACES_ACCEPT=1 cargo test --release --lib typescript`.

/**
 * An upload to add to the deck. Pictures, scans and zips become faces, and a font the deck's font.
 */
export type Addition = { files: Array<Offer>,
/**
 * Whether the uploaded files are a saved deck's folder, each named by its path in that folder.
 */
folder?: boolean,
/**
 * The face that gets the first picture. It keeps its name, its place and its star.
 */
replace?: FaceId,
/**
 * The stem of the built-in face whose grimace was imitated in the editor's photo booth.
 */
pose?: string,
/**
 * The crop for the first picture's card.
 */
crop?: Fractions,
/**
 * The team whose back the picture is for, instead of a face.
 */
back?: number,
/**
 * The names of pictures that crashed the WebAssembly core when they were last uploaded.
 */
fatal: Array<string>, };

export type Admission = {
/**
 * The positions, among the offered files, of those that the page should upload.
 */
admitted: Array<number>, refused: Array<Problem>, };

/**
 * The answer to one of the page's commands, when that is not a file to download.
 */
export type Answer = { "kind": "words", "value": Words } | { "kind": "state", "value": State | null } | { "kind": "admission", "value": Admission } | { "kind": "outcome", "value": Outcome } | { "kind": "photo", "value": Photo } | { "kind": "pile", "value": Array<Candidate> } | { "kind": "documents", "value": Documents } | { "kind": "verdict", "value": Verdict };

export type BuiltIn = { stem: string, name: string,
/**
 * The id of this built-in face in the deck, if the deck has it.
 */
face: FaceId | null, };

export type Candidate = { face: FaceId,
/**
 * Why "Pick the best" would leave the face out, if it would.
 */
flaw: string | null, };

export type Choice = { value: string, label: string, };

/**
 * The values that the page's menus and controls offer.
 */
export type Choices = {
/**
 * The values that each setting may take, and as `face.finish` and so on each key of a face.
 */
domains: { [key in string]: Domain },
/**
 * The languages, each named in its own words.
 */
languages: Array<Choice>,
/**
 * The inks that a team may have. Each value is like `#d7382e`.
 */
inks: Array<Choice>, mostTeams: number,
/**
 * Whether this build has the models that cut a person out of their background.
 */
hasModels: boolean, exports: Array<string>, };

/**
 * Who chose a face's crop: the program or the user.
 */
export type Cropping = "auto" | "none" | "part";

export type Documents = {
/**
 * The PDFs on offer. The game's come first, if it can be printed, and `calibration` and
 * `worksheet` last.
 */
printouts: Array<Printout>,
/**
 * All of the deck's problems, with those that only its pages show.
 */
problems: Array<Problem>, };

/**
 * The values to offer for a key, in a flag's help or in a control.
 */
export type Domain = { "kind": "switch" } | { "kind": "words", words: Array<string>, } | { "kind": "named", words: Array<string>, } | { "kind": "range", min: number, max: number, } | { "kind": "text" };

/**
 * A change that touches only the deck file, and uploads nothing.
 */
export type Edit = { "kind": "set", keys: Keys, } | { "kind": "change", face: FaceId, keys: Keys, } | { "kind": "frame", face: FaceId, picture: string, keys: Keys, } | { "kind": "brush", face: FaceId, picture: string, stroke: { paint: string, radius: number, points: number[][] }, } | { "kind": "pose", face: FaceId, stem: string | null, } | { "kind": "star", face: FaceId, isOn: boolean, } | { "kind": "shift", face: FaceId, by: number, } | { "kind": "move", face: FaceId, onto: FaceId, } | { "kind": "remove", face: FaceId, } | { "kind": "set-aside", faces: Array<FaceId>, } | { "kind": "tell-apart", faces: Array<FaceId>, } | { "kind": "restore", face: FaceId, } | { "kind": "take", stem: string, replace: FaceId | null, } | { "kind": "drop", stem: string, } | { "kind": "take-all", face: FaceId, } | { "kind": "take-another", face: FaceId, } | { "kind": "team", team: number, keys: Keys, } | { "kind": "teams", by: number, } | { "kind": "calibrate", gauge: Gauge, typed: string, };

export type Face = { id: FaceId,
/**
 * A token that changes whenever the face's cards may look different.
 */
version: string,
/**
 * A token for the picture that the face is cut from. Faces from one group photo share it.
 */
picture: string, name: string,
/**
 * Whether the face has a name of its own. If not, `name` is its number, which is never
 * printed.
 */
named: boolean, kind: FaceKind,
/**
 * The stem of the built-in face that this one is, or whose grimace it pulls.
 */
grimace: string | null, hasPose: boolean,
/**
 * The part of the turned photo that the card shows, in fractions.
 */
crop: Fractions | null,
/**
 * Where the crop lies on a large card, if a caption moves it.
 */
underCaption: Fractions | null, cropping: Cropping,
/**
 * The rotation of the picture on its card, in degrees clockwise.
 */
rotate: number, finish: string, brightness: number,
/**
 * What was done with the photo's background. Never `auto`.
 */
background: string, hasStrokes: boolean, };

/**
 * The id of one face, for as long as the deck is open: through moves, new names, new pictures and
 * undo.
 */
export type FaceId = string;

export type FaceKind = "built-in" | "svg" | "photo" | "frame" | "unreadable";

/**
 * A rectangle in fractions of a photo: left, top, width and height.
 */
export type Fractions = [number, number, number, number];

/**
 * One of the measurements that are read off the calibration sheet.
 */
export type Gauge = "scale-a" | "scale-b" | "scale-y" | "line-x" | "line-y";

/**
 * Values as they would be typed in the deck file. `null` takes a key out.
 */
export type Keys = Record<string, unknown>;

/**
 * The description that comes with a downloaded file.
 */
export type Label = { name: string, mediaType: string,
/**
 * The sentences that tell the user how to print or use the downloaded file.
 */
advice: Array<string>, };

export type Layout = {
/**
 * The size of a large card, in millimetres.
 */
large: [number, number], small: [number, number],
/**
 * The part of a large card that a photo fills.
 */
window: Fractions,
/**
 * The part of a large card's window that a caption does not cover.
 */
stage: Fractions,
/**
 * The window's width over its height, which a crop should have.
 */
aspect: number, };

export type Level = "good" | "doubtful" | "bad";

export type Line = { number: number, excerpt: string, };

/**
 * A file that the user has chosen, before its bytes are sent.
 */
export type Offer = { name: string, size: number, };

/**
 * A file that the page asks to download.
 */
export type Order = { "kind": "pdf", document: string, } | { "kind": "reprint", faces: Array<FaceId>, } | { "kind": "game" } | { "kind": "export", target: string, url: string | null, } | { "kind": "deck" };

/**
 * What a command changed in the deck, for the page to tell the user.
 */
export type Outcome = { state: State,
/**
 * The user's own faces that are new, or have a new picture.
 */
faces: Array<FaceId>,
/**
 * The names of the faces that have left the deck.
 */
removed: Array<string>,
/**
 * A problem for each file that was left out.
 */
refused: Array<Problem>, };

export type Pair = { faces: [FaceId, FaceId], why: string, };

export type Person = { head: Fractions, crop: Fractions, hasCard: boolean, };

export type Photo = {
/**
 * The photo's turn in degrees, to which all these positions refer: as asked, or else as shown.
 */
rotate: number,
/**
 * The photo's size in pixels.
 */
size: [number, number],
/**
 * The people found in the photo, in reading order.
 */
people: Array<Person>,
/**
 * A crop round the spot of the photo that the request named, whether or not a face was found
 * there.
 */
crop: Fractions | null, };

/**
 * One of the game's PDFs.
 */
export type Printout = { document: string, pages: number,
/**
 * The size of the first page, in millimetres.
 */
size: [number, number],
/**
 * How the PDF is printed, as a value of `print.backs`.
 */
sides: string, };

export type Problem = { isError: boolean,
/**
 * The problem's code, such as `check-crop`.
 */
code: string, message: string,
/**
 * The advice that tells the user how to mend the problem.
 */
hint: string,
/**
 * The deck file's key that the problem is about, such as `crop` or `print.paper`.
 */
key: string | null,
/**
 * The file that the problem is about, if the user knows that by name.
 */
file: string | null,
/**
 * The line of the deck file that was mistyped.
 */
line: Line | null, faces: Array<FaceId>,
/**
 * The one of the problem's `faces` to change, if changing one will mend it.
 */
culprit: FaceId | null,
/**
 * The stem of a built-in grimace that the deck lacks, for a retake.
 */
suggestion: string | null, };

export type Reason = "stale" | "no-such-face" | "problems";

export type Refused = { reason: Reason, problems: Array<Problem>, };

export type Request = {
/**
 * The revision of the deck, or the version of the card, that the page last saw.
 */
seen?: string,
/**
 * The user's action that this request is part of. Changes in a row that share it are one step
 * to undo.
 */
action?: string, } & ({ "command": "words", "args": { language: string | null, } } | { "command": "state", "args": Record<symbol, never> } | { "command": "admit", "args": { files: Array<Offer>, } } | { "command": "add", "args": Addition } | { "command": "open", "args": Addition } | { "command": "edit", "args": Edit } | { "command": "leave", "args": { edits: Array<Edit>, } } | { "command": "undo", "args": Record<symbol, never> } | { "command": "redo", "args": Record<symbol, never> } | { "command": "abandon", "args": Record<symbol, never> } | { "command": "photo", "args": { face: FaceId, rotate: number | null, spot: [number, number] | null, } } | { "command": "picture", "args": { of: Subject, width: number, } } | { "command": "pick", "args": { count: number, } } | { "command": "documents", "args": Record<symbol, never> } | { "command": "check", "args": Record<symbol, never> } | { "command": "download", "args": Order });

export type Settings = {
  "format"?: unknown,
  "title": string,
  "tagline"?: unknown,
  "dedication"?: unknown,
  "language": string,
  "words"?: unknown,
  "pack": string,
  "fill": boolean,
  "cover"?: unknown,
  "cards.large": string,
  "cards.small": string,
  "cards.captions": boolean,
  "cards.font"?: unknown,
  "cards.ground": string,
  "cards.background": string,
  "rules.faces": number,
  "rules.draw": number,
  "rules.race": number,
  "print.paper": string,
  "print.backs": string,
  "print.back_style": string,
  "print.back_offset": number[],
  "print.back_angle": number,
  "print.scale": number[],
  "print.ink": string,
  "print.gutter": number,
  "print.marks": string,
  "print.blank": number,
  "print.booklet": boolean,
  "print.box": boolean,
  "print.stock": number,
  "print.sleeves": boolean,
};

/**
 * Which of a face's cards to draw, and the settings to try on it. By default it is the first
 * team's large one.
 */
export type Side = { team?: number, small?: boolean, with?: Keys, };

export type State = {
/**
 * A token that changes whenever the deck does.
 */
revision: string,
/**
 * The editor's own language, which follows a change of the deck's.
 */
language: string,
/**
 * The folder in which the deck is, or will be, saved. The browser-only editor has none.
 */
folder: string | null,
/**
 * Whether the deck file can be read. If not, `problems` says why, there are no faces, and
 * every edit is refused.
 */
readable: boolean,
/**
 * Whether the deck can be printed: none of its problems is an error.
 */
printable: boolean,
/**
 * Whether the deck dates from before cut-outs, so that its photos keep their backgrounds by
 * default.
 */
isFromBeforeCutOuts: boolean,
/**
 * Whether the user has chosen the built-in faces, so that a new photo replaces none of them.
 */
isHandPicked: boolean, canUndo: boolean, canRedo: boolean,
/**
 * The value in force for each setting, as the deck file spells it.
 */
settings: Settings,
/**
 * What the calibration sheet should read, with the printer corrected as it is.
 */
readings: { [key in Gauge]?: number }, layout: Layout, teams: Array<Team>, faces: Array<Face>,
/**
 * How many faces the user has still to supply: built-in stand-ins, and gaps.
 */
missing: number,
/**
 * The sheets of paper that the cards take.
 */
sheets: number,
/**
 * The faces that the user chose for the cover, in order.
 */
cover: Array<FaceId>, problems: Array<Problem>, gallery: Array<BuiltIn>, choices: Choices,
/**
 * The paths that the deck file links to.
 */
links: Array<string>, };

/**
 * What a preview is to show.
 */
export type Subject = { "kind": "card", face: FaceId, team?: number, small?: boolean, with?: Keys, } | { "kind": "background", face: FaceId, background: string, } | { "kind": "back" } & Side | { "kind": "built-in", stem: string, team?: number, small?: boolean, with?: Keys, } | { "kind": "photo", face: FaceId, rotate: number | null, } | { "kind": "page", document: string, page: number, };

export type Team = {
/**
 * The team's name as it is printed.
 */
label: string, ink: string, hasOwnBack: boolean,
/**
 * A token that changes whenever the team's back may look different.
 */
version: string, };

export type Verdict = { level: Level, headline: string, lines: Array<string>,
/**
 * Faces that the simulated players mixed up, though no problem names them.
 */
pairs: Array<Pair>,
/**
 * All the problems that the headline of the Check screen counts.
 */
problems: Array<Problem>, };

export type Words = { language: string,
/**
 * The language's `[page]` table, by dotted keys such as `booth.keep`, with blanks as typed.
 */
words: { [key in string]: string }, };
