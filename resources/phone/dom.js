// A small virtual DOM: `h` describes elements, and `render` changes the document to match. What
// stays the same is left alone, so focus and animations go on. Text only ever becomes a text node.

/**
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => void)>}
 *   Attributes `key` tells like elements apart, `on…` is a handler, and `--…` and `css-…` are style properties.
 * @typedef {{name: string, attributes: Attributes, children: (VNode | string)[]}} VNode
 * @typedef {VNode | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Child[]} Child
 */

const SVG = "http://www.w3.org/2000/svg";
const LETTERS =
  "\u200f\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}";
const RIGHT_TO_LEFT = new RegExp(`[${LETTERS}]+(?:[ '\u2019\u200d\u200c-]+[${LETTERS}]+)*`, "gu");
/** @type {WeakMap<Node, VNode>} */
const rendered = new WeakMap();
/** @type {Map<string, {dependencies: unknown[], vnode: VNode}>} */
const memos = new Map();

/**
 * @param {string} name A tag and its fixed classes, such as "button.primary".
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {VNode}
 */
export function h(name, attributes = {}, ...children) {
  return { name, attributes, children: flat(children, []) };
}

/**
 * Gives the same vnode as last time, which is not even compared, until a dependency changes.
 * @param {string} name
 * @param {unknown[]} dependencies A piece of the screen is another object only if it has changed.
 * @param {() => VNode} make
 */
export function memo(name, dependencies, make) {
  const last = memos.get(name);
  if (last?.dependencies.every((each, index) => each === dependencies[index])) return last.vnode;
  const vnode = make();
  memos.set(name, { dependencies, vnode });
  return vnode;
}

/**
 * The names of those that hold, as a `class`.
 * @param {Record<string, unknown>} flags
 */
export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, children) {
  renderChildren(parent, flat(children, []));
}

/**
 * @param {Element} parent
 * @param {(VNode | string)[]} vnodes
 */
function renderChildren(parent, vnodes) {
  let [next, done] = [parent.firstChild, 0];
  // Mostly they are all in their places already.
  for (; next && done < vnodes.length && matches(next, vnodes[done]); next = next.nextSibling) {
    update(next, vnodes[done++]);
  }
  if (next || done < vnodes.length) rearrange(parent, next, vnodes.slice(done));
}

/**
 * @param {Element} parent
 * @param {ChildNode | null} first Those before it stay as they are.
 * @param {(VNode | string)[]} vnodes
 */
function rearrange(parent, first, vnodes) {
  const settled = first ? first.previousSibling : parent.lastChild;
  /** @type {ChildNode[]} */
  const spare = [];
  for (let node = first; node; node = node.nextSibling) spare.push(node);
  const nodes = vnodes.map((vnode) => {
    const found = spare.findIndex((node) => matches(node, vnode));
    return update(found < 0 ? create(parent, vnode) : spare.splice(found, 1)[0], vnode);
  });
  for (const node of spare) node.remove();
  let there = settled ? settled.nextSibling : parent.firstChild;
  for (const node of nodes) {
    if (node === there) there = there.nextSibling;
    else parent.insertBefore(node, there);
  }
}

/**
 * @param {Node} node
 * @param {VNode | string} vnode
 */
function matches(node, vnode) {
  if (typeof vnode === "string") return node.nodeType === Node.TEXT_NODE;
  const before = rendered.get(node);
  return before?.name === vnode.name && before.attributes.key === vnode.attributes.key;
}

/**
 * @param {Child[]} children
 * @param {(VNode | string)[]} vnodes
 */
function flat(children, vnodes) {
  for (const child of children) {
    if (Array.isArray(child)) flat(child, vnodes);
    else if (typeof child === "number") vnodes.push(String(child));
    else if (child) vnodes.push(typeof child === "string" ? leftToRight(child) : child);
  }
  return vnodes;
}

/**
 * Ends each right-to-left name with a mark, or it would draw the next name or number to its left.
 * @param {string} text
 */
function leftToRight(text) {
  return text.replace(/[\u202a-\u202e]/g, "").replace(RIGHT_TO_LEFT, "$&\u200e");
}

/**
 * @param {Element} parent
 * @param {VNode | string} vnode
 */
function create(parent, vnode) {
  if (typeof vnode === "string") return document.createTextNode(vnode);
  const [tag, ...fixed] = vnode.name.split(".");
  const element = document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag);
  if (fixed.length) element.setAttribute("class", fixed.join(" "));
  return element;
}

/**
 * @param {ChildNode} node
 * @param {VNode | string} vnode
 */
function update(node, vnode) {
  if (typeof vnode === "string") {
    if (node.nodeValue !== vnode) node.nodeValue = vnode;
  } else if (rendered.get(node) !== vnode) {
    const element = /** @type {HTMLElement} */ (node);
    const [before, now] = [rendered.get(node)?.attributes, vnode.attributes];
    for (const name in before) if (!(name in now)) set(element, vnode, name);
    for (const name in now) if (now[name] !== before?.[name]) set(element, vnode, name);
    rendered.set(node, vnode);
    renderChildren(element, vnode.children);
  }
  return node;
}

/**
 * @param {HTMLElement} element
 * @param {VNode} vnode
 * @param {string} name
 */
function set(element, vnode, name) {
  const value = name === "class" ? allClasses(vnode) : vnode.attributes[name];
  if (name === "key") return;
  if (name.startsWith("on")) Reflect.set(element, name, handler(value));
  else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
  else if (name.startsWith("css-")) element.style.setProperty(name.slice(4), String(value));
  else if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** @param {VNode} vnode */
function allClasses({ name, attributes }) {
  return [...name.split(".").slice(1), attributes.class].filter(Boolean).join(" ") || null;
}

/**
 * What it returns is dropped, since a browser takes `false` to cancel the event.
 * @param {Attributes[string]} value
 */
function handler(value) {
  return typeof value === "function" ? (/** @type {Event} */ event) => void value(event) : null;
}
