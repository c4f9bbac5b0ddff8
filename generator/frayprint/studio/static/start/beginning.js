// Makes a new night or handout in the folder, and opens it.

import { focusSoon } from "../dom.js";
import { idOf } from "../forms/model.js";
import { post } from "../server.js";
import { store } from "../store.js";

const LETTER_COUNTRIES = ["US", "CA", "MX", "PR", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "DO", "SV"];

let isUnderWay = false;

function localPaper() {
  const { region } = new Intl.Locale(navigator.language);
  return LETTER_COUNTRIES.includes(region) ? "letter" : "a4";
}

/** `choices` are those of `api/new`. A double click makes one file. */
export async function begin(choices, beforeOpening = () => {}) {
  if (isUnderWay) return;
  isUnderWay = true;
  try {
    const file = await post("new", { paper: localPaper(), ...choices });
    beforeOpening(file.name);
    if (file.kind === "handout") focusSoon(idOf(["title"]), { select: true });
    await store.open(file.name);
  } catch (error) {
    store.tell(error.message);
  } finally {
    isUnderWay = false;
  }
}
