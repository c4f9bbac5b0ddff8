// The dialogs that pick a heading to refer to, and a fight to print.

import { h } from "../dom.js";
import { post } from "../server.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { nightDrawnOn } from "./night.js";
import { addBlock, addLink, body } from "./text.js";

const FENCED_OR_COMMENT = /^(`{3,}|~{3,})[^]*?^\1|<!--[^]*?-->/gm;
const HEADING = /^(#{1,6}) +(.+)$/gm;
const ID = /\s*\{#([^\s}]+)[^}]*\}\s*$/;
const MARKUP = /\^\[.*?\]|\[\^.*?\]|\]\(.*?\)|[[\]|#*`]/g;

let withSheet = false;

export function askForHeading() {
  const choices = headings().map(({ level, title, id }) => ({
    label: title,
    depth: level - 1,
    add: () => addLink(id ?? title, title),
  }));
  openDialog(t("handout.tools.reference"), () => picker(t("handout.which_heading"), choices, t("handout.no_headings")));
}

/** One that a template fills in has no name to refer to it by, unless it is given an id. */
function headings() {
  const found = [...body().replace(FENCED_OR_COMMENT, "").matchAll(HEADING)].map(([, marks, text]) => ({
    level: marks.length,
    title: text.replace(ID, "").replace(MARKUP, "").trim(),
    id: ID.exec(text)?.[1],
  }));
  return found.filter(({ title, id }) => title && (id || !/\{[{%]/.test(title)));
}

export async function askForFight() {
  const night = nightDrawnOn();
  try {
    const { fights } = night ? await post("review", { name: night }) : { fights: [] };
    const choices = fights.map((fight) => ({
      label: fight.name || t("shell.unnamed_fight", { number: fight.number }),
      remark: fight.difficulty?.label,
      add: () => addFight(fight, fights),
    }));
    const ifNone = t(night ? "handout.no_fights" : "handout.fights_need_night");
    const render = () => picker(t("handout.which_fight"), choices, ifNone, sheetChoice());
    openDialog(t("handout.tools.fight"), render);
  } catch (error) {
    store.tell(error.message);
  }
}

/** By its name if that tells which, since a name holds when the fights are reordered. */
function addFight({ name, number }, fights) {
  const isTelling = /\p{L}/u.test(name) && fights.filter((other) => other.name === name).length === 1;
  addBlock(`{{ encounter(${JSON.stringify(isTelling ? name : number)}${withSheet ? ", sheet=true" : ""}) }}`);
}

function sheetChoice() {
  const onchange = (event) => (withSheet = event.target.checked);
  return h("label", { class: "row handout-booklet" }, h("input", { type: "checkbox", checked: withSheet, onchange }), t("handout.with_sheet"));
}

function picker(question, choices, ifNone, option = null) {
  if (choices.length === 0) return h("p", { class: "handout-choices" }, ifNone);
  const row = ({ label, remark, depth, add }, index) => {
    const onclick = () => {
      closeDialog();
      add();
    };
    const props = { type: "button", autofocus: index === 0, style: { "--depth": depth }, onclick };
    return h("button", props, h("strong", null, label), remark && h("span", { class: "muted" }, remark));
  };
  return h("div", { class: "stack" }, h("p", null, question), option, h("div", { class: "handout-choices" }, choices.map(row)));
}
