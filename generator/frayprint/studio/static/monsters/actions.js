// A monster's traits and actions: each a name and a text, and under it how it was read.

import { focusSoon, h } from "../dom.js";
import { moreFields } from "../forms/fields.js";
import { openFold } from "../forms/folds.js";
import { asList, asText, idOf, isSet, specOf } from "../forms/model.js";
import { problemList } from "../forms/problems.js";
import { menu } from "../shell/menu.js";
import { store } from "../store.js";
import { t } from "../words.js";

export const SECTIONS = ["traits", "actions", "bonus_actions", "reactions", "legendary_actions", "lair_actions"];
const WEAPON_KEYS = ["skill", "damage", "range"];
const SECTIONS_OF_BOARD = ["actions", "traits", "reactions"];

// The paths of the empty sections that were asked for, and of the actions whose fields were.
const opened = new Set();
// By the path of its section, a text that waits for its action to be given a name.
const drafts = new Map();

function keyOf(path) {
  return `${store.file.name} ${path}`;
}

function open(path) {
  opened.add(keyOf(path));
  store.redraw();
}

function isOpened(path) {
  return opened.has(keyOf(path));
}

export function sections(layout, path, readings) {
  const hasActions = (key) => isSet(store.get([...path, key])) || isSet(readings.inherited[key]);
  const keys = [...new Set([...layout.sections, ...SECTIONS])];
  const shown = keys.filter((key) => layout.sections.includes(key) || hasActions(key) || isOpened([...path, key]));
  const offered = (layout.name === "board" ? SECTIONS_OF_BOARD : SECTIONS).filter((key) => !shown.includes(key));
  const adder = (key) => {
    const onclick = () => {
      open([...path, key]);
      focusSoon(idOf([...path, key, 0, "name"]));
    };
    return h("button", { id: idOf([...path, key]), key, type: "button", class: "link-button", onclick }, `+ ${specOf("Monster", key).label}`);
  };
  return [
    shown.map((key) => section(key, [...path, key], layout, readings)),
    offered.length > 0 && h("div", { key: "adders", class: "stat-adders" }, offered.map(adder)),
  ];
}

function section(key, path, layout, readings) {
  const actions = asList(store.get(path));
  const isWeapons = layout.name === "board" && key === "actions";
  const title = isWeapons ? t("monster.weapons") : specOf("Monster", key).label;
  const kind = { title, isWeapons, word: isWeapons ? "weapon" : key === "traits" ? "trait" : "action" };
  return h("section", { key, class: "stat-section", "aria-label": title },
    h("h2", {}, title),
    (readings.inherited[key] ?? []).map((reading) => inheritedAction(reading, path)),
    // The last one is empty. It has the key that it will have as an action, and so keeps the caret.
    [...actions, null].map((_, index) => ownAction([...path, index], actions.length, kind, readings.own[key]?.[index])),
    problemList(store.problemsAt(path)));
}

function ownAction(path, count, kind, reading) {
  const isNew = path.at(-1) === count;
  const action = isNew ? (drafts.get(keyOf(path)) ?? {}) : store.get(path);
  const mainKeys = ["name", "text", ...(kind.isWeapons ? WEAPON_KEYS : [])];
  const hasOtherKeys = Object.keys(action).some((key) => !mainKeys.includes(key));
  const control = (tag, key, props) =>
    h(tag, {
      id: idOf([...path, key]),
      class: `action-${key}`,
      autocomplete: "off",
      "aria-label": `${specOf("Action", key).label}: ${isNew ? t(`monster.new_${kind.word}`) : asText(action.name)}`,
      value: asText(action[key]),
      oninput: (event) => (isNew ? typeInNew : typeIn)(path, key, event.target.value.trim()),
      ...props,
    });
  const figure = (key) => control("input", key, { type: "text", placeholder: t(`monster.short.${key}`) });
  const isOwnProblem = (problem) => [undefined, ...mainKeys].includes(problem.path[path.length]);
  const isUnnamed = isNew && Object.values(action).some(Boolean);
  return h("div", { key: `own-${path.at(-1)}`, class: ["stat-action", isNew && !isUnnamed && "is-new"] },
    h("div", { class: "action-head" },
      control("input", "name", {
        type: "text",
        placeholder: isNew && `+ ${t(`monster.new_${kind.word}`)}`,
        onblur: (event) => leaveName(event, path),
        onkeydown: (event) => event.key === "Enter" && focusSoon(idOf([...path, kind.isWeapons ? "skill" : "text"])),
      }),
      kind.isWeapons && WEAPON_KEYS.map(figure),
      h("span", { class: "action-menu" }, !isNew && actionMenu(path, count))),
    control("textarea", "text", { rows: 1, placeholder: (!isNew && !kind.isWeapons && reading?.text) || t(`monster.text_of_${kind.word}`) }),
    isUnnamed && h("p", { class: "reading is-partial" }, t("monster.needs_name")),
    !isNew && readingLine(reading, kind),
    !isNew && problemList(store.problemsUnder(path).filter(isOwnProblem)),
    !isNew && (hasOtherKeys || isOpened(path)) && moreFields("Action", path, mainKeys));
}

