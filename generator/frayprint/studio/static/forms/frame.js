// What stands round a control: its label, its help and its problems.

import { h } from "../dom.js";
import { listInput, pairsInput } from "./collections.js";
import { choiceInput, flagInput, isTickBox, longInput, textInput } from "./inputs.js";
import { problemList } from "./problems.js";

const INPUTS = {
  text: textInput,
  long: longInput,
  flag: flagInput,
  choice: choiceInput,
  list: listInput,
  pairs: pairsInput,
};

/**
 * A `bare` field has its label for screen readers only. Its help shows while it has the focus,
 * or always with `showsHelp`. `mark` is an element that stands beside the label.
 * A slot's `input` draws its control, in place of the usual one for its kind.
 */
export function framed(given, { problems = [], bare = false, showsHelp = false, mark = null } = {}) {
  const { id, label, spec } = given;
  const slot = {
    ...given,
    describedBy: bare ? undefined : `${id}-help${problems.length ? ` ${id}-problems` : ""}`,
    isInvalid: problems.some((problem) => !problem.is_note),
  };
  const control = (slot.input ?? INPUTS[spec.kind])(slot);
  const isTick = isTickBox(slot);
  const classes = [
    "field",
    `field-${isTick ? "tick" : spec.kind}`,
    bare && "is-bare",
    showsHelp && "shows-help",
    mark && "is-changed",
    problems.length && "has-problems",
  ];
  // A label that pointed at a button of a group would press it.
  const isGroup = !["input", "select", "textarea"].includes(control.tag);
  const name = isGroup ? h("span", { class: "label" }, label) : h("label", { class: "label", for: id }, label);
  return h("div", { class: classes, key: id, title: showsHelp ? undefined : spec.help },
    !bare && h("div", { class: "field-head" }, isTick && control, name, mark),
    (bare || !isTick) && control,
    !bare && h("p", { id: `${id}-help`, class: "field-help" }, spec.help),
    problemList(problems, `${id}-problems`));
}
