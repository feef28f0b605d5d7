// What the editor should do, on a plain list that does each action at once.

/** @typedef {{ id: string, name: string, stem: string | null, isRenamed?: boolean, shows: string }} Card */
/** @typedef {{ cards: Card[], cover: string[] }} Deck */

const [LEAST, USUAL] = [4, 18];

export class PlainDeck {
  /** @type {Deck[]} */
  #past = [];
  /** @type {Deck[]} */
  #future = [];
  /** @type {Map<string, { card: Card, place: number, star: number, leftAGap: boolean }>} */
  #bin = new Map();

  /** @param {Card[]} cards */
  constructor(cards) {
    /** @type {Deck} */
    this.now = { cards, cover: [] };
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** @type {(face: string, name: string) => void} */
  rename(face, name) {
    this.#change(face, ({ cards }, place) =>
      Object.assign(cards[place], { name, isRenamed: true }),
    );
  }

  /** @type {(face: string, by: number) => void} */
  shift(face, by) {
    this.#change(face, ({ cards }, place) => {
      cards.splice(Math.max(0, place + by), 0, ...cards.splice(place, 1));
    });
  }

  /** @type {(face: string, isOn: boolean) => void} */
  star(face, isOn) {
    this.#change(face, (deck) => {
      deck.cover = isOn
        ? [...new Set([...deck.cover, face])]
        : deck.cover.filter((it) => it !== face);
    });
  }

  /** `standIn` is the built-in face that steps in, if one should. @type {(face: string, standIn: Card) => void} */
  remove(face, standIn) {
    this.#change(face, ({ cards, cover }, place) => {
      if (cards[place].stem && cards.length <= LEAST) return;
      const [card] = cards.splice(place, 1);
      const leftAGap = Boolean(card.stem) || cards.length >= USUAL;
      if (!leftAGap) cards.push(standIn);
      this.#bin.set(face, { card, place, star: cover.indexOf(face), leftAGap });
    });
  }

  /** @param {string} face */
  restore(face) {
    const removed = this.#bin.get(face);
    const isThere = (/** @type {Card} */ { id, stem }) =>
      id === face || (stem && stem === removed?.card.stem);
    if (!removed || this.now.cards.some(isThere)) return;
    this.#step((deck) => {
      deck.cards.splice(removed.place, 0, structuredClone(removed.card));
      if (removed.star >= 0) deck.cover.splice(removed.star, 0, face);
      if (!removed.leftAGap) giveWay(deck);
    });
  }

  /** @type {(newcomers: Card[], replaced?: string) => void} */
  add(newcomers, replaced) {
    this.#step((deck) => {
      const old = deck.cards.find(({ id }) => id === replaced);
      if (old) {
        const name = old.stem && !old.isRenamed ? newcomers[0].name : old.name;
        return Object.assign(old, { name, stem: null, isRenamed: true, shows: newcomers[0].shows });
      }
      for (const card of newcomers) {
        deck.cards.splice(deck.cards.findLastIndex(({ stem }) => !stem) + 1, 0, card);
        giveWay(deck);
      }
    });
  }

  /** Does nothing if the face has left. @type {(face: string, change: (deck: Deck, place: number) => unknown) => void} */
  #change(face, change) {
    const place = this.now.cards.findIndex(({ id }) => id === face);
    if (place >= 0) this.#step((deck) => change(deck, place));
  }

  /** @param {(deck: Deck) => unknown} change */
  #step(change) {
    const next = structuredClone(this.now);
    change(next);
    next.cover = next.cover.filter((face) => next.cards.some(({ id }) => id === face));
    if (JSON.stringify(next) === JSON.stringify(this.now)) return;
    this.#past.push(this.now);
    [this.now, this.#future] = [next, []];
  }

  /** @type {(from: Deck[], to: Deck[]) => void} */
  #travel(from, to) {
    const next = from.pop();
    if (next) to.push(this.now);
    this.now = next ?? this.now;
  }
}

/** The last built-in face with no typed name goes, and a star only after the others. @param {Deck} deck */
function giveWay({ cards, cover }) {
  const mayGo = (/** @type {Card} */ { stem, isRenamed }) => stem && !isRenamed;
  const plain = cards.findLastIndex((card) => mayGo(card) && !cover.includes(card.id));
  const place = plain >= 0 ? plain : cards.findLastIndex(mayGo);
  if (place >= 0) cards.splice(place, 1);
}
