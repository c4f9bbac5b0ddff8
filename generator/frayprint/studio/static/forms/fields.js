// Fields that are bound to the file. `record` is a name in the model, and `path` is that record's.

import { focusSoon, h } from "../dom.js";
import { menu } from "../shell/menu.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { fold, openFold } from "./folds.js";
import { framed } from "./frame.js";
import { applies, asList, asText, idOf, isSet, specOf } from "./model.js";
import { problemList } from "./problems.js";
import { unknownKeys, unknownKeysOf } from "./unknown.js";

const MOST_NAMED_IN_FOLD = 4;

/** `usual` holds while the key is left out, if not its default. For the other options, see `framed`. */
export function field(record, key, path, { label, placeholder, usual, input, ...frame } = {}) {
  const own = specOf(record, key);
  const at = [...path, key];
  if (own.kind === "records") return recordList(own, at, label ?? own.label);
  if (own.kind === "record") return group(label ?? own.label, recordFields(own.record, at));
  const mayOverride = own.kind === "flag" && isOverride(record, path);
  const spec = { ...own, default: usual ?? (mayOverride ? null : own.default) };
  const set = (value) => store.set(at, value);
  const slot = { id: idOf(at), label: label ?? spec.label, spec, path: at, value: store.get(at), placeholder, set, input };
  return framed(slot, { problems: store.problemsUnder(at), ...frame });
}

/** In a fight's changes to a hero, "no" is not the same as saying nothing. */
function isOverride(record, path) {
  return record === "Hero" && path[0] === "encounters";
}

export function group(title, ...content) {
  return h("section", { class: "field-group", key: title }, title && h("h3", {}, title), ...content);
}

export function grid(...fields) {
  return h("div", { class: "field-grid" }, ...fields);
}

/** The fields that this night has a use for, or that are set all the same. */
function otherSpecs(record, path, shownKeys) {
  const isWanted = (spec) => applies(spec) || isSet(store.get([...path, spec.key]));
  return store.model.records[record].filter((spec) => !shownKeys.includes(spec.key) && isWanted(spec));
}

/** All of a record's fields but `shownKeys`, under their headings. */
export function recordFields(record, path, shownKeys = []) {
  const groups = [...Map.groupBy(otherSpecs(record, path, shownKeys), (spec) => spec.group)];
  const title = (name) => groups.length > 1 && t(`forms.groups.${name}`);
  const fields = (specs) => grid(...specs.map((spec) => field(record, spec.key, path)));
  return h("div", { class: "field-groups" },
    unknownKeys(record, path, shownKeys),
    ...groups.map(([name, specs]) => group(title(name), fields(specs))));
}

/** A fold with every key that a view does not show itself. */
export function moreFields(record, path, shownKeys = [], title = t("forms.more_fields")) {
  const specs = otherSpecs(record, path, shownKeys);
  const unknown = unknownKeysOf(record, path, shownKeys);
  if (!specs.length && !unknown.length) return null;
  const filled = specs.filter((spec) => isSet(store.get([...path, spec.key])));
  const names = [...unknown, ...filled.map((spec) => spec.label)];
  const remark = names.slice(0, MOST_NAMED_IN_FOLD).join(", ") + (names.length > MOST_NAMED_IN_FOLD ? "…" : "");
  const keys = [...unknown, ...specs.map((spec) => spec.key)];
  const startsOpen = keys.some((key) => hasErrors([...path, key]));
  return fold({ id: `${idOf(path)}-more`, title, remark, startsOpen }, () => recordFields(record, path, shownKeys));
}

function hasErrors(path) {
  return store.problemsUnder(path).some((problem) => !problem.is_note);
}

function recordList(spec, path, label) {
  const items = asList(store.get(path));
  return h("div", { class: "field field-records", key: idOf(path), role: "group", "aria-label": label },
    h("span", { class: "label", title: spec.help }, label),
    ...items.map((item, index) => recordItem(spec, [...path, index], items.length)),
    newRecord(spec, path, label, items.length),
    problemList(store.problemsAt(path)));
}

function recordItem(spec, path, count) {
  const index = path.at(-1);
  const item = store.get(path);
  const main = [specOf(spec.record, "name") && "name", spec.short_key].filter(Boolean);
  const title = asText(item?.name) || asText(item) || t("forms.unnamed");
  const change = (word, edit) => ({ label: t(word), action: () => store.edit([{ path, ...edit }]) });
  const actions = [
    index > 0 && change("forms.move_up", { op: "move", to: index - 1 }),
    index < count - 1 && change("forms.move_down", { op: "move", to: index + 1 }),
    change("forms.copy", { op: "copy" }),
    change("forms.remove", { op: "delete" }),
  ];
  const head = {
    id: `${idOf(path)}-fold`,
    title,
    remark: spec.short_key && asText(item?.[spec.short_key]),
    startsOpen: hasErrors(path),
    beside: menu(t("forms.menu", { name: title }), actions.filter(Boolean)),
  };
  return fold(head, () =>
    h("div", { class: "field-groups" },
      problemList(store.problemsAt(path)),
      grid(...main.map((key) => field(spec.record, key, path))),
      moreFields(spec.record, path, main)));
}

/** A record is added by its name, since one without a name would be an error at once. */
function newRecord(spec, path, label, count) {
  const isNamed = Boolean(specOf(spec.record, "name"));
  const onsubmit = async (event) => {
    event.preventDefault();
    const name = event.target.elements[0].value.trim();
    if (!name) return event.target.elements[0].focus();
    event.target.elements[0].value = "";
    openFold(`${idOf([...path, count])}-fold`);
    await store.edit([{ op: "insert", path, value: isNamed ? { name } : { monsters: [{ name }] } }]);
    focusSoon(idOf([...path, count, spec.short_key ?? "name"]));
  };
  return h("form", { class: "list-row", key: "new", onsubmit },
    h("input", {
      id: idOf(path), type: "text", class: "control", autocomplete: "off",
      placeholder: t("forms.new_name"), "aria-label": t("forms.add_to", { label }),
    }),
    h("button", { type: "submit", class: "button" }, t("forms.add")));
}
