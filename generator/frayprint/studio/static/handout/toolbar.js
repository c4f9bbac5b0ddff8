// The buttons that write Markdown for those who do not know it.

import { h } from "../dom.js";
import { upload } from "../server.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { askForFight, askForHeading } from "./references.js";
import { askForStatBlock } from "./stat-block.js";
import { addBlock, addBox, addFootnote, markLines, surround } from "./text.js";

const PICTURE_TYPES = ".png,.jpg,.jpeg,.gif,.webp,.bmp,.svg";

/** What goes in the running text. */
const TEXT_TOOLS = {
  heading: () => markLines("## ", t("handout.tools.heading")),
  bold: () => surround("**", t("handout.examples.text"), "**"),
  italic: () => surround("*", t("handout.examples.text"), "*"),
  list: () => markLines("- ", t("handout.examples.text")),
  footnote: () => addFootnote(t("handout.examples.footnote")),
  reference: askForHeading,
  page_break: () => addBlock("\\page"),
};
/** What stands apart from it. */
const BLOCK_TOOLS = {
  box: () => addBox("sidebar", t("handout.tools.heading"), t("handout.examples.box")),
  read_aloud: () => addBox("readaloud", "", t("handout.examples.read_aloud")),
  table: () => addBlock("| ", t("handout.examples.roll"), t("handout.examples.rest_of_table")),
  picture: () => document.getElementById("handout-picture").click(),
  stat_block: askForStatBlock,
  fight: askForFight,
};
const SHORTCUTS = { b: TEXT_TOOLS.bold, i: TEXT_TOOLS.italic };

// The toolbar is one stop for Tab, and the arrow keys move within it.
let current = "heading";

export function toolbar() {
  const button = ([name, onclick]) =>
    h(
      "button",
      { type: "button", name, class: `tool-${name}`, tabindex: name === current ? 0 : -1, onclick },
      t(`handout.tools.${name}`),
    );
  return h(
    "div",
    { class: "handout-tools", role: "toolbar", "aria-label": t("handout.toolbar"), onkeydown: moveInToolbar },
    [TEXT_TOOLS, BLOCK_TOOLS].map((tools) => h("div", null, Object.entries(tools).map(button))),
    h("input", { id: "handout-picture", type: "file", accept: PICTURE_TYPES, hidden: true, onchange: addPicture }),
  );
}

export function useShortcut(event) {
  const tool = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && SHORTCUTS[event.key];
  if (!tool) return;
  event.preventDefault();
  tool();
}

function moveInToolbar(event) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const here = buttons.indexOf(event.target);
  const next = { ArrowRight: here + 1, ArrowLeft: here - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  const button = buttons.at(next % buttons.length);
  current = button.name;
  button.focus();
  store.redraw();
}

async function addPicture({ target }) {
  const [file] = target.files;
  if (!file) return;
  const handout = store.file.name;
  try {
    const { name } = await upload(file);
    if (store.file.name === handout) addBlock("![", t("handout.examples.caption"), `](<${name}>)`);
  } catch (error) {
    store.tell(error.message);
  }
  target.value = "";
}
