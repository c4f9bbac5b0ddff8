// Undo and redo, as the texts that the file has had.

const MOST_STEPS = 200;
const PAUSE_THAT_ENDS_A_RUN_MS = 2000;

export class History {
  /** Each is `{text, route}`: a text, and the view in which it was changed. */
  #states = { undo: [], redo: [] };
  #run = null;
  #lastChange = 0;

  /** Note the text that a step replaced. Steps in the same `run` of typing count as one. */
  record(text, { run, route }) {
    const now = performance.now();
    const goesOn = run && run === this.#run && now - this.#lastChange < PAUSE_THAT_ENDS_A_RUN_MS;
    if (!goesOn) this.#states.undo = [...this.#states.undo, { text, route }].slice(-MOST_STEPS);
    this.#states.redo = [];
    this.#run = run;
    this.#lastChange = now;
  }

  /** The text that "undo" or "redo" leads to, if there is one. */
  next(direction) {
    return this.#states[direction].at(-1)?.text;
  }

  /** Note that the file went from `text` to the next in that direction. Gives the change's view. */
  went(direction, text) {
    const { route } = this.#states[direction].pop();
    this.#states[direction === "undo" ? "redo" : "undo"].push({ text, route });
    this.#run = null;
    return route;
  }
}
