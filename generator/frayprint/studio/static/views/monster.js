// One of the file's own monsters, laid out like its stat block. With no index, the ways to make one.

import { focusSoon, h, useStyles } from "../dom.js";
import { field, moreFields } from "../forms/fields.js";
import { asList, asText, idOf, isSet, specOf } from "../forms/model.js";
import { pictureField } from "../forms/picture.js";
import { problemList } from "../forms/problems.js";
import { removeWithMentions } from "../forms/removing.js";
import { nameHandlers } from "../forms/renaming.js";
import { SECTIONS, sections } from "../monsters/actions.js";
import { fightButtons } from "../monsters/fighting.js";
import { figureKeys, figures } from "../monsters/figures.js";
import { layoutOf } from "../monsters/layout.js";
import { makingView, pasteNotes, unusedName } from "../monsters/making.js";
import { readingsOf } from "../monsters/readings.js";
import { menu } from "../shell/menu.js";
import { store } from "../store.js";
import { t } from "../words.js";

useStyles("party");
useStyles("monster");

export function shows({ index }) {
  return store.get(["monsters", index]) ? { part: "monster", index } : { part: "monsters" };
}

export function view({ index }) {
  // The game is not known before the first review.
  if (!store.review.revision) return h("div", {});
  const path = ["monsters", index];
  const monster = store.get(path);
  if (!monster) return makingView();
  const readings = readingsOf(index);
  const layout = layoutOf(readings.game);
  const keys = figureKeys(layout, path, readings.base);
  const shownKeys = ["name", "description", "picture", ...keys.all, ...SECTIONS];
  return h("div", { key: `monster ${store.file.name} ${index}`, class: "stack monster" },
    h("div", {},
      h("div", { class: "monster-head" }, nameField(path), monsterMenu(path)),
      baseLine(path),
      problemList([...store.problemsAt(path), ...store.problemsUnder([...path, "name"])])),
    pasteNotes(index),
    h("div", { key: "block", class: `monster-block is-${layout.name}` },
      figures(keys, path, readings.base),
      sections(layout, path, readings)),
    fightButtons(asText(monster.name)),
    field("Monster", "description", path, { placeholder: readings.base.description }),
    pictureField("Monster", path),
    moreFields("Monster", path, shownKeys));
}

function nameField(path) {
  return h("h1", {}, h("input", {
    id: idOf([...path, "name"]),
    type: "text",
    autocomplete: "off",
    "aria-label": specOf("Monster", "name").label,
    value: asText(store.get([...path, "name"])),
    ...nameHandlers(...path),
  }));
}

function baseLine(path) {
  const { based_on: base, without } = store.get(path);
  if (!isSet(base)) return null;
  const restore = (name, place, all) => {
    const onclick = () => store.edit([{ op: "delete", path: [...path, "without", ...(all.length > 1 ? [place] : [])] }]);
    return h("button", { type: "button", class: "link-button", onclick }, t("monster.restore", { name: asText(name) }));
  };
  return h("p", { class: "muted monster-base" }, t("monster.based_on", { name: asText(base) }), asList(without).map(restore));
}

function monsterMenu(path) {
  const [, index] = path;
  const name = asText(store.get([...path, "name"]));
  const count = store.get(["monsters"]).length;
  const goTo = (next) => {
    store.go({ view: "monster", index: next });
    focusSoon(next === undefined ? "editor" : idOf(["monsters", next, "name"]));
  };
  const change = (edits, next) => () => {
    store.edit(edits);
    goTo(next);
  };
  const remove = () => removeWithMentions("monsters", index, () => goTo(count > 1 ? Math.max(index - 1, 0) : undefined));
  const copy = [{ op: "copy", path }, { op: "set", path: ["monsters", index + 1, "name"], value: unusedName(name) }];
  const move = (to) => change([{ op: "move", path, to }], to);
  return menu(t("forms.menu", { name }), [
    { label: t("forms.move_up"), action: move(index - 1), disabled: index === 0 },
    { label: t("forms.move_down"), action: move(index + 1), disabled: index === count - 1 },
    { label: t("forms.copy"), action: change(copy, index + 1) },
    { label: t("monster.remove"), action: remove, danger: true },
  ]);
}
