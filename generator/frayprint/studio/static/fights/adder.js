// The field where one types "3 wi" and gets three wights.

import { h } from "../dom.js";
import { idOf } from "../forms/model.js";
import { blankMonster } from "../monsters/blank.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { addMatch, entryOf, makeMonster, search } from "./adding.js";
import { openBrowser } from "./browser.js";
import { sourceTag } from "./sources.js";

const MOST_OFFERED = 7;

/** That of the field which has the focus: {id, text, request, reply, isFresh, active}. */
let asking = null;
// Lines are added in the order that they were typed, whichever reply comes first.
let lastAdding = Promise.resolve();

/**
 * `path` is a list of lines. With `asRow`, it is a table's rows, and each choice makes a new one.
 * With `onpick`, nothing is added, and that is given the match.
 */
export function adder(path, { label, placeholder, asRow = false, onpick = null }) {
  const id = `${idOf(path)}-add`;
  const field = { id, path, asRow, onpick };
  const state = asking?.id === id ? asking : null;
  const offers = state?.reply ? offersIn(state.reply, field) : [];
  const isOpen = offers.length > 0;
  const input = h("input", {
    id, type: "text", class: "control", role: "combobox", autocomplete: "off", spellcheck: false, placeholder,
    "aria-label": label,
    "aria-autocomplete": "list",
    "aria-expanded": isOpen,
    "aria-controls": `${id}-list`,
    "aria-activedescendant": isOpen ? `${id}-${state.active}` : null,
    oninput: (event) => ask(field, event.target.value),
    onfocus: (event) => (event.target.value ? ask(field, event.target.value) : warmUp(field)),
    onblur: () => asking?.id === id && close(),
    onkeydown: (event) => onKey(event, field),
  });
  const option = (offer, index) =>
    h("li", {
      id: `${id}-${index}`, role: "option", class: offer.isMaking && "is-making",
      "aria-selected": index === state.active,
      onclick: () => choose(field, offer),
    }, h("span", { class: "offer-name" }, offer.label, offer.tag), h("span", { class: "muted" }, offer.summary));
  const list = {
    id: `${id}-list`, role: "listbox", class: "monster-offers", hidden: !isOpen, "aria-label": label,
    // The field keeps the focus.
    onmousedown: (event) => event.preventDefault(),
  };
  return h("div", { class: "adder", key: id },
    input,
    h("ul", list, offers.map(option)),
    !asRow && !onpick && h("button", { type: "button", class: "button", onclick: () => openBrowser(path) }, t("fights.browse")),
    state?.reply?.error && h("p", { class: "adder-error", role: "alert" }, state.reply.error));
}

function insertion({ path, asRow }, entry) {
  return { op: "insert", path, value: asRow ? { monsters: [entry] } : entry };
}

function offersIn(reply, field) {
  const offers = offersOfOne(reply, field);
  if (!isSeveral(reply, field)) return offers;
  const each = { label: t("fights.add_each", { names: reply.parts.join(" + ") }), take: () => addEach(reply.parts, field) };
  return [each, ...offers];
}

/** A known name is taken whole, though it may have a comma in it. */
function isSeveral(reply, field) {
  return reply.parts.length > 1 && !reply.is_known && !field.onpick && !field.asRow;
}

async function addEach(parts, field) {
  const isStill = watch(field);
  const replies = await Promise.all(parts.map((part) => lookUp(field, part)));
  if (!isStill()) return store.tell(t("fights.not_added", { text: parts.join(", ") }));
  for (const reply of replies.filter(isSure)) take(reply.matches[0], field);
  const left = parts.filter((part, index) => !isSure(replies[index]));
  if (left.length > 0) handBack(field, left.join(", "));
}

function isSure(reply) {
  return Boolean(reply.matches?.length && reply.typed.name && !reply.is_guess);
}

/** Gives a test of whether the field still belongs to the same fight or table. */
function watch(field) {
  const { opened } = store;
  const owner = field.path.slice(0, 2);
  const ownerName = store.get(owner)?.name;
  return () => store.opened === opened && store.get(owner)?.name === ownerName;
}

async function lookUp(field, text) {
  const reply = await search(field.path, { q: text, limit: MOST_OFFERED }).catch((error) => ({ error: error.message }));
  return { ...reply, parts: text.split(",").map((part) => part.trim()).filter(Boolean) };
}

function offersOfOne(reply, field) {
  if (reply.error || !reply.typed.name) return [];
  const offers = reply.matches.map((match) => ({
    label: match.label,
    summary: match.summary,
    tag: sourceTag(match),
    take: () => take(match, field),
  }));
  return reply.is_known || field.onpick ? offers : [...offers, makingOffer(reply.typed, field)];
}

function take(match, field) {
  if (field.onpick) return field.onpick(match);
  return field.asRow ? store.edit([insertion(field, match.entry)]) : addMatch(field.path, match);
}

function makingOffer(typed, field) {
  const name = typed.name[0].toUpperCase() + typed.name.slice(1);
  const take = () => makeMonster(blankMonster(name), insertion(field, entryOf({ ...typed, name })));
  return { label: t("fights.make", { name }), isMaking: true, take };
}

async function ask(field, text) {
  if (!text.trim()) return close();
  const request = lookUp(field, text);
  // The last offers stay in view until the new ones come.
  const state = { reply: asking?.id === field.id ? asking.reply : null, id: field.id, request, active: 0, isFresh: false };
  asking = state;
  const reply = await request;
  Object.assign(state, { reply, active: 0, isFresh: true });
  store.redraw();
  if (asking === state) requestAnimationFrame(() => reveal(`${field.id}-list`));
}

/** The server lists the night's monsters before the first key is pressed. */
function warmUp(field) {
  // Any trouble shows when something is typed.
  search(field.path, { limit: 1 }).catch(() => {});
}

function reveal(id) {
  document.getElementById(id)?.scrollIntoView({ block: "nearest" });
}

function close() {
  asking = null;
  store.redraw();
}

function clear(field) {
  document.getElementById(field.id).value = "";
  close();
}

function choose(field, offer) {
  clear(field);
  lastAdding = lastAdding.then(() => void offer.take());
}

function onKey(event, field) {
  const text = event.target.value;
  if (event.isComposing || !text.trim()) return;
  const offers = asking?.reply ? offersIn(asking.reply, field) : [];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    if (!offers.length) return ask(field, text);
    asking.active = (asking.active + step + offers.length) % offers.length;
    store.redraw();
  } else if (event.key === "Escape") {
    if (asking) close();
    else clear(field);
  } else if (event.key === "Enter") {
    if (!asking) ask(field, text);
    if (!asking.isFresh) enterEarly(field, text, asking.request);
    else if (offers.length) choose(field, offers[asking.active]);
  }
}

/** The field is free for the next monster at once, and the best match is added when it is known. */
function enterEarly(field, text, request) {
  const isStill = watch(field);
  clear(field);
  lastAdding = lastAdding.then(async () => {
    const reply = await request;
    if (!isStill()) return store.tell(t("fights.not_added", { text }));
    if (isSeveral(reply, field)) await addEach(reply.parts, field);
    else if (isSure(reply)) offersIn(reply, field)[0].take();
    else handBack(field, text);
  });
}

/** Nothing is guessed at unseen. */
function handBack(field, text) {
  const input = document.getElementById(field.id);
  if (input !== document.activeElement || input.value) return store.tell(t("fights.not_added", { text }));
  input.value = text;
  ask(field, text);
}
