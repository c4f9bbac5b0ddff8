// The real pages, beside the editor.

import { h, morph } from "../dom.js";
import { store } from "../store.js";
import { isSame } from "../store/paths.js";
import { t } from "../words.js";
import { iconButton } from "./icons.js";
import { nightParts, showLabel, tabLabel, viewsOwnShow } from "./parts.js";
import { pages } from "./previewed.js";
import { stoppedLine } from "./problems.js";

/** As shares of the pane's width. */
const ZOOMS = [0.48, 0.75, 1, 1.5, 2, 3];
const FIT = ZOOMS.indexOf(1);
const LOOK_AHEAD_PX = 300;
const TAB_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

pages.drawPictures = drawSheets;

/** Places in ZOOMS. One monster's card fills only a corner of its page. */
const zooms = { page: FIT, card: ZOOMS.indexOf(2) };
let firstInView = 0;
let pageInView = 0;
/** A tab that the user chose. It holds until they go to another view. */
let chosen = null;

function place() {
  return JSON.stringify([store.file.name, store.route]);
}

export function currentShow() {
  if (chosen?.place !== place()) chosen = null;
  return chosen?.show ?? viewsOwnShow();
}

function zoomKind() {
  return currentShow().part === "monster" ? "card" : "page";
}

/** What is in view if that is of use on its own, or was asked for by its tab. Otherwise the whole night. */
export function showToPrint() {
  const show = currentShow();
  // A fight on the board cannot be played from its own sheet alone.
  const standsAlone = show.part === "fight" && store.review.fights.length > 1 && !store.uses("board");
  return chosen || standsAlone || ["rules", "handout", "wandering"].includes(show.part) ? show : { part: "night" };
}

export function pagesInPreview() {
  return pages.isOf(showToPrint()) && pages.problems.length === 0 ? pages.total : 0;
}

export function preview() {
  const lead = t(pages.total > 0 ? "shell.old_pages" : "shell.no_pages_yet");
  return h(
    "section",
    { key: "preview", class: "preview", "aria-label": t("shell.preview") },
    h("div", { class: "preview-bar" }, tabs()),
    h("div", { "aria-live": "polite" }, pages.problems.length > 0 && stoppedLine(pages.problems, lead)),
    pages.total > 0 && pages.notice && h("p", { key: "notice", class: "preview-notice muted" }, pages.notice),
    sheets(),
    pages.total > 0 && tools(),
  );
}

/** Call this before each draw, so that the server sets the page while the browser draws. */
export function fetchPagesAhead() {
  if (store.route.view !== "start") pages.want(currentShow(), firstInView, firstInView);
}

/** Call this after each draw, and on scrolling. */
export function fetchPagesInView() {
  const pane = document.getElementById("pages");
  if (!pane) return;
  const { scrollTop, clientHeight } = pane;
  const sheets = [...pane.querySelectorAll(".sheet")];
  const firstBelow = (line) => Math.max(0, sheets.findIndex((sheet) => sheet.offsetTop + sheet.offsetHeight > line));
  firstInView = firstBelow(scrollTop);
  const last = sheets.findLastIndex((sheet) => sheet.offsetTop < scrollTop + clientHeight + LOOK_AHEAD_PX);
  pages.want(currentShow(), firstInView, Math.max(firstInView, last));

  const isAtEnd = scrollTop > 0 && scrollTop + clientHeight >= pane.scrollHeight - 1;
  const beingRead = isAtEnd ? sheets.length - 1 : firstBelow(scrollTop + clientHeight / 3);
  if (beingRead === pageInView) return;
  pageInView = beingRead;
  store.redraw();
}

function offeredShows() {
  const own = viewsOwnShow();
  if (store.file.kind === "handout") return [own];
  const shows = ["night", ...nightParts()].map((part) => ({ part }));
  const isOffered = shows.some(({ part }) => part === own.part);
  return isOffered ? shows.map((show) => (show.part === own.part ? own : show)) : [own, ...shows];
}

function tabs() {
  const current = currentShow();
  const tab = (show) => {
    const isCurrent = isSame(show, current);
    const onclick = () => {
      chosen = { show, place: place() };
      store.redraw();
    };
    const props = { role: "tab", "aria-selected": isCurrent, "aria-controls": "pages", onclick };
    return h("button", { ...props, key: JSON.stringify(show), tabindex: isCurrent ? 0 : -1 }, tabLabel(show));
  };
  const props = { class: "tabs", role: "tablist", "aria-label": t("shell.preview"), onkeydown: stepThroughTabs };
  return h("div", props, offeredShows().map(tab));
}

function stepThroughTabs({ key, target, currentTarget }) {
  if (!(key in TAB_STEPS)) return;
  const all = [...currentTarget.children];
  const next = all.at((all.indexOf(target) + TAB_STEPS[key]) % all.length);
  next.focus();
  next.click();
}

function tools() {
  const zoom = zooms[zoomKind()];
  const zoomBy = (step) => {
    const pane = document.getElementById("pages");
    const top = (pane.scrollTop * ZOOMS[zoom + step]) / ZOOMS[zoom];
    zooms[zoomKind()] += step;
    store.redraw();
    requestAnimationFrame(() => pane.scrollTo({ top }));
  };
  const position = t("shell.page_of", { page: Math.min(pageInView + 1, pages.total), total: pages.total });
  return h(
    "div",
    { class: "preview-tools" },
    h("span", {}, [pages.paper, position].filter(Boolean).join(" · ")),
    iconButton("minus", t("shell.zoom_out"), () => zoomBy(-1), { isIdle: zoom === 0 }),
    h("button", { class: "zoom", title: t("shell.zoom_fit"), onclick: () => zoomBy(FIT - zoom) }, zoomLabel(zoom)),
    iconButton("plus", t("shell.zoom_in"), () => zoomBy(1), { isIdle: zoom === ZOOMS.length - 1 }),
  );
}

function zoomLabel(zoom) {
  return new Intl.NumberFormat(store.language, { style: "percent" }).format(Math.round(ZOOMS[zoom] * 4) / 4);
}

function sheets() {
  const isAnswered = pages.isOf(currentShow());
  const props = {
    id: "pages",
    // Another part starts from its first page, and an edit leaves the scrolling alone.
    key: pages.subject ?? "none",
    class: ["pages", (pages.problems.length > 0 || !isAnswered) && "is-old"],
    role: "tabpanel",
    tabindex: 0,
    "aria-label": showLabel(currentShow()),
    "aria-busy": !isAnswered && pages.problems.length === 0,
    style: { "--zoom": ZOOMS[zooms[zoomKind()]] },
    onscroll: fetchPagesInView,
  };
  if (pages.total > 0) return h("div", props, Array.from({ length: pages.total }, sheet));
  const sentence = isAnswered ? (pages.notice ?? t("shell.nothing_to_print")) : t("shell.drawing");
  return h("div", props, pages.problems.length === 0 && h("p", { class: "pages-remark muted" }, sentence));
}

function drawSheets() {
  const pane = document.getElementById("pages");
  if (pane) morph(pane, sheets().children);
  fetchPagesInView();
}

function sheet(_, index) {
  const { width, height } = pages.pages[index] ?? pages.sizeNear(index);
  return h("div", { class: "sheet", style: { "aspect-ratio": `${width} / ${height}` } }, pages.picture(index));
}
