// The print dialog's questions: what to print, which fights, and on what.

import { h } from "../dom.js";
import { dropDownInput } from "../forms/inputs.js";
import { optionField } from "../forms/options.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { closeDialog } from "./dialog.js";
import { nightParts, showLabel } from "./parts.js";

const HANDOUT_PARTS = ["rules", "handout"];
const PARTS_OF_FIGHTS = ["fights", "boards", "tokens", "monsters", "spells"];

/** What was in the preview when the dialog opened, unless that is one of the night's parts. */
let inView = null;
/** "view", "night" or "parts". */
let scope = "night";
let tickedParts = [];
/** The fights' numbers from 1, or null for all. */
let tickedFights = null;

export function startChoosing(show, usual) {
  const isPart = nightParts().includes(show.part);
  inView = isPart || show.part === "night" ? null : show;
  scope = usual.part === "night" ? "night" : inView ? "view" : "parts";
  tickedParts = isPart ? [show.part] : nightParts().filter((part) => part !== "spells");
  tickedFights = null;
}

/** Null while nothing is ticked. */
export function chosenShow() {
  if (scope === "view") return inView;
  const fights = asksForFights() ? tickedFights : null;
  const only = scope === "parts" ? tickedParts : null;
  return only?.length === 0 || fights?.length === 0 ? null : { part: "night", only, fights };
}

export function printChoices() {
  const isNight = store.file.kind !== "handout";
  return h("div", { class: "stack" }, isNight && whatToPrint(), asksForFights() && whichFights(), options(isNight));
}

function asksForFights() {
  const printsFights = scope === "night" || (scope === "parts" && tickedParts.some((part) => PARTS_OF_FIGHTS.includes(part)));
  return printsFights && store.review.fights.length > 1;
}

function tick(label, props, change) {
  const onchange = (event) => {
    change(event.target.checked);
    store.redraw();
  };
  return h("label", { class: "tick", key: label }, h("input", { type: "checkbox", ...props, onchange }), label);
}

function radio(name, label, checked, choose) {
  return tick(label, { type: "radio", name, checked }, choose);
}

function toggled(list, item, isOn) {
  return isOn ? [...list, item] : list.filter((other) => other !== item);
}

function whatToPrint() {
  const choice = (value, label) => radio("scope", label, scope === value, () => (scope = value));
  const part = (name) =>
    tick(t(name === "fights" ? "shell.part_sheets" : `shell.part_${name}`), { checked: tickedParts.includes(name) }, (isOn) => {
      tickedParts = toggled(tickedParts, name, isOn);
    });
  return h(
    "fieldset",
    { key: "what" },
    h("legend", { class: "label" }, t("shell.what_to_print")),
    inView && choice("view", showLabel(inView)),
    choice("night", t("shell.part_night")),
    choice("parts", t("shell.some_parts")),
    scope === "parts" && h("div", { class: "within" }, nightParts().map(part)),
  );
}

function whichFights() {
  const fight = ({ name, number }) =>
    tick(`${number}. ${name}`, { checked: tickedFights.includes(number) }, (isOn) => {
      tickedFights = toggled(tickedFights, number, isOn).sort((one, other) => one - other);
    });
  return h(
    "fieldset",
    { key: "which" },
    h("legend", { class: "label" }, t("shell.which_fights")),
    radio("fights", t("shell.part_fights"), !tickedFights, () => (tickedFights = null)),
    radio("fights", t("shell.some_fights"), Boolean(tickedFights), () => (tickedFights = [])),
    tickedFights && h("div", { class: "within long" }, store.review.fights.map(fight)),
  );
}

function options(isNight) {
  const isHandout = scope === "view" && HANDOUT_PARTS.includes(inView.part);
  const field = (key, more) => optionField(key, { prefix: "print", ...more });
  return h(
    "div",
    { key: "options", class: "print-options" },
    field("paper", { input: dropDownInput, placeholder: t("shell.paper_of_file") }),
    !isHandout && store.uses("confl") && field("copies"),
    field("mono"),
    isHandout && field("booklet"),
    isHandout && field("bleed"),
    isNight && !isHandout && h("button", { class: "link-button tick", onclick: goToOptions }, t("shell.more_options")),
  );
}

function goToOptions() {
  closeDialog();
  store.go({ view: "paper" });
}
