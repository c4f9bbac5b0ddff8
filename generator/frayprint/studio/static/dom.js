// Views make fresh elements with `h`, and `morph` brings the page in line with them.
// The elements on the page are kept, so focus, caret and scrolling are too.

const SVG_TAGS = new Set(["svg", "path", "circle", "rect", "line", "g"]);
const FIELD_STATE = ["value", "checked", "selected"];
// A fold or a dialog is opened by the user, and stays so until a view changes its mind.
const OPEN = "open";

const propsOf = new WeakMap();
let wantedFocus = null;
let refreshesFocusedField = false;

/** An element. Null and false are skipped, strings are text, and `on…` props are handlers. */
export function h(tag, props, ...children) {
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  element.append(...children.flat(Infinity).filter(isShown));
  setProps(element, props ?? {});
  return element;
}

/** Make the children of `parent` like `children`, matched by `key`, or else in their order. */
export function morph(parent, children) {
  const focused = document.activeElement;
  morphChildren(parent, children.flat(Infinity).filter(isShown));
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
  document.head.append(h("link", { rel: "stylesheet", href }));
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
    if (name === "key" || FIELD_STATE.includes(name) || props[name] === before[name]) continue;
    if (name.startsWith("on")) listen(element, name.slice(2));
    else if (name === "style") setStyle(element, before.style, props.style);
    else if (name === OPEN) element.toggleAttribute(OPEN, Boolean(props.open));
    else setAttribute(element, name, props[name]);
  }
  for (const name of FIELD_STATE) {
    if (name in props) setFieldState(element, name, props[name]);
  }
}

function listen(element, type) {
  element.addEventListener(type, callHandler);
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
    element.setAttribute(name, value.filter(Boolean).join(" "));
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

/** What two nodes share if one may be turned into the other. */
function identity(node) {
  const props = propsOf.get(node) ?? {};
  return `${node.nodeName} ${props.type ?? ""} ${props.key ?? props.id ?? ""}`;
}

function morphChildren(parent, children) {
  const fresh = children.map((child) => (child instanceof Node ? child : new Text(child)));
  const spare = Map.groupBy(parent.childNodes, identity);
  const kept = fresh.map((node) => spare.get(identity(node))?.shift());
  for (const node of [...spare.values()].flat()) node.remove();

  let next = parent.firstChild;
  fresh.forEach((node, index) => {
    const placed = kept[index] ?? node;
    if (placed === next) next = next.nextSibling;
    else parent.insertBefore(placed, next);
    if (placed !== node) morphNode(placed, node);
  });
}

function morphNode(node, fresh) {
  if (node instanceof Text) {
    if (node.data !== fresh.data) node.data = fresh.data;
    return;
  }
  morphChildren(node, [...fresh.childNodes]);
  setProps(node, propsOf.get(fresh));
}
