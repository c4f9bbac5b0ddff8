// All that the views draw from, and the only way in which they change the file.

import { refreshFocusedField } from "./dom.js";
import { context, get, post } from "./server.js";
import { isSame, startsWith, stillFits, valueAt } from "./store/paths.js";
import { addressOf, firstRoute, follow, readAddress } from "./store/routes.js";
import { OpenFile } from "./store/saving.js";
import { setWords, t } from "./words.js";

const POLL_MS = 1000;
const NO_REVIEW = { problems: [], systems: [], heroes: [], fights: [], includes: [], in_force: {}, included_rules: {} };

let draw = () => {};
let isDrawDue = false;
let isReviewing = false;
let reviewed = null;
let lastTypedPath = null;

export const store = {
  /** The OpenFile, with its queue and history. Views need only `file` and `data`. */
  opened: null,
  review: NO_REVIEW,
  model: { records: {}, options: [] },
  folder: { files: [] },
  language: "en",
  options: JSON.parse(sessionStorage.getItem("options") ?? "{}"),
  route: { view: "start" },
  /** Goes up whenever what is saved, or what it includes, has changed. */
  version: 0,
  /** A sentence that stays under the top bar until it is dismissed. */
  notice: null,
  /** A sentence for screen readers. */
  announcement: "",

  get file() {
    return store.opened?.shown ?? null;
  },

  get data() {
    return store.file?.data ?? null;
  },

  get(path) {
    return valueAt(store.data, path);
  },

  /** Call this on each input. A run of typing in one field is one step to undo, with any `further` edits. */
  set(path, value, further = []) {
    lastTypedPath = path;
    // Emptying an item of a list removes it, so the next value at that path is another item's.
    const shiftsItems = Number.isInteger(path.at(-1)) && !value;
    const run = shiftsItems ? null : JSON.stringify(path);
    return store.opened.add({ edits: [{ op: "set", path, value }, ...further], run, route: store.route });
  },

  /** Apply edits as one step. They show at once, and the promise tells whether they were saved. */
  edit(edits) {
    return store.opened.add({ edits, route: store.route });
  },

  setText(text) {
    lastTypedPath = null;
    return store.opened.add({ text, run: "text", route: store.route });
  },

  /** Go one step in the direction "undo" or "redo". */
  travel(direction) {
    return store.opened.add({ direction });
  },

  setOption(key, value) {
    store.options = { ...store.options, [key]: value };
    if (value === "" || value === null || value === undefined) delete store.options[key];
    sessionStorage.setItem("options", JSON.stringify(store.options));
    store.redraw();
  },

  async setLanguage(language) {
    const [words, model] = await Promise.all([get("words", { language }), get("model", { language })]);
    setWords(words);
    store.model = model;
    store.language = context.language = document.documentElement.lang = language;
    sessionStorage.setItem("language", language);
    refreshReview();
    store.redraw();
  },

  async open(name, route = null) {
    try {
      await leaveFile();
      const file = await get("file", { name });
      const opened = new OpenFile(file, (...change) => opened === store.opened && onChange(...change));
      opened.setAside = store.opened?.setAside ?? [];
      Object.assign(store, { opened, review: NO_REVIEW, notice: null, version: store.version + 1 });
      context.name = file.name;
      store.go(route ?? firstRoute(file));
      await Promise.all([refreshReview(), store.refreshFolder()]);
    } catch (error) {
      store.tell(error.message);
    }
  },

  async refreshFolder() {
    store.folder = await get("folder");
    store.redraw();
  },

  go(route) {
    store.route = route;
    const address = addressOf(store.file?.name, route);
    if (!readAddress().route) history.replaceState(null, "", address);
    else if (address !== location.hash) history.pushState(null, "", address);
    store.redraw();
  },

  problemsAt(path) {
    return store.review.problems.filter((problem) => isSame(problem.path, path));
  },

  problemsUnder(path) {
    return store.review.problems.filter((problem) => startsWith(problem.path, path));
  },

  uses(system) {
    return store.review.systems.includes(system);
  },

  tell(notice) {
    store.notice = notice;
    store.redraw();
  },

  announce(sentence) {
    store.announcement = sentence;
    store.redraw();
  },

  /** Draw once the running handler is done, so that the next key meets the new page. */
  redraw() {
    if (isDrawDue) return;
    isDrawDue = true;
    queueMicrotask(() => {
      isDrawDue = false;
      draw();
    });
  },
};

