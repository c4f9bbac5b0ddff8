// A part of a form that is drawn only while it is open.

import { h } from "../dom.js";
import { store } from "../store.js";

const chosen = new Map();

export function openFold(id) {
  chosen.set(`${store.file.name} ${id}`, true);
}

/** One that `startsOpen`, as for an error, stays open when that is mended. */
export function fold({ id, title, remark, startsOpen = false, beside = null }, content) {
  const name = `${store.file.name} ${id}`;
  if (startsOpen && !chosen.has(name)) chosen.set(name, true);
  const isOpen = chosen.get(name) ?? false;
  const onclick = () => {
    chosen.set(name, !isOpen);
    store.redraw();
  };
  return h("div", { class: isOpen ? "fold is-open" : "fold", key: id },
    h("div", { class: "fold-head" },
      h("button", { id, type: "button", class: "fold-title", "aria-expanded": String(isOpen), onclick },
        h("span", { class: "fold-name" }, title),
        remark ? h("span", { class: "fold-remark" }, remark) : null),
      beside),
    isOpen && h("div", { class: "fold-body" }, content()));
}
