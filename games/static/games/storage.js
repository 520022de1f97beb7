// What this browser remembers. Storage may be forbidden or full; the table plays on without it.

const PREFIX = "buracowise.";
const TABLES_KEPT = 8;

/** @param {string} key @returns {Record<string, any>} */
export function recall(key) {
  try {
    return { ...JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {string} key @param {object} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // It lasts as long as the page, then.
  }
}

/** Notes about one table. Only the latest few tables' notes are kept. */
export class TableNotes {
  /** @param {string} table */
  constructor(table) {
    this.key = `table ${table}`;
    /** @type {Record<string, any>} */
    this.notes = { ...recall("tables")[this.key] };
  }

  /** @param {string} name @param {unknown} value */
  write(name, value) {
    this.notes[name] = value;
    const others = Object.entries(recall("tables")).filter(([key]) => key !== this.key);
    remember("tables", Object.fromEntries([...others, [this.key, this.notes]].slice(-TABLES_KEPT)));
  }
}
