// The dialog for looking through all the monsters, with a stat block in view.

import { h } from "../dom.js";
import { stepper } from "../forms/controls.js";
import { asList } from "../forms/model.js";
import { get } from "../server.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { addMatch, entryOf, makeVariant, search } from "./adding.js";
import { sourceName, sourceTag } from "./sources.js";
import { statBlock } from "./stat-block.js";

const PAGE = 60;
const NEAR_THE_END_PX = 300;
const RATINGS = ["0", "1/8", "1/4", "1/2", ...Array.from({ length: 30 }, (_, index) => String(index + 1))];

// They are kept from one opening to the next, for as long as the file is open.
let filters = null;
let state = null;

export async function openBrowser(path) {
  if (filters?.file !== store.file.name) filters = { file: store.file.name };
  const choices = { editions: [], sources: [], types: [] };
  const opened = { path, choices, matches: [], total: null, active: 0, count: "1", error: "", request: null };
  state = opened;
  openDialog(t("fights.browser"), render, { wide: true });
  refresh();
  opened.choices = await get("filters").catch(() => choices);
  store.redraw();
}

async function refresh(offset = 0) {
  const { q, edition, source, type, least, most } = filters;
  const cr = least || most ? `${least || RATINGS[0]}-${most || RATINGS.at(-1)}` : "";
  const request = search(state.path, { q, edition, source, type, cr, offset, limit: PAGE })
    .catch((error) => ({ error: error.message, matches: [], total: 0 }));
  state.request = request;
  const { matches, total, error } = await request;
  if (state.request !== request) return;
  Object.assign(state, { matches: [...state.matches.slice(0, offset), ...matches], total, error, request: null });
  if (!offset) {
    state.active = 0;
    document.getElementById("browser-list")?.scrollTo(0, 0);
  }
  store.redraw();
}

function fetchMore() {
  if (!state.request && state.matches.length < state.total) refresh(state.matches.length);
}

function setFilter(key, value) {
  filters[key] = value;
  refresh();
}

function render() {
  const match = state.matches[state.active];
  return h("div", { class: "browser" },
    h("div", { class: "browser-filters" }, textFilter(), listFilters()),
    h("div", { class: "browser-found" }, list(), h("p", { class: "muted", role: "status" }, tally())),
    h("div", { class: "browser-card" }, match && statBlock(match.name, match.edition)),
    h("div", { class: "browser-foot" }, h("p", { class: "muted" }, linesSoFar()), match && actions(match)));
}

function textFilter() {
  return h("input", {
    id: "browser-text", type: "text", class: "control", role: "combobox", autofocus: true, autocomplete: "off",
    value: filters.q, placeholder: t("fights.search"), "aria-label": t("fights.search"),
    "aria-expanded": true, "aria-controls": "browser-list", "aria-activedescendant": activeId(),
    oninput: (event) => setFilter("q", event.target.value), onkeydown,
  });
}

function listFilters() {
  const { editions, sources, types } = state.choices;
  const choices = (values, name) => values.map((value) => ({ value, label: name(value) }));
  return [
    sources.length > 1 && dropDown("source", choices(sources, sourceName)),
    editions.length > 0 && [
      dropDown("edition", choices(editions, String)),
      dropDown("type", types),
      dropDown("least", choices(RATINGS, (cr) => t("fights.cr_from", { cr }))),
      dropDown("most", choices(RATINGS, (cr) => t("fights.cr_to", { cr }))),
    ],
  ];
}

function dropDown(key, choices) {
  const value = filters[key] ?? "";
  const props = {
    key, value, class: ["control", !value && "is-unset"], "aria-label": t(`fights.filter_${key}`),
    onchange: (event) => setFilter(key, event.target.value),
  };
  const all = [{ value: "", label: t(`fights.any_${key}`) }, ...choices];
  return h("select", props, all.map((choice) => h("option", { value: choice.value }, choice.label)));
}

function activeId() {
  return state.matches.length ? `browser-match-${state.active}` : null;
}

function list() {
  const option = (match, index) =>
    h("li", {
      id: `browser-match-${index}`, role: "option", "aria-selected": index === state.active,
      onclick: () => moveTo(index), ondblclick: add,
    },
    h("span", { class: "offer-name" }, match.name, sourceTag(match, true)),
    h("span", { class: "muted" }, match.summary));
  const onscroll = ({ target }) => {
    if (target.scrollHeight - target.scrollTop - target.clientHeight < NEAR_THE_END_PX) fetchMore();
  };
  return h("ul", {
    id: "browser-list", class: "monster-offers", role: "listbox", tabindex: "0", "aria-label": t("fights.browser"),
    "aria-activedescendant": activeId(), onkeydown, onscroll,
  }, state.matches.map(option));
}

function moveTo(index) {
  state.active = Math.max(0, Math.min(state.matches.length - 1, index));
  document.getElementById(activeId())?.scrollIntoView({ block: "nearest" });
  store.redraw();
}

function onkeydown(event) {
  const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 }[event.key];
  if (!step && event.key !== "Enter") return;
  event.preventDefault();
  if (step) moveTo(state.active + step);
  else add();
}

function tally() {
  if (state.total === null) return t("fights.searching");
  return state.error || (state.total ? t("fights.found", { count: state.total }) : t("fights.none_found"));
}

function linesSoFar() {
  const lines = asList(store.get(state.path)).map((line) => [line.count, line.name].filter(Boolean).join(" "));
  return lines.length ? t("fights.so_far", { lines: lines.join(", ") }) : "";
}

/** A count that is typed in the search goes before the stepper's. */
function counted(match) {
  if (match.entry.count) return match;
  return { ...match, entry: { ...match.entry, ...entryOf({ name: match.entry.name, count: state.count.trim() }) } };
}

async function add() {
  await state.request;
  const match = state.matches[state.active];
  if (match) addMatch(state.path, counted(match));
}

function actions(match) {
  const onchange = (count) => {
    state.count = count;
    store.redraw();
  };
  const vary = () => {
    closeDialog();
    makeVariant(state.path, counted(match));
  };
  return h("div", { class: "row" },
    h("button", { type: "button", class: "button", onclick: vary }, t("fights.variant")),
    stepper({ label: t("fights.how_many"), value: match.entry.count ?? state.count, placeholder: "1", onchange }),
    h("button", { type: "button", class: "button primary", onclick: add }, t("fights.add")));
}
