// Small line drawings on a 20 by 20 grid, in the colour of the text.

import { h } from "../dom.js";

const PATHS = {
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8",
  redo: "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h4",
  print: "M6 7V3h8v4M6 14H3V7h14v7h-3M6 11h8v6H6z",
  folder: "M2.5 4.5H8l1.5 2h8v9.5h-15z",
  plus: "M10 5v10M5 10h10",
  minus: "M5 10h10",
  check: "m4.5 10.5 3.5 3.5 7.5-8",
};

export function icon(name) {
  return h("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": true }, h("path", { d: PATHS[name] }));
}

/** A button that is idle keeps the focus, which a disabled one would lose. */
export function iconButton(name, label, action, { isIdle = false, hint = label } = {}) {
  const onclick = () => isIdle || action();
  const props = { class: "icon-button", "aria-label": label, title: hint, "aria-disabled": isIdle, onclick };
  return h("button", props, icon(name));
}
