// Reads a score with no connection, by the pattern and the words of `lobby/number_fields.py`.

/** @typedef {{pattern: string, dashes: string, most: number, faults: Record<string, string>}} Reading */

/** @param {string} typed @param {Reading} reading @returns {{points: number, fault: string}} */
export function readPoints(typed, { pattern, dashes, most, faults }) {
  const text = typed.normalize("NFKC").replace(/\p{Cf}/gu, "").trim();
  const found = text.replace(new RegExp(`[${dashes}]`, "g"), "-").match(`^(?:${pattern})$`);
  const points = found ? Number(found[1] + found[2].replace(/\D/g, "")) || 0 : 0;
  const fault = !text ? faults.required : !found ? faults.invalid : Math.abs(points) > most ? faults.absurd : "";
  return { points, fault: fault.replace("%(typed)s", () => text.slice(0, 20)) };
}
