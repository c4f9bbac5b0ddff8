// Undo and redo, as the texts that the file has had.

const MOST_STEPS = 200;
const PAUSE_THAT_ENDS_A_RUN_MS = 2000;

export class History {
  texts = { undo: [], redo: [] };
  #run = null;
  #lastChange = 0;

  /** Note the text that a change replaced. Changes in the same `run` of typing are one step. */
  record(text, run) {
    const now = performance.now();
    const goesOn = run && run === this.#run && now - this.#lastChange < PAUSE_THAT_ENDS_A_RUN_MS;
    if (!goesOn) this.texts.undo = [...this.texts.undo, text].slice(-MOST_STEPS);
    this.texts.redo = [];
    this.#run = run;
    this.#lastChange = now;
  }

  /** The text that "undo" or "redo" leads to, if there is one. */
  next(direction) {
    return this.texts[direction].at(-1);
  }

  /** Note that the file went from `text` to the next in that direction. */
  went(direction, text) {
    this.texts[direction].pop();
    this.texts[direction === "undo" ? "redo" : "undo"].push(text);
    this.#run = null;
  }
}