export async function startStore(drawPage) {
  store.folder = await get("folder");
  const browsersLanguage = navigator.language.startsWith("sv") ? "sv" : "en";
  await store.setLanguage(sessionStorage.getItem("language") ?? store.folder.language ?? browsersLanguage);
  const { name, route } = readAddress();
  const first = route ? name : store.folder.open;
  if (first) await store.open(first, route);
  else store.go({ view: "start" });
  draw = drawPage;
  store.redraw();

  addEventListener("popstate", followAddress);
  addEventListener("beforeunload", (event) => {
    if (store.opened?.steps.length || store.opened?.setAside.length) event.preventDefault();
  });
  keepPolling();
}

async function keepPolling() {
  await store.opened?.poll();
  if (!store.opened?.trouble) refreshReview();
  setTimeout(keepPolling, POLL_MS);
}

function followAddress() {
  const { name, route } = readAddress();
  if (name && name !== store.file?.name) store.open(name, route);
  else if (route) store.go(store.file ? route : { view: "start" });
}

async function leaveFile() {
  const { opened } = store;
  if (!opened?.steps.length) return;
  if (opened.trouble) throw new Error(t("shell.save_first"));
  await new Promise((resolve) => opened.steps.at(-1).waiting.push(resolve));
}

function onChange(cause, before, undoneIn) {
  if (cause === "replaced" || cause === "outside") {
    // An undo leads to where the change was made, so that nothing changes out of sight.
    store.route = undoneIn || follow(store.route, before.data, store.data);
    history.replaceState(null, "", addressOf(store.file.name, store.route));
    refreshFocusedField();
  }
  if (cause === "saved" && store.file.notice) store.notice = store.file.notice;
  if (cause === "replaced" && store.notice === before.notice) store.notice = null;
  if (cause === "outside") {
    store.announce(t("shell.changed_outside"));
    stopTypingInChangedField(before);
  }
  if (cause !== "edit" && cause !== "status") {
    store.version += 1;
    refreshReview();
  }
  store.redraw();
}

/** The field under the caret may now belong to another hero or monster: the next key must not land there. */
function stopTypingInChangedField(before) {
  const edit = { op: "set", path: lastTypedPath };
  if (lastTypedPath && stillFits(edit, before.data, store.opened.saved.data)) return;
  if (document.activeElement.matches("#editor input, #editor textarea")) {
    document.getElementById("editor").focus({ preventScroll: true });
  }
}

/** Of the revision, the views ask only whether there is one yet. */
function shownOfReview() {
  return { ...store.review, revision: Boolean(store.review.revision), notice: store.notice };
}

/** Fetch the problems and figures, one request at a time, until they are of the newest version. */
async function refreshReview() {
  const wanted = `${store.version} ${store.language}`;
  if (isReviewing || !store.opened || reviewed === wanted) return;
  const { opened } = store;
  const before = shownOfReview();
  isReviewing = true;
  try {
    const review = await post("review");
    if (opened === store.opened) store.review = { ...NO_REVIEW, ...review };
    reviewed = wanted;
  } catch (error) {
    // The poll reports a lost connection, and asks again when it is back.
    if (error.status === 0) return;
    reviewed = wanted;
    store.notice = error.message;
  } finally {
    isReviewing = false;
    // Most keys change no figure, and a needless draw would hold up the new page.
    if (!isSame(before, shownOfReview())) store.redraw();
  }
  await refreshReview();
}
