// Naming, moving, copying and deleting fights, wandering tables and their lines.

import { focusSoon, h } from "../dom.js";
import { asList, asText, idOf } from "../forms/model.js";
import { problemList } from "../forms/problems.js";
import { menu } from "../shell/menu.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { freeName } from "./adding.js";

/** The menu items that move the item at `path`, by calling `move(to)`. */
function moveItems(path, move) {
  const index = path.at(-1);
  const last = store.get(path.slice(0, -1)).length - 1;
  return [
    { label: t("fights.move_up"), disabled: index === 0, action: () => move(index - 1) },
    { label: t("fights.move_down"), disabled: index === last, action: () => move(index + 1) },
  ];
}

/** The menu items of a line or a row. `beforehand` is called first, since the indexes change. */
export function itemActions(path, beforehand) {
  const list = path.slice(0, -1);
  const change = (edit, focus) => {
    beforehand();
    store.edit([{ path, ...edit }]);
    focusSoon(focus);
  };
  const menuAt = (index) => `${idOf([...list, index])}-menu`;
  return [
    ...moveItems(path, (to) => change({ op: "move", to }, menuAt(to))),
    { label: t("fights.copy"), action: () => change({ op: "copy" }, menuAt(path.at(-1) + 1)) },
    { label: t("fights.remove"), danger: true, action: () => change({ op: "delete" }, `${idOf(list)}-add`) },
  ];
}

/** The name, which is typed over to change it, and the menu. `route.view` picks the words. */
export function heading(route, path, { showsProblems = true } = {}) {
  const at = [...path, "name"];
  const name = asText(store.get(at));
  const input = h("input", {
    id: idOf(at), type: "text", autocomplete: "off", value: name, "aria-label": t(`fights.${route.view}_name`),
    // Without a name it could not be printed, so the last one comes back if the field is left empty.
    oninput: (event) => event.target.value.trim() && store.set(at, event.target.value),
    onblur: () => store.redraw(),
    onkeydown: (event) => event.key === "Enter" && focusSoon(firstAdderId(route, path)),
  });
  return h("header", {},
    h("div", { class: "fight-heading" },
      h("h1", {}, input),
      menu(t(`fights.${route.view}_menu`), actions(route, path, name), { id: "heading-menu" })),
    showsProblems && problemList([...store.problemsAt(path), ...store.problemsAt(at)]));
}

/** The id of the field that adds to the fight or table at `path`. */
export function firstAdderId(route, path) {
  return `${idOf([...path, route.view === "fight" ? "monsters" : "rows"])}-add`;
}

function actions(route, path, name) {
  const [key, index] = path;
  const items = asList(store.data[key]);
  const change = (edits, next) => {
    store.edit(edits);
    store.go(next < 0 ? { view: "party" } : { ...route, index: next });
  };
  const rename = (at) => focusSoon(idOf([key, at, "name"]), { select: true });
  const copy = () => {
    const value = freeName(name, items.map((item) => item.name));
    change([{ op: "copy", path }, { op: "set", path: [key, index + 1, "name"], value }], index + 1);
    rename(index + 1);
  };
  const remove = () => {
    change([{ op: "delete", path }], Math.min(index, items.length - 2));
    store.announce(t("fights.deleted", { name }));
  };
  return [
    { label: t("fights.rename"), action: () => rename(index) },
    ...moveItems(path, (to) => change([{ op: "move", path, to }], to)),
    { label: t("fights.copy"), action: copy },
    { label: t("fights.delete"), danger: true, action: remove },
  ];
}

export function section(title, ...content) {
  return h("section", { class: "fight-section", "aria-label": title },
    h("h2", { class: "label" }, title), ...content);
}
