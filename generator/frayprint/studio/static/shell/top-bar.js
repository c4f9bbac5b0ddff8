// The file's name and whether it is saved, with undo, YAML, language and print.

import { h } from "../dom.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { icon, iconButton } from "./icons.js";
import { pagesInPreview } from "./preview.js";
import { openPrintDialog } from "./print-dialog.js";
import { showsYaml, toggleYaml } from "./yaml-pane.js";

const OTHER_LANGUAGE = { en: { code: "sv", name: "Svenska" }, sv: { code: "en", name: "English" } };

export function fileTitle() {
  return store.data?.title || store.file.name.replace(/\.[^.]+$/, "");
}

export function topBar() {
  const isEditing = store.route.view !== "start";
  return h(
    "header",
    { class: "top-bar" },
    h("span", { class: "brand" }, "Frayprint"),
    isEditing && h("button", { class: "button quiet", onclick: goToStart }, icon("folder"), t("shell.start")),
    isEditing ? fileState() : h("span", { class: "file-state" }),
    isEditing && h("div", { class: "travel" }, travelButton("undo"), travelButton("redo")),
    isEditing && store.file.kind !== "handout" && yamlButton(),
    !isEditing && store.file && backButton(),
    languageButton(),
    isEditing && printButton(),
  );
}

function goToStart() {
  store.go({ view: "start" });
  store.refreshFolder().catch((error) => store.tell(error.message));
}

function backButton() {
  const onclick = () => store.open(store.file.name);
  return h("button", { key: "back", class: "button quiet", onclick }, t("shell.back_to", { title: fileTitle() }));
}

function savedState() {
  const { steps, trouble, setAside } = store.opened;
  if (setAside.length > 0 || (trouble && steps.length > 0)) return "not_saved";
  return steps.length > 0 ? "saving" : "saved";
}

function fileState() {
  const state = savedState();
  return h(
    "div",
    { class: "file-state" },
    h("strong", {}, fileTitle()),
    h("span", { class: "file-name muted" }, store.file.name),
    h("span", { id: "saved-state", class: state }, state === "saved" && icon("check"), t(`shell.${state}`)),
  );
}

function travelButton(direction) {
  return iconButton(direction, t(`shell.${direction}`), () => store.travel(direction), {
    isIdle: store.opened.history.next(direction) === undefined,
    hint: t(`shell.${direction}_hint`),
  });
}

function yamlButton() {
  const props = { key: "yaml", class: "button quiet", "aria-pressed": showsYaml(), onclick: toggleYaml };
  return h("button", { ...props, title: t("shell.yaml_hint") }, "YAML");
}

function languageButton() {
  const { code, name } = OTHER_LANGUAGE[store.language];
  const onclick = () => store.setLanguage(code).catch((error) => store.tell(error.message));
  return h("button", { key: "language", class: "button quiet", lang: code, onclick }, name);
}

function printButton() {
  const count = pagesInPreview();
  const label = count ? t("shell.print_pages", { count }) : t("shell.print");
  return h("button", { id: "print", class: "button primary", onclick: () => openPrintDialog() }, icon("print"), label);
}
