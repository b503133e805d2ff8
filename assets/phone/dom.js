// Builds elements. Words only ever become text nodes, so a name can never become markup.

/** @typedef {Node | string | null | false | undefined} Child */

const PICTURE_TRIES = 3;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {...Child} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  for (const child of children) {
    if (child) element.append(child);
  }
  return element;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no ${id}`);
  return element;
}

/**
 * @param {string} name of one of the game's pictures, such as "common/tick"
 * @param {string} [classes]
 */
export function picture(name, classes = "") {
  const image = make("img", classes);
  let tries = 1;
  image.alt = "";
  image.draggable = false;
  image.onerror = () => {
    if (tries < PICTURE_TRIES) {
      setTimeout(() => {
        image.src = `/art/${name}.svg?${tries}`;
      }, 1500 * tries++);
    }
  };
  image.src = `/art/${name}.svg`;
  return image;
}

/**
 * @param {string} classes
 * @param {() => void} onTap
 * @param {...Child} children
 */
export function button(classes, onTap, ...children) {
  const element = make("button", classes, ...children);
  element.type = "button";
  element.onclick = onTap;
  return element;
}

/**
 * A name that the style sheet makes smaller rather than break its longest word.
 * @param {string} text
 */
export function fitted(text) {
  const element = make("span", "name fitted", text);
  const words = text.replaceAll("-", "- ").split(" ");
  element.style.setProperty("--letters", String(Math.max(...words.map((word) => word.length))));
  return element;
}

/**
 * What a screen reader says in the place of all that is inside.
 * @template {HTMLElement} Element
 * @param {Element} element
 * @param {...(string | false)} words
 */
export function labelled(element, ...words) {
  element.setAttribute("aria-label", words.filter(Boolean).join(". "));
  if (!(element instanceof HTMLButtonElement)) element.setAttribute("role", "img");
  return element;
}

/** @type {WeakMap<Element, string>} */
const madeFrom = new WeakMap();

/**
 * Gives `parent` one child for each item. A child whose item is unchanged stays where it is, and
 * with it the finger, the focus and the screen reader's place.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items plain data
 * @param {(item: Item) => HTMLElement} build
 */
export function fill(parent, items, build) {
  const keys = items.map((item) => JSON.stringify([document.documentElement.lang, item]));
  const kept = new Map();
  for (const child of [...parent.children]) {
    const key = madeFrom.get(child) ?? "";
    if (keys.includes(key) && !kept.has(key)) kept.set(key, child);
    else child.remove();
  }
  items.forEach((item, place) => {
    const key = keys[place] ?? "";
    const child = kept.get(key) ?? build(item);
    kept.delete(key);
    madeFrom.set(child, key);
    if (parent.children[place] !== child)
      parent.insertBefore(child, parent.children[place] ?? null);
  });
}

/**
 * @param {HTMLElement} element
 * @param {string} text set only if it differs, or a screen reader would say it again
 */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
