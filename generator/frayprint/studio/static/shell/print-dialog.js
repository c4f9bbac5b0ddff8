// From a choice of what to print to the PDF, with the advice on printing and cutting.

import { create, h } from "../dom.js";
import { post, postForFile } from "../server.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { openDialog } from "./dialog.js";
import { Pages } from "./pages.js";
import { currentShow, showToPrint } from "./preview.js";
import { chosenShow, printChoices, startChoosing } from "./print-choices.js";
import { stoppedLine } from "./problems.js";

const pages = new Pages();
/** The server's advice, and the `state` of the pages that it is about. */
let advice = { state: null, lines: [] };
let isMaking = false;
let failure = null;

export function openPrintDialog(show = null) {
  startChoosing(show ?? currentShow(), show ?? showToPrint());
  failure = null;
  openDialog(t("shell.print"), printDialog);
}

function printDialog() {
  const show = chosenShow();
  if (show) pages.want(show, 0, 0);
  const isKnown = show && pages.isCurrent();
  const isEmpty = isKnown && (pages.total === 0 || pages.problems.length > 0);
  const isSaved = store.opened.steps.length === 0;
  const isIdle = !show || isEmpty || !isSaved || isMaking;
  if (isKnown && !isEmpty) fetchAdvice(show);

  const button = (id, kind, label, deliver) => {
    const onclick = () => isIdle || deliver(show);
    return h("button", { id, class: ["button", kind], autofocus: kind === "primary", "aria-disabled": isIdle, onclick }, label);
  };
  return h(
    "div",
    { class: "print" },
    printChoices(),
    h("div", { class: "print-result stack" }, show && result()),
    h(
      "div",
      { class: "print-actions row" },
      h("p", { role: "status" }, status(show, isSaved)),
      button("download-pdf", null, t("shell.download_pdf"), download),
      button("open-pdf", "primary", t("shell.open_pdf"), openInTab),
    ),
  );
}

function status(show, isSaved) {
  if (!show) return t("shell.choose_something");
  if (!isSaved) return t("shell.waits_for_saving");
  if (isMaking) return t("shell.making_pdf");
  if (failure) return failure;
  if (!pages.isCurrent()) return t("shell.drawing");
  if (pages.total === 0 || pages.problems.length > 0) return null;
  return [h("strong", {}, t("shell.page_count", { count: pages.total })), pages.paper && ` · ${pages.paper}`];
}

function result() {
  if (pages.isCurrent() && pages.problems.length > 0) return stoppedLine(pages.problems, t("shell.cannot_print"));
  const first = pages.picture(0);
  return [
    h("div", { class: "print-picture" }, first),
    pages.notice && h("p", { class: "muted" }, pages.notice),
    first &&
      advice.lines.length > 0 &&
      h(
        "section",
        { class: "print-advice" },
        h("h3", { class: "label" }, t("shell.advice")),
        advice.lines.map((line) => h("p", {}, line)),
        advice.contents?.length > 1 && h("table", { class: "print-contents" }, advice.contents.map(contentsRow)),
      ),
  ];
}

function contentsRow({ what, first, last }) {
  return h("tr", {}, h("td", {}, first === last ? first : `${first}–${last}`), h("td", {}, what));
}

async function fetchAdvice(show) {
  const { state } = pages;
  if (advice.state === state) return;
  advice = { ...advice, state };
  const reply = await post("advice", { show, options: store.options }).catch((error) => ({ lines: [error.message] }));
  if (advice.state === state) advice = { ...reply, state };
  store.redraw();
}

/** The address of the finished PDF, or null if it could not be made. */
async function makePdf(show) {
  isMaking = true;
  failure = null;
  store.redraw();
  try {
    return URL.createObjectURL(await postForFile("pdf", { show, options: store.options }));
  } catch (error) {
    failure = error.message;
    return null;
  } finally {
    isMaking = false;
    store.redraw();
  }
}

async function download(show) {
  const href = await makePdf(show);
  const name = store.file.name.split("/").at(-1).replace(/\.[^.]+$/, "");
  if (href) create(h("a", { href, download: `${name}.pdf` })).click();
}

async function openInTab(show) {
  // A browser lets a tab be opened only at the click itself.
  const tab = window.open();
  if (!tab) return download(show);
  tab.document.title = tab.document.body.textContent = t("shell.making_pdf");
  const address = await makePdf(show);
  if (address) tab.location.replace(address);
  else tab.close();
}
