// Descriptions of elements, and patching a region of the page to match them. An element that is
// described again is kept, and with it the focus, a click under way and an open menu. Text always
// goes in as text, never as markup.

/** @typedef {Tag | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Children} Child */
/** @typedef {Child[]} Children */

/**
 * An attribute that is false or missing is left out, except an ARIA one, where false means
 * something. An `on...` attribute is a listener and `style` an object of CSS properties. `key`
 * tells an element from its siblings, as `id` does, and `created` is called once it is in the page.
 * @typedef {Record<string, any>} Attributes
 */

/** @typedef {{ name: string, svg: boolean, attributes: Attributes, children: Children }} Tag */
/** @typedef {HTMLElement | SVGElement} Drawn */

/** @type {WeakMap<Node, Tag>} */
const descriptions = new WeakMap();

/**
 * @param {keyof HTMLElementTagNameMap} name
 * @param {Attributes} attributes
 * @param {Children} children
 * @returns {Tag}
 */
export function html(name, attributes = {}, ...children) {
  return { name, svg: false, attributes, children };
}

/**
 * @param {keyof SVGElementTagNameMap} name
 * @param {Attributes} attributes
 * @param {Children} children
 * @returns {Tag}
 */
export function svg(name, attributes = {}, ...children) {
  return { name, svg: true, attributes, children };
}

/**
 * @param {string} id
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Attributes} attributes
 */
export function bareButton(id, label, onclick, attributes = {}) {
  return html("button", { id, type: "button", onclick, ...attributes }, label);
}

/**
 * @param {Element} region
 * @param {Child} content
 */
export function patch(region, content) {
  /** @type {Drawn[]} */
  const made = [];
  patchChildren(region, content, made);
  for (const element of made) descriptions.get(element)?.attributes.created?.(element);
}

/**
 * @param {Child} child
 * @returns {(Tag | string)[]}
 */
function flattened(child) {
  if (Array.isArray(child)) return child.flatMap(flattened);
  if (child === false || child === null || child === undefined || child === "") return [];
  return [typeof child === "object" ? child : String(child)];
}

/**
 * Siblings of one identity are matched in order. Classes after the first may come and go.
 * @param {Tag | string | undefined} wanted
 */
function identity(wanted) {
  if (typeof wanted !== "object") return "";
  const { key, id, class: classes } = wanted.attributes;
  return `${wanted.name} ${key ?? id ?? (classes || "").split(" ")[0]}`;
}

/**
 * @param {Element} parent
 * @param {Child} content
 * @param {Drawn[]} made
 */
function patchChildren(parent, content, made) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (let node = parent.lastChild; node; node = node.previousSibling) {
    const name = identity(descriptions.get(node));
    if (!spare.get(name)?.push(node)) spare.set(name, [node]);
  }
  const wanted = flattened(content);
  const nodes = wanted.map((child) => spare.get(identity(child))?.pop() ?? create(child, made));
  // A node that is moved loses the focus, so those that go make way first.
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  nodes.forEach((node, at) => {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    const child = wanted[at];
    if (typeof child === "object") update(/** @type {Drawn} */ (node), child, made);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/**
 * @param {Tag | string} child
 * @param {Drawn[]} made
 */
function create(child, made) {
  if (typeof child === "string") return document.createTextNode(child);
  const element = child.svg
    ? document.createElementNS("http://www.w3.org/2000/svg", child.name)
    : document.createElement(child.name);
  made.push(element);
  return element;
}

/**
 * @param {Drawn} element
 * @param {Tag} tag
 * @param {Drawn[]} made
 */
function update(element, tag, made) {
  const before = descriptions.get(element);
  if (before === tag) return;
  descriptions.set(element, tag);
  // First, so that a menu has its options when it is given its value.
  patchChildren(element, tag.children, made);
  const old = before?.attributes ?? {};
  for (const name of Object.keys({ ...old, ...tag.attributes })) {
    if (old[name] !== tag.attributes[name]) set(element, name, tag.attributes[name], old[name]);
  }
}

/**
 * @param {Drawn} element
 * @param {string} name
 * @param {any} value
 * @param {any} old
 */
function set(element, name, value, old) {
  if (name === "key" || name === "created") return;
  if (name.startsWith("on")) {
    element.addEventListener(name.slice(2), dispatch);
  } else if (name === "style") {
    // The Content-Security-Policy forbids the attribute, but not these calls.
    for (const property of Object.keys({ ...old, ...value })) {
      element.style.setProperty(property, String(value?.[property] ?? ""));
    }
  } else if (["value", "checked"].includes(name) && element.matches("input, select, textarea")) {
    // Setting even the same text would move the caret.
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  } else if (value === undefined || value === null) {
    element.removeAttribute(name);
  } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
    element.toggleAttribute(name, value);
  } else {
    element.setAttribute(name, String(value));
  }
}

/** @param {Event} event */
function dispatch(event) {
  const { attributes } = /** @type {Tag} */ (
    descriptions.get(/** @type {Node} */ (event.currentTarget))
  );
  const listener = attributes[`on${event.type}`];
  if (listener) listener(event);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export function motionWanted() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Scrolls no further than it takes to show an element.
 * @param {string} id
 */
export function reveal(id) {
  document.getElementById(id)?.scrollIntoView({ block: "nearest" });
}
