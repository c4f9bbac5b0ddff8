// Views describe elements with `h`, and `morph` brings the page in line with them.
// The elements on the page are kept, so focus, caret and scrolling are too.

const SVG_TAGS = new Set(["svg", "path", "circle", "rect", "line", "g"]);
const FIELD_STATE = ["value", "checked", "selected"];
// A fold or a dialog is opened by the user, and stays so until a view changes its mind.
const OPEN = "open";

const propsOf = new WeakMap();
let wantedFocus = null;
let refreshesFocusedField = false;

/** An element as it is to be. That is far quicker to make than a real one. */
class Described {
  constructor(tag, props, children) {
    this.tag = tag;
    this.props = props;
    this.children = children;
  }
}

/** An element. Null and false are skipped, strings are text, and `on…` props are handlers. */
export function h(tag, props, ...children) {
  return new Described(tag, props ?? {}, asChildren(children));
}

/** Make the children of `parent` like `children`, matched by `key`, or else in their order. */
export function morph(parent, children) {
  const focused = document.activeElement;
  morphChildren(parent, asChildren(children));
  refreshesFocusedField = false;
  // Moving an element takes the focus from it.
  if (focused?.isConnected && document.activeElement === document.body) focused.focus();
  moveFocus();
}

/** Focus the element with this id as soon as it is drawn. */
export function focusSoon(id, { select = false } = {}) {
  wantedFocus = { id, select, until: performance.now() + 3000 };
  requestAnimationFrame(moveFocus);
}

/** Let the next draw rewrite the focused field too, as after an undo. */
export function refreshFocusedField() {
  refreshesFocusedField = true;
}

/** Add `styles/<name>.css` to the page. A module calls this once, at its top. */
export function useStyles(name) {
  const href = `styles/${name}.css`;
  if (document.head.querySelector(`link[href="${href}"]`)) return;
  document.head.append(create(h("link", { rel: "stylesheet", href })));
}

/** Whatever `h` did not make is text, so that nothing from a user's file can pass for an element. */
function asChildren(children) {
  const shown = children.flat(Infinity).filter(isShown);
  return shown.map((child) => (child instanceof Described ? child : String(child)));
}

function isShown(child) {
  return child !== null && child !== undefined && child !== false && child !== "";
}

function moveFocus() {
  if (!wantedFocus || performance.now() > wantedFocus.until) return;
  const element = document.getElementById(wantedFocus.id);
  if (!element || element.closest("dialog:not([open])")) return;
  for (let fold = element.parentElement; fold; fold = fold.parentElement) {
    if (fold.tagName === "DETAILS" && !fold.firstElementChild.contains(element)) fold.open = true;
  }
  const { select } = wantedFocus;
  wantedFocus = null;
  element.focus();
  if (select) element.select?.();
}

function setProps(element, props) {
  const before = propsOf.get(element) ?? {};
  propsOf.set(element, props);
  for (const name of Object.keys({ ...before, ...props })) {
    if (props[name] === before[name] || name === "key" || FIELD_STATE.includes(name)) continue;
    if (name.startsWith("on")) listen(element, name, before);
    else if (name === "style") setStyle(element, before.style, props.style);
    else if (name === OPEN) element.toggleAttribute(OPEN, Boolean(props.open));
    else setAttribute(element, name, props[name]);
  }
  for (const name of FIELD_STATE) {
    if (name in props) setFieldState(element, name, props[name]);
  }
}

function listen(element, name, before) {
  if (!before[name]) element.addEventListener(name.slice(2), callHandler);
}

function callHandler(event) {
  propsOf.get(this)[`on${event.type}`]?.call(this, event);
}

/** `style` is an object such as `{"--share": 0.4}`: the page's policy allows no style attribute. */
function setStyle(element, before, style) {
  for (const name of Object.keys({ ...before, ...style })) {
    element.style.setProperty(name, style?.[name] ?? "");
  }
}

function setAttribute(element, name, value) {
  const isSpelledOut = name.startsWith("aria-") || name === "draggable" || name === "spellcheck";
  if (value === null || value === undefined || (value === false && !isSpelledOut)) {
    element.removeAttribute(name);
  } else if (Array.isArray(value)) {
    const joined = value.filter(Boolean).join(" ");
    if (joined !== element.getAttribute(name)) element.setAttribute(name, joined);
  } else {
    element.setAttribute(name, value === true && !isSpelledOut ? "" : value);
  }
}

function setFieldState(element, name, value) {
  if (name !== "value") {
    element[name] = Boolean(value);
    return;
  }
  const isTypedIn = element === document.activeElement && element.matches("input, textarea");
  if (isTypedIn && !refreshesFocusedField) return;
  const text = String(value ?? "");
  if (element.value !== text || element.tagName === "OPTION") element.value = text;
}

/** What two children share if one may be turned into the other. */
function identity({ tag, props }) {
  return tag ? `${tag} ${props.type ?? ""} ${props.key ?? props.id ?? ""}` : "text";
}

function identityOfNode(node) {
  return identity({ tag: node.localName, props: propsOf.get(node) ?? {} });
}

function morphChildren(parent, children) {
  const nodes = nodesFor(children, parent);
  let next = parent.firstChild;
  children.forEach((child, index) => {
    const kept = nodes[index];
    if (kept && kept === next) next = next.nextSibling;
    else parent.insertBefore(kept ?? create(child), next);
    if (kept) morphNode(kept, child);
  });
}

/** The node that each child can be made of, if any. The parent's other nodes are removed. */
function nodesFor(children, parent) {
  const nodes = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) nodes.push(node);
  const isInPlace = (node, index) => identityOfNode(node) === identity(children[index]);
  if (nodes.length <= children.length && nodes.every(isInPlace)) return nodes;

  const spare = Map.groupBy(nodes, identityOfNode);
  const kept = children.map((child) => spare.get(identity(child))?.shift());
  for (const node of [...spare.values()].flat()) node.remove();
  return kept;
}

/** A real element, for use outside the page. */
export function create(child) {
  if (!child.tag) return new Text(child);
  const element = SVG_TAGS.has(child.tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", child.tag)
    : document.createElement(child.tag);
  morphNode(element, child);
  return element;
}

function morphNode(node, child) {
  if (child.tag) {
    morphChildren(node, child.children);
    setProps(node, child.props);
  } else if (node.data !== child) {
    node.data = child;
  }
}
