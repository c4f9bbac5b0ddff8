// What the user must be told at once: that saving has stopped, or that a change was not saved.

import { h } from "../dom.js";
import { store } from "../store.js";
import { t } from "../words.js";

export function banners() {
  const { opened, notice } = store;
  return h(
    "div",
    { key: "banners", class: "banners", role: "alert" },
    opened?.trouble && troubleBanner(opened),
    opened?.setAside.length > 0 && setAsideBanner(opened),
    notice && banner("notice", notice, [], () => store.tell(null)),
  );
}

function troubleBanner({ trouble, steps }) {
  const cause = trouble.status === 0 ? t("shell.lost_connection") : trouble.message;
  const effect = steps.length > 0 ? t("shell.kept_and_retrying") : t("shell.nothing_waits");
  return banner("trouble", `${cause} ${effect}`, steps);
}

function setAsideBanner(opened) {
  const reasons = opened.setAside.map(({ reason }) => reason ?? t("shell.crossed"));
  const dismiss = () => {
    opened.setAside = [];
    store.redraw();
  };
  return banner("set-aside", [...new Set(reasons)].join(" "), opened.setAside, dismiss);
}

function banner(key, sentence, steps, dismiss) {
  const isLastOfRun = (step, index) => !step.run || steps[index + 1]?.run !== step.run;
  const typed = steps.filter(isLastOfRun).flatMap(typedIn).join("\n");
  const box = { readonly: true, rows: 2, value: typed, "aria-live": "off" };
  return h(
    "div",
    { key, class: "banner" },
    h("p", {}, sentence),
    typed && h("label", {}, h("span", { class: "label" }, t("shell.unsaved_text")), h("textarea", box)),
    dismiss && h("button", { class: "button", onclick: dismiss }, t("shell.dismiss")),
  );
}

function typedIn({ text, edits = [] }) {
  if (text !== undefined) return [text];
  return edits.filter(({ value }) => value).map(({ value }) => asText(value));
}

function asText(value) {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(asText).join(", ");
  return Object.entries(value ?? {})
    .map(([key, inner]) => `${key}: ${asText(inner)}`)
    .join(", ");
}
