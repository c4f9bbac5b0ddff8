// The line between the editor and the pages, moved by dragging or with the arrow keys.

import { h } from "../dom.js";
import { store } from "../store.js";
import { t } from "../words.js";

const NARROWEST = 420;
const WIDEST = 1000;
const KEY_STEPS = { ArrowLeft: -40, ArrowRight: 40 };

let width = null;

export function editorWidth() {
  return width && `${width}px`;
}

export function divider() {
  return h("div", {
    key: "divider",
    class: "divider",
    role: "separator",
    tabindex: 0,
    "aria-label": t("shell.editor_width"),
    "aria-orientation": "vertical",
    "aria-valuemin": NARROWEST,
    "aria-valuemax": WIDEST,
    "aria-valuenow": width ?? NARROWEST,
    onpointerdown(event) {
      event.preventDefault();
      this.setPointerCapture(event.pointerId);
    },
    onpointermove(event) {
      if (this.hasPointerCapture(event.pointerId)) resize(event.clientX - editorBox().left);
    },
    onkeydown: ({ key }) => key in KEY_STEPS && resize(editorBox().width + KEY_STEPS[key]),
  });
}

function editorBox() {
  return document.getElementById("editor").getBoundingClientRect();
}

function resize(wanted) {
  width = Math.round(Math.min(WIDEST, Math.max(NARROWEST, wanted)));
  store.redraw();
}
