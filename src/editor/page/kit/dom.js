// Builds elements. Strings only ever become text nodes, so a name can never be taken for markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */

const SVG = "http://www.w3.org/2000/svg";

/**
 * An attribute that is a function listens for the event that it is named after: `onclick`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} attributes
 * @param {...(Child | Child[])} children
 */
export function el(tag, attributes = {}, ...children) {
  return furnished(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} attributes
 * @param {...(Child | Child[])} children
 */
export function shape(tag, attributes = {}, ...children) {
  return furnished(document.createElementNS(SVG, tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, Attribute>} attributes
 * @param {(Child | Child[])[]} children
 */
function furnished(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
}

/**
 * Puts the children in this order, and moves as few as it can, since a move loses the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const focused = document.activeElement;
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, place) => {
    const present = parent.children[place] ?? null;
    if (present !== child) parent.insertBefore(child, present);
  });
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
}

/**
 * Hands measures to the style sheet, as custom properties.
 * @param {HTMLElement | SVGElement} element
 * @param {Record<string, string | number>} properties
 */
export function measure(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/** Places the `.window` of every card within. @type {(element: HTMLElement, share: number[]) => void} */
export function measureWindow(element, [left, top, width, height]) {
  measure(element, {
    "window-left": left,
    "window-top": top,
    "window-width": width,
    "window-height": height,
  });
}

let ids = 0;

export function freshId() {
  return `id-${++ids}`;
}

/**
 * Whether a key pressed here is the field's own business.
 * @param {EventTarget | null} target
 */
export function takesText(target) {
  return target instanceof Element && target.matches("input[type=text], textarea");
}
