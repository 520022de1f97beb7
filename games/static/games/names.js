// Telling apart the players at one table, whatever they call themselves.

/** The narrowest seat shows at least this many letters of a name before it cuts the rest. */
const SURE_TO_SHOW = 5;

/**
 * Each chosen name that could be taken for another gets its seat's number, as in "Ana (3)".
 * @param {{name: string, chosen: boolean}[]} seats Names that the site gave already differ.
 * @param {string[]} reserved Other words that stand for a player, such as "You".
 */
export function distinctNames(seats, reserved) {
  const all = [...seats.map(({ name }) => name), ...reserved];
  /** @param {(at: number) => boolean} needsNumber */
  const numbered = (needsNumber) =>
    seats.map(({ name, chosen }, at) => (chosen && needsNumber(at) ? `${name} (${at + 1})` : name));
  const names = numbered((at) => isRepeated(all.map(plain), at) || isRepeated(all.map(beginning), at));
  // Someone may have chosen the very name that another was just given.
  const shown = names.map(splitName).map(({ head, tail }) => beginning(head) + plain(tail));
  return shown.some((_, at) => isRepeated(shown, at)) ? numbered(() => true) : names;
}

/**
 * A name's `head` may be cut short for want of room. Its `tail`, a closing number, may not.
 * @param {string} name
 */
export function splitName(name) {
  const tail = name.match(/ (\d|\(\d\))$/)?.[0] ?? "";
  return { head: name.slice(0, name.length - tail.length), tail };
}

/**
 * What goes on each person's face: one letter, or two, or else a letter and the seat's number.
 * @param {string[]} names Empty for a seat whose face is a picture.
 */
export function initials(names) {
  const letters = names.map((name) => name.normalize().match(/[\p{L}\p{N}\p{So}]/gu) ?? [...name]);
  const ones = letters.map(([first = ""]) => first.toUpperCase());
  const twos = letters.map(([, second = ""], at) => ones[at] + second.toLowerCase());
  return names.map((name, at) => {
    if (!name) return "";
    const numbered = ones[at] + (at + 1);
    if (splitName(name).tail.includes(String(at + 1))) return numbered;
    if (!isRepeated(ones.map(plain), at)) return ones[at];
    return /^\p{L}{2}$/u.test(twos[at]) && !isRepeated(twos.map(plain), at) ? twos[at] : numbered;
  });
}

/** @param {string} name */
function beginning(name) {
  const letters = [...name.normalize()];
  return plain(letters.slice(0, SURE_TO_SHOW).join("")) + (letters.length > SURE_TO_SHOW ? "…" : "");
}

/**
 * Without the differences that are easy to miss: case, accents, punctuation and unseen characters.
 * @param {string} text
 */
function plain(text) {
  const faint = /[\p{M}\p{P}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;
  return text.normalize("NFKD").replace(faint, "").toLowerCase();
}

/** @param {string[]} all @param {number} at */
function isRepeated(all, at) {
  return all.some((each, other) => other !== at && each === all[at]);
}
