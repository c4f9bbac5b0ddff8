// Small controls that know nothing of the file.

import { h, useStyles } from "../dom.js";
import { t } from "../words.js";

useStyles("forms");

/** A number between − and +. It may also be typed over, and `onchange` is given text. */
export function stepper({ id, label, value, placeholder = "", min = 1, max = 999, onchange }) {
  const shown = String(value ?? "");
  const current = shown || String(placeholder);
  const number = /^-?\d+$/.test(current) ? Number(current) : null;
  const step = (by) => {
    const next = number === null ? min : Math.min(max, Math.max(min, number + by));
    onchange(String(next));
    return next;
  };
  const onkeydown = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by || (number === null && current)) return;
    event.preventDefault();
    event.target.value = step(by);
  };
  // Dice, such as 2d4, are not lost to a stray click.
  const isStuck = (limit) => (number === null ? current !== "" : number === limit);
  const button = (sign, by, limit, word) =>
    h("button", {
      type: "button",
      tabindex: "-1",
      "aria-label": t(word, { label }),
      disabled: isStuck(limit),
      onclick: () => step(by),
    }, sign);
  const oninput = (event) => onchange(event.target.value);
  return h("span", { class: "stepper" },
    button("−", -1, min, "forms.fewer"),
    h("input", {
      id, type: "text", inputmode: "numeric", autocomplete: "off", "aria-label": label,
      value: shown, placeholder: String(placeholder), oninput, onkeydown,
    }),
    button("+", 1, max, "forms.more"));
}

/**
 * One of a few `choices`, each {value, label}. `usual` is the one that holds while none is chosen.
 * With `canUnset`, a click on the chosen one gives `onchange` an empty text.
 */
export function segmented({ id, label, choices, value, usual, canUnset = false, onchange }) {
  const button = (choice, index) => {
    const isChosen = choice.value === value;
    const isUsual = !value && choice.value === usual;
    return h("button", {
      id: index === 0 ? id : undefined,
      type: "button",
      class: isUsual ? "usual" : "",
      "aria-pressed": String(isChosen || isUsual),
      onclick: () => onchange(isChosen && canUnset ? "" : choice.value),
    }, choice.label);
  };
  return h("div", { class: "segmented", role: "group", "aria-label": label }, ...choices.map(button));
}

/** Something that is on or off. `onchange` is given the new state. */
export function chip({ id, label, on, disabled = false, onchange }) {
  return h("button", {
    id, type: "button", class: "chip", "aria-pressed": String(Boolean(on)), disabled,
    onclick: () => onchange(!on),
  }, label);
}

export function removeButton(name, onclick) {
  const label = t("forms.remove_named", { name });
  return h("button", { type: "button", class: "remove", "aria-label": label, title: label, onclick }, "×");
}