/** An action must have a name, so the last one stays while the field is empty. */
function typeIn(path, key, value) {
  if (value || key !== "name") store.set([...path, key], value);
}

function typeInNew(path, key, value) {
  const draft = { ...drafts.get(keyOf(path)), [key]: value };
  drafts.set(keyOf(path), draft);
  if (!draft.name) return store.redraw();
  drafts.delete(keyOf(path));
  const { name, ...rest } = Object.fromEntries(Object.entries(draft).filter(([, text]) => text));
  store.edit([{ op: "insert", path: path.slice(0, -1), value: { name, ...rest } }]);
}

function leaveName(event, path) {
  const isRubbedOut = !event.target.value.trim() && Object.keys(store.get(path) ?? {}).length === 1;
  const isLast = path.at(-1) === asList(store.get(path.slice(0, -1))).length - 1;
  if (isRubbedOut && isLast) store.edit([{ op: "delete", path }]);
  store.redraw();
}

function showFields(path) {
  openFold(`${idOf(path)}-more`);
  open(path);
  focusSoon(`${idOf(path)}-more`);
}

function actionMenu(path, count) {
  const index = path.at(-1);
  const idAt = (place) => `${idOf([...path.slice(0, -1), place])}-menu`;
  const move = (to) => () => {
    store.edit([{ op: "move", path, to }]);
    focusSoon(idAt(to));
  };
  const remove = () => {
    store.edit([{ op: "delete", path }]);
    focusSoon(index < count - 1 ? idAt(index) : idOf([...path, "name"]));
  };
  const items = [
    { label: t("forms.move_up"), action: move(index - 1), disabled: index === 0 },
    { label: t("forms.move_down"), action: move(index + 1), disabled: index === count - 1 },
    { label: t("monster.state_figures"), action: () => showFields(path) },
    { label: t("forms.copy"), action: () => store.edit([{ op: "copy", path }]) },
    { label: t("forms.remove"), action: remove, danger: true },
  ];
  return menu(t("forms.menu", { name: asText(store.get([...path, "name"])) }), items, { id: idAt(index) });
}

function readingLine(reading, kind) {
  if (!reading || (kind.word === "trait" && !reading.reading && reading.is_whole)) return null;
  if (reading.is_whole) {
    if (!reading.reading) return reading.text && h("p", { class: "reading" }, t("monster.no_figures"));
    return h("p", { class: "reading is-whole" }, t("monster.read_as"), " ", h("strong", {}, reading.reading));
  }
  return h("p", { class: "reading is-partial" },
    h("strong", {}, t("monster.not_whole")), " ",
    reading.reading && `${t("monster.read_as")} ${reading.reading}. `,
    reading.unread.length > 0 && `${t("monster.unread", { figures: reading.unread.join(", ") })} `,
    t("monster.own_words"));
}

function inheritedAction({ name, text, can_rewrite: canRewrite }, path) {
  const count = asList(store.get(path)).length;
  const changeFigures = () => {
    store.edit([{ op: "insert", path, value: { name } }]);
    showFields([...path, count]);
  };
  const rewrite = () => {
    store.edit([{ op: "insert", path, value: { name, text } }]);
    focusSoon(idOf([...path, count, "text"]));
  };
  const leaveOut = () => store.edit([{ op: "insert", path: [...path.slice(0, -1), "without"], value: name }]);
  return h("div", { key: `inherited ${name}`, class: "stat-action is-inherited" },
    h("p", {}, h("strong", {}, `${name}. `), text),
    menu(t("forms.menu", { name }), [
      canRewrite && { label: t("monster.rewrite"), action: rewrite },
      { label: t("monster.change_figures"), action: changeFigures },
      { label: t("monster.leave_out"), action: leaveOut, danger: true },
    ]));
}
