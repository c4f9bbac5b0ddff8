// The ⋯ button and its menu. The browser closes it on Escape and on a click outside.

import { h } from "../dom.js";

const GAP = 4;

/** `items` are `{label, action, disabled?, danger?}`. Null and false are skipped. */
export function menu(label, items, { id } = {}) {
  const button = {
    id,
    type: "button",
    class: "icon-button",
    title: label,
    "aria-label": label,
    "aria-haspopup": "menu",
    onclick: (event) => open(event.currentTarget),
  };
  return h(
    "span",
    { class: "menu" },
    h("button", button, h("span", { class: "dots" })),
    h("div", { popover: "auto", role: "menu", "aria-label": label, onkeydown }, items.filter(Boolean).map(item)),
  );
}

function item({ label, action, disabled, danger }) {
  const onclick = (event) => {
    event.currentTarget.parentElement.hidePopover();
    action();
  };
  return h("button", { type: "button", role: "menuitem", class: danger && "danger", disabled, onclick }, label);
}

function open(button) {
  const list = button.nextElementSibling;
  list.showPopover();
  const { top, right, bottom } = button.getBoundingClientRect();
  const fitsBelow = bottom + GAP + list.offsetHeight < innerHeight;
  list.style.top = `${fitsBelow ? bottom + GAP : Math.max(GAP, top - GAP - list.offsetHeight)}px`;
  list.style.left = `${Math.max(GAP, right - list.offsetWidth)}px`;
  list.querySelector("button:enabled")?.focus();
}

function onkeydown(event) {
  const list = event.currentTarget;
  if (event.key === "Tab") list.hidePopover();
  const items = [...list.querySelectorAll("button:enabled")];
  const here = items.indexOf(document.activeElement);
  const next = { ArrowDown: here + 1, ArrowUp: here - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  items.at(next % items.length).focus();
}
