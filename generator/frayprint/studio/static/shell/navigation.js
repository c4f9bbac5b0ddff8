// The night's table of contents.

import { focusSoon, h } from "../dom.js";
import { firstAdderId } from "../fights/lists.js";
import { store } from "../store.js";
import { addressOf, routeTo } from "../store/routes.js";
import { t } from "../words.js";
import { icon } from "./icons.js";
import { reorderable } from "./reordering.js";
import { closeYaml } from "./yaml-pane.js";

/** The share of the difficulty meter that the highest band ends at. */
const OVER_THE_BANDS = 0.75;

const MORE_VIEWS = { files: "files.title", rules: "rules.title", handout: "handout.heading", paper: "paper.title" };

export function navigation() {
  const heroesHere = store.review.heroes.filter((hero) => !hero.absent).length;
  return h(
    "nav",
    { class: "navigation", "aria-label": t("shell.navigation") },
    h("ul", {}, link({ view: "party" }, t("party.title"), heroesHere > 0 && aside(heroesHere))),
    section("fights", listOf("encounters").map(fightLink), adder("fight", "encounters")),
    section("wandering", namedLinks("wandering", "wandering"), adder("wandering", "wandering")),
    section("monsters", namedLinks("monster", "monsters"), monsterAdder()),
    section("more", Object.entries(MORE_VIEWS).map(([view, title]) => link({ view }, t(title)))),
    h("p", { id: "reorder-hint", hidden: true }, t("shell.reorder_hint")),
  );
}

function listOf(key) {
  const list = store.get([key]);
  return Array.isArray(list) ? list : [];
}

function section(name, ...items) {
  const id = `navigation-${name}`;
  return [h("h2", { id, class: "label" }, t(`shell.${name}`)), h("ul", { "aria-labelledby": id }, items)];
}

function aside(text, kind) {
  return h("span", { class: ["aside", kind] }, text);
}

function go(route) {
  closeYaml();
  store.go(route);
}

function isSamePlace(one, other) {
  return one.view === other.view && one.index === other.index;
}

function link(route, label, remark, more = {}) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(route);
  };
  const props = {
    id: `to-${route.view}-${route.index ?? ""}`,
    href: addressOf(store.file.name, route),
    "aria-current": isSamePlace(route, store.route) ? "page" : null,
    title: label,
    onclick,
    ...more,
  };
  return h("li", {}, h("a", props, h("span", { class: "name" }, label), problemMark(route) || remark));
}

function problemMark(route) {
  const isHere = ({ path, is_note }) => path && !is_note && isSamePlace(routeTo(path), route);
  const count = store.review.problems.filter(isHere).length;
  const label = t("shell.problems", { count });
  return count > 0 && h("span", { class: "problem-mark", role: "img", "aria-label": label, title: label }, count);
}

function fightLink(fight, index) {
  const reviewed = store.review.fights.find((other) => other.index === index);
  const name = fight?.name || reviewed?.name || t("shell.unnamed_fight", { number: index + 1 });
  const difficulty = reviewed?.difficulty;
  const remark = difficulty && aside(difficulty.label, difficulty.share > OVER_THE_BANDS && "is-over");
  return link({ view: "fight", index }, name, remark, reorderable("fight", "encounters", index));
}

function namedLinks(view, key) {
  return listOf(key).map((item, index) =>
    link({ view, index }, item?.name || t("shell.unnamed"), null, reorderable(view, key, index)),
  );
}

function addButton(view, onclick) {
  const props = { id: `new-${view}`, class: "add", disabled: !store.data, onclick };
  return h("li", { key: "add" }, h("button", props, icon("plus"), t(`shell.new_${view}`)));
}

function adder(view, key) {
  return addButton(view, () => addItem(view, key));
}

export function addItem(view, key) {
  const index = listOf(key).length;
  store.edit([{ op: "insert", path: [key], value: { name: freeName(view, key) } }]);
  go({ view, index });
  focusSoon(firstAdderId({ view }, [key, index]));
}

function monsterAdder() {
  return addButton("monster", () => {
    go({ view: "monster" });
    focusSoon("editor");
  });
}

function freeName(view, key) {
  const taken = listOf(key).map((item) => item?.name);
  for (let number = taken.length + 1; ; number += 1) {
    const name = t(`shell.unnamed_${view}`, { number });
    if (!taken.includes(name)) return name;
  }
}
