// Vaults and other files: what the night draws on, and what more it could.

import { focusSoon, h, useStyles } from "../dom.js";
import { fold } from "../forms/folds.js";
import { asList, asText, idOf, isSet } from "../forms/model.js";
import { problemList } from "../forms/problems.js";
import { upload } from "../server.js";
import { store } from "../store.js";
import { t } from "../words.js";

useStyles("settings");

const INCLUDE = ["include"];
const CHOOSER = "choose-files";
const MOST_UNFOLDED = 6;
const KINDS = {
  table: /\.(xlsx|ods|csv|tsv)$/i,
  export: /\.(json|monster)$/i,
  note: /\.(md|txt)$/i,
  night: /\.ya?ml$/i,
};

let isDraggedOver = false;
let isUploading = false;

export function shows() {
  return { part: "night" };
}

export function view() {
  const included = includedNames();
  return h("div", { class: "settings", ondragover, ondragleave, ondrop },
    h("header", {}, h("h1", {}, t("files.title")), h("p", { class: "muted" }, t("files.text"))),
    problemList(store.problemsAt(INCLUDE)),
    included.length > 0 && h("div", { class: "stack" }, included.map(source)),
    h("section", { class: "settings-section", key: "add" },
      h("h2", {}, t("files.add_title")),
      dropZone(),
      offers(included)));
}

function includedNames() {
  return asList(store.get(INCLUDE)).map((name) => asText(name));
}

/** "./vault/" and "vault" are the same. */
function tidy(name) {
  return name.replaceAll("\\", "/").replace(/^\.\//, "").replace(/\/$/, "");
}

function kindOf(name) {
  if (store.folder.folders.includes(tidy(name))) return "folder";
  return Object.keys(KINDS).find((kind) => KINDS[kind].test(name));
}

function source(name, index, all) {
  const path = [...INCLUDE, index];
  const brought = store.review.includes.find((one) => one.name === name);
  const remove = () => {
    store.edit([{ op: "delete", path: all.length > 1 ? path : INCLUDE }]);
    focusSoon(CHOOSER);
  };
  const removing = { id: idOf(path), type: "button", class: "link-button", onclick: remove };
  return h("article", { class: "source", key: name, "aria-label": name },
    h("div", { class: "source-head" },
      h("h3", {}, name),
      h("span", { class: "muted" }, t(`files.kinds.${kindOf(name) ?? "folder"}`)),
      h("button", { ...removing, "aria-label": t("files.remove_named", { name }) }, t("files.remove"))),
    brought && h("p", {}, whatItBrings(brought)),
    problemList(store.problemsUnder(path)),
    remarksOn(name, path),
    brought?.encounters > 0 && encounters(brought.encounter_names, path));
}

function whatItBrings(brought) {
  const kinds = ["monsters", "heroes", "encounters"].filter((kind) => brought[kind]);
  const parts = kinds.map((kind) => t(`files.${kind}`, { count: brought[kind] }));
  return parts.length ? parts.join(" · ") : t("files.nothing");
}

/** What is said of the file itself, or of the files in a folder. */
function remarksOn(name, path) {
  const isIn = (file) => file === tidy(name) || file.startsWith(`${tidy(name)}/`);
  const problems = store.review.problems.filter(({ file }) => file && isIn(tidy(file)));
  if (!problems.length) return null;
  const placed = ({ file, line, ...problem }) => {
    if (file === tidy(name) && !line) return problem;
    const place = line ? t("files.at_line", { file, line }) : file;
    return { ...problem, message: `${place}: ${problem.message}` };
  };
  const title = t("files.remarks", { count: problems.length });
  const startsOpen = problems.length === 1 || problems.some((problem) => !problem.is_note);
  return fold({ id: `${idOf(path)}-remarks`, title, startsOpen }, () => problemList(problems.map(placed)));
}

function encounters(names, path) {
  const isUnasked = (fight) => fight.index === null && names.includes(fight.name);
  const head = { id: `${idOf(path)}-fights`, title: t("files.fights"), startsOpen: names.length <= MOST_UNFOLDED };
  return fold(head, () => [
    store.review.fights.some(isUnasked) && h("p", { class: "field-help" }, t("files.all_until_picked")),
    h("ul", { class: "source-list" }, names.map(encounter)),
  ]);
}

/** A fight with a name and no monsters fetches its namesake, and follows when that is changed. */
function encounter(name) {
  const fetches = (fight) => asText(fight.name).toLowerCase() === name.toLowerCase() && !isSet(fight.monsters);
  const index = asList(store.get(["encounters"])).findIndex(fetches);
  const fetch = () => store.edit([{ op: "insert", path: ["encounters"], value: { name } }]);
  const words = t(index < 0 ? "files.fetch" : "files.fetched");
  const onclick = index < 0 ? fetch : () => store.go({ view: "fight", index });
  return h("li", {},
    h("span", {}, name),
    h("button", { type: "button", class: "link-button", "aria-label": `${name}: ${words}`, onclick }, words));
}

function offers(included) {
  const isFree = (name) => name !== store.file.name && !included.map(tidy).includes(name);
  const files = store.folder.files.map((file) => file.name).filter(kindOf);
  const names = [...store.folder.folders, ...files].filter(isFree);
  if (!names.length) return null;
  const offer = (name) => {
    const onclick = () => include([name]);
    return h("li", { key: name },
      h("span", {}, name, " ", h("span", { class: "muted" }, t(`files.kinds.${kindOf(name)}`))),
      h("button", { type: "button", class: "link-button", "aria-label": t("files.use_named", { name }), onclick }, t("files.use")));
  };
  return h("div", {},
    h("h3", { class: "label" }, t("files.in_folder", { name: store.folder.name })),
    h("ul", { class: "source-list" }, names.map(offer)));
}

async function include(names) {
  const next = includedNames().length;
  const saved = store.edit(names.map((value) => ({ op: "insert", path: INCLUDE, value })));
  focusSoon(idOf([...INCLUDE, next]));
  await saved;
}

function dropZone() {
  const choose = (event) => event.currentTarget.nextElementSibling.click();
  const onchange = (event) => {
    addFiles([...event.target.files]);
    event.target.value = "";
  };
  return h("div", { class: ["drop-zone", isDraggedOver && "is-over"] },
    h("strong", { role: "status" }, t(isUploading ? "files.copying" : "files.drop")),
    h("button", { id: CHOOSER, type: "button", class: "button", onclick: choose }, t("files.choose")),
    h("input", { type: "file", multiple: true, hidden: true, onchange }),
    h("p", { class: "field-help" }, t("files.drop_text")));
}

async function addFiles(files) {
  const night = store.file.name;
  const names = [];
  isUploading = true;
  store.redraw();
  for (const file of files) {
    try {
      if (!kindOf(file.name) || kindOf(file.name) === "folder") throw new Error(t("files.unreadable", { name: file.name }));
      names.push((await upload(file)).name);
    } catch (error) {
      store.tell(error.message);
    }
  }
  isUploading = false;
  if (names.length && store.file.name === night) await include(names);
  await store.refreshFolder();
}

function setDraggedOver(isOver) {
  if (isOver === isDraggedOver) return;
  isDraggedOver = isOver;
  store.redraw();
}

function ondragover(event) {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  setDraggedOver(true);
}

function ondragleave(event) {
  if (!event.currentTarget.contains(event.relatedTarget)) setDraggedOver(false);
}

function ondrop(event) {
  event.preventDefault();
  setDraggedOver(false);
  addFiles([...event.dataTransfer.files]);
}
