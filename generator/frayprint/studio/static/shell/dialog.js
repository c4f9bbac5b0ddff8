// One modal dialog at a time. The browser keeps the focus inside it, and gives it back.

import { h } from "../dom.js";
import { store } from "../store.js";
import { t } from "../words.js";

let current = null;

/** `render()` is called on each draw. An element with `autofocus` gets the focus. */
export function openDialog(title, render, { wide = false } = {}) {
  current = { title, render, wide };
  store.redraw();
}

export function closeDialog() {
  current = null;
  document.getElementById("dialog").close();
  store.redraw();
}

export function dialog() {
  const props = {
    id: "dialog",
    class: ["dialog", current?.wide && "wide"],
    "aria-labelledby": current && "dialog-title",
    oncancel: (event) => event.target.id === "dialog" && closeDialog(),
  };
  if (!current) return h("dialog", props);
  return h(
    "dialog",
    props,
    h("h2", { id: "dialog-title" }, current.title),
    h("div", { class: "dialog-body", key: current.title }, current.render()),
    h("button", { class: "icon-button dialog-close", "aria-label": t("shell.close"), onclick: closeDialog }, "×"),
  );
}

/** Call this after each draw. */
export function showDialog() {
  const element = document.getElementById("dialog");
  if (current && !element.open) element.showModal();
}
