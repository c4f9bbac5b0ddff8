// Draws the whole studio from the store, each time that it changes.

import { h, morph } from "./dom.js";
import { banners } from "./shell/banners.js";
import { dialog, showDialog } from "./shell/dialog.js";
import { divider, editorWidth } from "./shell/divider.js";
import { navigation } from "./shell/navigation.js";
import { fetchPagesAhead, fetchPagesInView, preview } from "./shell/preview.js";
import { listenForShortcuts } from "./shell/shortcuts.js";
import { fileTitle, topBar } from "./shell/top-bar.js";
import { showsYaml, yamlPane } from "./shell/yaml-pane.js";
import { startStore, store } from "./store.js";
import { t } from "./words.js";
import { views } from "./views/index.js";

function editor(content) {
  // A new key for each view starts it at the top, with no field left over from the last.
  const { view, index } = store.route;
  const key = `${store.file?.name} ${showsYaml() ? "yaml" : `${view} ${index}`}`;
  return h("main", { id: "editor", key, class: `editor editor-${view}`, tabindex: -1 }, content);
}

/** A file of an unforeseen shape must not take the whole page, and the way to mend it, with it. */
function form(route) {
  try {
    return views[route.view]?.view(route);
  } catch (error) {
    reportError(error);
    return yamlPane(t("shell.no_form"));
  }
}

function workspace() {
  const { route } = store;
  if (route.view === "start") return h("div", { class: "workspace alone" }, editor(views.start.view(route)));
  const isNight = store.file.kind !== "handout";
  return h(
    "div",
    { class: ["workspace", !isNight && "without-navigation"], style: { "--editor-width": editorWidth() } },
    isNight && navigation(),
    editor(showsYaml() ? yamlPane() : form(route)),
    divider(),
    preview(),
  );
}

function skipLink() {
  const onclick = (event) => {
    event.preventDefault();
    document.getElementById("editor").focus();
  };
  return h("a", { class: "skip-link button", href: "#editor", onclick }, t("shell.skip"));
}

function draw() {
  fetchPagesAhead();
  const hadFocus = document.activeElement !== document.body;
  document.title = store.route.view === "start" ? "Frayprint" : `${fileTitle()} · Frayprint`;
  morph(document.getElementById("studio"), [
    skipLink(),
    topBar(),
    banners(),
    workspace(),
    dialog(),
    h("p", { key: "announcement", class: "visually-hidden", role: "status" }, store.announcement),
  ]);
  showDialog();
  // The focused control is gone: the keyboard goes on from the editor, not from the top.
  if (hadFocus && document.activeElement === document.body) {
    document.getElementById("editor").focus({ preventScroll: true });
  }
  fetchPagesInView();
}

listenForShortcuts();
addEventListener("resize", fetchPagesInView);
startStore(draw);
