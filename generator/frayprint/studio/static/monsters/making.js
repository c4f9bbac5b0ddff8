// The three ways to a new monster: from a pasted stat block, from another monster, or from nothing.

import { focusSoon, h } from "../dom.js";
import { adder } from "../fights/adder.js";
import { freeName } from "../fights/adding.js";
import { asList, asText, idOf } from "../forms/model.js";
import { post } from "../server.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { blankMonster } from "./blank.js";

// The search field has no list of its own in the file.
const SEARCH_PATH = ["base"];

let pasted = "";
let name = "";
// What was said of the last paste, and the monster that it is shown at: none, if none was found.
let outcome = { at: null, notes: [] };

export function pasteNotes(index) {
  if (outcome.at !== `${store.file.name} ${index}` || outcome.notes.length === 0) return null;
  const dismiss = () => {
    outcome = { at: null, notes: [] };
    store.redraw();
  };
  return h("div", { key: "paste-notes", class: "paste-notes", role: "status" },
    h("ul", {}, outcome.notes.map((note) => h("li", {}, note))),
    index !== undefined && h("button", { type: "button", class: "link-button", onclick: dismiss }, t("party.dismiss")));
}

export function makingView() {
  const way = (key, id, ...content) =>
    h("section", { key, class: "making-way" },
      h("h2", {}, h("label", { for: id }, t(`monster.${key}`))),
      h("p", { class: "muted" }, t(`monster.${key}_help${store.uses("confl") ? "" : "_board"}`)),
      content);
  const canInherit = store.uses("confl") || ownMonsters().length > 0 || store.review.includes.length > 0;
  const ways = [
    way("from_text", "monster-paste", pasteBox()),
    canInherit && way("from_base", `${idOf(SEARCH_PATH)}-add`, baseSearch()),
    way("from_nothing", "monster-name", nameForm()),
  ];
  return h("div", { key: "making", class: "stack making-view" },
    h("h1", {}, t("monster.new")),
    store.uses("confl") ? ways : ways.reverse());
}

function ownMonsters() {
  return asList(store.get(["monsters"]));
}

/** 'Ogre 2', if the file has an 'Ogre' already. */
export function unusedName(wanted, monsters = ownMonsters()) {
  return freeName(wanted, monsters.map((monster) => monster?.name));
}

function add(monsters, firstField = "name") {
  const all = [...ownMonsters()];
  const index = all.length;
  for (const monster of monsters) all.push({ ...monster, name: unusedName(asText(monster.name), all) });
  store.edit(all.slice(index).map((value) => ({ op: "insert", path: ["monsters"], value })));
  outcome = { at: null, notes: [] };
  store.go({ view: "monster", index });
  focusSoon(idOf(["monsters", index, firstField]), { select: true });
  return index;
}

async function read(text) {
  const { opened } = store;
  try {
    const { monsters, notes } = await post("paste", { text });
    if (opened !== store.opened) return;
    if (monsters.length > 1) notes.unshift(t("monster.several", { names: monsters.map((one) => one.name).join(", ") }));
    if (monsters.length > 0) pasted = "";
    const index = monsters.length > 0 ? add(monsters) : undefined;
    outcome = { at: `${store.file.name} ${index}`, notes };
    store.redraw();
  } catch (error) {
    store.tell(error.message);
  }
}

function pasteBox() {
  const oninput = (event) => {
    const isWholePaste = event.inputType === "insertFromPaste" && !pasted.trim();
    pasted = event.target.value;
    if (isWholePaste) read(pasted);
    store.redraw();
  };
  const onclick = () => read(pasted);
  return [
    h("textarea", { id: "monster-paste", rows: 5, spellcheck: false, placeholder: t("monster.paste_here"), value: pasted, oninput }),
    pasteNotes(undefined),
    pasted.trim() && h("button", { type: "button", class: "button", onclick }, t("monster.read_text")),
  ];
}

function baseSearch() {
  const onpick = (match) => {
    const edition = match.entry?.edition;
    add([{ name: t("fights.variant_name", { name: match.name }), based_on: match.name, ...(edition && { edition }) }]);
  };
  return adder(SEARCH_PATH, { label: t("monster.from_base"), placeholder: t("monster.search"), onpick });
}

function nameForm() {
  const onsubmit = (event) => {
    event.preventDefault();
    add([blankMonster(name.trim() || t("monster.new"))], name.trim() ? (store.uses("confl") ? "ac" : "hp") : "name");
    name = "";
  };
  const oninput = (event) => (name = event.target.value);
  return h("form", { class: "row", onsubmit },
    h("input", { id: "monster-name", type: "text", autocomplete: "off", placeholder: t("monster.its_name"), value: name, oninput }),
    h("button", { type: "submit", class: "button" }, t("monster.make")));
}
