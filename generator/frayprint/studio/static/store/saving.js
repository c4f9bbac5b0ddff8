// One open file: what the server has saved, and the steps that wait their turn.
// A step is `{edits}`, `{text}` or `{direction}` (undo or redo). One is sent at a time.

import { get, post } from "../server.js";
import { History } from "./history.js";
import { foresee, isSame, stillFits } from "./paths.js";

const STALE = 409;
const REFUSED = [400, 413, 422];

export class OpenFile {
  steps = [];
  history = new History();
  /** Why nothing can be saved for now, as a ServerError. Each poll tries again. */
  trouble = null;
  /** Steps that were given up, each with its `reason`, so that their text can be copied. */
  setAside = [];
  /** Changes when a file that this one includes does. */
  inputs = null;
  #sent = null;

  /**
   * `onChange(cause, before, route)` hears "edit", "saved", "replaced", "outside", "inputs" and
   * "status". `before` is the file as it was, and `route` is the view of a change that was undone.
   */
  constructor(saved, onChange) {
    this.saved = saved;
    this.shown = saved;
    this.onChange = onChange;
  }

  /** Queue a step. The promise tells whether it was saved. */
  add(step) {
    return new Promise((resolve) => {
      const last = this.steps.at(-1);
      const isReplaceable = last && !last.wasSent && (last.edits?.length ?? 1) === 1;
      if (step.run && isReplaceable && last.run === step.run) {
        Object.assign(last, step).waiting.push(resolve);
      } else {
        this.steps.push({ ...step, waiting: [resolve] });
      }
      this.#changed("edit");
      if (!this.trouble) this.#sendAll();
    });
  }

  /** Try again to save, or else look for a change on disk. */
  async poll() {
    if (this.steps.length > 0) return this.#sendAll();
    const { saved } = this;
    const isUntouched = () => this.saved === saved && this.steps.length === 0;
    try {
      const { revision, inputs } = await get("revision", { name: saved.name });
      const file = revision === saved.revision ? null : await get("file", { name: saved.name });
      this.#setTrouble(null);
      if (!isUntouched()) return;
      const inputsChanged = this.inputs !== null && !isSame(inputs, this.inputs);
      this.inputs = inputs;
      if (file) this.#takeFromOutside(file);
      else if (inputsChanged) this.#changed("inputs");
    } catch (error) {
      this.#setTrouble(error);
    }
  }

  async #sendAll() {
    while (this.steps.length > 0 && !this.#sent) {
      const step = this.steps[0];
      let file, failure;
      this.#sent = step;
      step.wasSent = true;
      try {
        file = await this.#request(step);
      } catch (error) {
        failure = error;
      }
      this.#sent = null;

      const newer = failure?.status === STALE && failure.reply.file;
      if (newer && this.#hasLedTo(step, newer)) this.#accept(step, newer);
      else if (newer) this.#takeFromOutside(newer);
      else if (REFUSED.includes(failure?.status)) this.#refuse(step, failure.message);
      else if (failure) return this.#setTrouble(failure);
      else this.#accept(step, file);
      this.#setTrouble(null);
    }
  }

  #request({ edits, text, direction }) {
    const { name, revision } = this.saved;
    if (edits) return post("edit", { name, revision, edits });
    const newText = direction ? this.history.next(direction) : text;
    return newText === undefined ? this.saved : post("text", { name, revision, text: newText });
  }

  #accept(step, file) {
    const before = this.saved;
    this.saved = file;
    this.steps.shift();
    const route = step.direction && file !== before && this.history.went(step.direction, before.text);
    if (!step.direction && file.text !== before.text) this.history.record(before.text, step);
    if (step.run) this.setAside = this.setAside.filter((old) => !old.reason || old.run !== step.run);
    // Later edits were made without sight of this text, and a later text without these edits.
    if (step.edits) this.#giveUp((later) => later.text !== undefined);
    else this.#giveUp((later) => later.edits && !this.#fits(later, before));
    this.#changed(step.direction ? "replaced" : "saved", before, step.direction === "undo" && route);
    for (const resolve of step.waiting) resolve(true);
  }

  #refuse(step, reason) {
    // Later edits count on the places that a refused insertion or move would have given.
    this.#giveUp((other) => other === step || (!step.run && other.edits), reason);
    this.#changed("status");
  }

  #takeFromOutside(file) {
    const before = this.saved;
    this.saved = file;
    // An older text would undo the other's change as well.
    this.history = new History();
    if (!this.steps.every((step) => this.#fits(step, before))) this.#giveUp(() => true);
    this.#changed("outside", before);
  }

  /** Whether a step was saved after all, and only the answer was lost. */
  #hasLedTo(step, file) {
    if (step.edits) return isSame(foresee(this.saved.data, step.edits), file.data);
    const text = step.direction ? this.history.next(step.direction) : step.text;
    return text.replaceAll("\r\n", "\n") === file.text.replaceAll("\r\n", "\n");
  }

  #fits(step, before) {
    return step.edits?.every((edit) => stillFits(edit, before.data, this.saved.data));
  }

  #giveUp(isLost, reason = null) {
    const lost = this.steps.filter(isLost);
    this.steps = this.steps.filter((step) => !lost.includes(step));
    for (const step of lost) {
      this.setAside = this.setAside.filter((old) => !old.reason || old.run !== step.run);
      if (!step.direction) this.setAside.push({ ...step, reason });
      for (const resolve of step.waiting) resolve(false);
    }
  }

  #setTrouble(error) {
    if (!error && !this.trouble) return;
    this.trouble = error;
    this.#changed("status");
  }

  #changed(cause, before, route) {
    const text = this.steps.findLast((step) => step.text !== undefined)?.text ?? this.saved.text;
    const edits = this.steps.flatMap((step) => step.edits ?? []);
    this.shown = { ...this.saved, text, data: foresee(this.saved.data, edits) };
    this.onChange(cause, before, route);
  }
}
