// The controls for lists and for pairs. Their slots have a `path`.

import { h, refreshFocusedField } from "../dom.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { chip, removeButton } from "./controls.js";
import { choiceInput, longInput, textInput } from "./inputs.js";
import { asList, asText, choiceOf, idOf, isPairs, isSet } from "./model.js";

const LONGEST_LINE = 60;
// By the id of its field, the label of a pair that has no value yet.
const newLabels = new Map();

function remove(path, siblings) {
  // The field under the caret may now be the next row's.
  refreshFocusedField();
  return store.edit([{ op: "delete", path: siblings > 1 ? path : path.slice(0, -1) }]);
}

/** A text that is emptied stays until it is left, so that its row does not vanish mid-word. */
function cell(slot, path, siblings, changes) {
  return {
    ...slot,
    id: idOf(path),
    value: store.get(path),
    placeholder: "",
    set: (text) => text.trim() && store.set(path, text),
    leave: (text) => !text.trim() && isSet(store.get(path)) && remove(path, siblings),
    ...changes,
  };
}

export function listInput(slot) {
  const items = asList(slot.value);
  if (slot.spec.choices.length) return listOfChoices(slot, items);
  if (!slot.spec.takes_commas) return listOfRows(slot, items);
  const isLong = asText(slot.spec.default).length > LONGEST_LINE;
  // A built-in list is there to be rearranged, and not to be typed anew.
  return (isLong ? longInput : textInput)({ ...slot, value: asText(items.length ? items : slot.spec.default) });
}

function listOfChoices(slot, items) {
  const { choices } = slot.spec;
  const without = (isGone) => slot.set(items.every(isGone) ? "" : items.filter((item) => !isGone(item)));
  const offered = (choice, index) => {
    const isThis = (item) => choiceOf(choices, item) === choice;
    const onchange = (on) => (on ? slot.set([...items, choice.value]) : without(isThis));
    return chip({ id: index ? undefined : slot.id, label: choice.label, on: items.some(isThis), onchange });
  };
  const foreign = (typed) =>
    chip({ label: asText(typed), on: true, onchange: () => without((item) => item === typed) });
  return h("div", { class: "chips", role: "group", "aria-label": slot.label },
    ...choices.map(offered),
    ...items.filter((item) => !choiceOf(choices, item)).map(foreign));
}

/** The last row is empty, and typing in it adds to the list. */
function listOfRows(slot, items) {
  const row = (item, index) => {
    const path = [...slot.path, index];
    const changes = index ? { label: `${slot.label} ${index + 1}` } : { id: slot.id };
    if (index === items.length) {
      changes.set = (text) => text.trim() && slot.set([...items, text]);
      changes.placeholder = index ? t("forms.another") : (slot.placeholder ?? "");
    }
    return h("div", { class: "list-row" },
      textInput(cell(slot, path, items.length, { ...changes, value: item })),
      index < items.length && removeButton(asText(item), () => remove(path, items.length)));
  };
  return h("div", { class: "list-rows" }, ...[...items, ""].map(row));
}

export function pairsInput(slot) {
  if (isSet(slot.value) && !isPairs(slot.value)) return textInput(slot);
  const labels = Object.keys(slot.value || {});
  const { rows } = slot.spec;
  const own = labels.filter((label) => !choiceOf(rows, label));
  return h("div", { class: "stack-of-pairs", role: "group", "aria-label": slot.label },
    rows.length > 0 &&
      h("div", { class: slot.spec.choices.length ? "usual-pairs is-wide" : "usual-pairs" },
        ...rows.map((row) => usualPair(slot, row, labels))),
    h("div", { class: "list-rows" },
      ...own.map((label) => ownPair(slot, label, labels.length)),
      !slot.spec.choices.length && newPair(slot, labels)));
}

/** One of the pairs that the rules have built in, with their value until it is changed. */
function usualPair(slot, row, labels) {
  const path = [...slot.path, labels.find((label) => choiceOf([row], label)) ?? row.value];
  const usual = slot.spec.default[row.value];
  const value = store.get(path);
  const set = (text) => store.set(path, text === usual && slot.spec.choices.length ? "" : text);
  const inner = { id: idOf(path), label: row.label, spec: { ...slot.spec, default: usual }, value, set };
  return h("div", { class: isSet(value) ? "usual-pair is-changed" : "usual-pair" },
    h("span", {}, row.label),
    slot.spec.choices.length ? choiceInput(inner) : textInput(inner));
}

function labelInput(props) {
  const label = t("forms.pair_label");
  return h("input", { type: "text", class: "control", autocomplete: "off", "aria-label": label, ...props });
}

function ownPair(slot, label, count) {
  const path = [...slot.path, label];
  const onchange = (event) => {
    const to = event.target.value.trim();
    if (to && to !== label) store.edit([{ op: "rename", path, to }]);
  };
  return h("div", { class: "list-row pair" },
    labelInput({ value: label, onchange }),
    textInput(cell(slot, path, count, { label })),
    removeButton(label, () => remove(path, count)));
}

function newPair(slot, labels) {
  const typed = newLabels.get(slot.id) ?? "";
  const label = typed.trim();
  const oninput = (event) => {
    newLabels.set(slot.id, event.target.value);
    store.redraw();
  };
  const path = [...slot.path, label];
  const isFree = Boolean(label) && !labels.includes(label);
  const add = (event) => {
    if (!event.target.value.trim()) return;
    newLabels.delete(slot.id);
    store.set(path, event.target.value);
  };
  return h("div", { class: "list-row pair" },
    labelInput({ id: slot.id, value: typed, placeholder: t("forms.new_pair"), oninput }),
    h("input", {
      // With the id that the pair's own field will have, it keeps the caret.
      id: isFree ? idOf(path) : undefined,
      type: "text", class: "control", autocomplete: "off", "aria-label": t("forms.pair_value"),
      value: "", placeholder: t("forms.pair_value"), disabled: !isFree, oninput: add,
    }));
}
