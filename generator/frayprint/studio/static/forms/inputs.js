// The control for one value. Each takes a slot:
// {id, label, spec, value, set(value), placeholder, describedBy, isInvalid}.

import { h } from "../dom.js";
import { t } from "../words.js";
import { segmented } from "./controls.js";
import { answerOf, asText, choiceOf, isSet } from "./model.js";

const MOST_SEGMENTS = 4;
const MOST_SEGMENT_LETTERS = 30;

function common(slot) {
  return {
    id: slot.id,
    "aria-label": slot.label,
    "aria-describedby": slot.describedBy,
    "aria-invalid": String(Boolean(slot.isInvalid)),
  };
}

function typing(slot, joiner) {
  return {
    ...common(slot),
    class: "control",
    autocomplete: "off",
    value: asText(slot.value, joiner),
    placeholder: slot.placeholder ?? asText(slot.spec.default),
    oninput: (event) => slot.set(event.target.value),
    onchange: (event) => slot.leave?.(event.target.value),
  };
}

export function textInput(slot) {
  // A field of one line would drop the line breaks.
  if (asText(slot.value).trim().includes("\n")) return longInput(slot);
  return h("input", { ...typing(slot), type: "text" });
}

export function longInput(slot) {
  return h("textarea", { ...typing(slot, "\n"), rows: "2" });
}

/** A tick box, or yes and no where leaving it out is a third answer. */
export function flagInput(slot) {
  const answer = answerOf(slot.value);
  const usual = slot.spec.default;
  if (!isTickBox(slot)) return choiceInput({ ...slot, value: answer ?? slot.value });
  const onchange = (event) => {
    const ticked = event.target.checked ? "yes" : "no";
    slot.set(ticked === usual ? "" : ticked);
  };
  return h("input", { ...common(slot), type: "checkbox", checked: (answer ?? usual) === "yes", onchange });
}

export function isTickBox({ spec, value }) {
  return spec.kind === "flag" && spec.default !== null && (!isSet(value) || Boolean(answerOf(value)));
}

export function choiceInput(slot) {
  const { choices, default: usual, is_open: isOpen } = slot.spec;
  const chosen = choiceOf(choices, slot.value);
  const isForeign = isSet(slot.value) && !chosen;
  const letters = choices.map((choice) => choice.label).join("").length;
  const isFew = choices.length <= MOST_SEGMENTS && letters <= MOST_SEGMENT_LETTERS;
  if (isFew && !isForeign && !isOpen) {
    const { id, label, set } = slot;
    return segmented({ id, label, choices, value: chosen?.value, usual, canUnset: true, onchange: set });
  }
  return dropDownInput(slot);
}

/** A value that is none of the choices is shown as it was typed. */
export function dropDownInput(slot) {
  const { choices, default: usual } = slot.spec;
  const chosen = choiceOf(choices, slot.value);
  const isForeign = isSet(slot.value) && !chosen;
  const usualLabel = choiceOf(choices, usual)?.label;
  const value = isForeign ? asText(slot.value) : (chosen?.value ?? "");
  const offered = choices.filter((choice) => choice.value !== usual || choice === chosen);
  const options = [
    { value: "", label: slot.placeholder ?? usualLabel ?? t("forms.not_set") },
    ...(isForeign ? [{ value, label: value }] : []),
    ...offered,
  ];
  const option = (one) =>
    h("option", { key: one.value || "-", value: one.value, selected: one.value === value }, one.label);
  const onchange = (event) => slot.set(event.target.value);
  const classes = value ? "control" : "control is-unset";
  return h("select", { ...common(slot), class: classes, value, onchange }, ...options.map(option));
}
