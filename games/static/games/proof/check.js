// Holding a finished hand's proof against what this browser saw.

import { cardsReceived, placesReceived, turnedUp } from "./deck.js";
import { commitmentTo, shuffledDeck } from "./shuffle.js";

/** @import {Card, LogEntry, Snapshot} from "../types.js" */
/** @import {Evidence} from "./evidence.js" */

/**
 * @typedef {"no_proof" | "secret" | "seed" | "cards"} Fault No honest server causes these.
 * @typedef {"sealed" | "unseen" | "other_seed" | "no_seed" | "missed_cards"} Gap
 *   Why it is not all checked.
 * @typedef {{finding: Fault | Gap | "verified", compared: number}} Verdict `compared` counts the seat's cards.
 */

/**
 * @param {Snapshot} snapshot
 * @param {LogEntry[]} log
 * @param {Evidence} evidence
 * @param {string} [published] The commitment that everyone is shown, where all get the same cards.
 * @returns {Verdict | null} Null unless the snapshot has a finished hand that was shuffled.
 */
export function checkDeal(snapshot, log, { commitments, seeds, sightings }, published) {
  const { proof, view, seat, seats, match } = snapshot;
  if (!view?.result) return null;
  const seen = sightings.map(readSighting);
  const compared = Math.max(0, ...seen.map(({ places }) => places.length));
  /** @param {Verdict["finding"]} finding */
  const verdict = (finding) => ({ finding, compared: compared - turnedUp(view, log).length });

  // A browser that sent a seed is owed a proof, whatever the server calls the match.
  if (!proof && seeds.length) return verdict("no_proof");
  if (!proof) return match.sealed ? verdict("sealed") : null;
  const sealed = /^[0-9a-f]{64}$/.test(proof.secret) && commitmentTo(proof.secret);
  const promised = [proof.commitment, ...commitments, ...(published ? [published] : [])];
  if (promised.some((each) => each !== sealed)) return verdict("secret");
  // With a seed for a computer, the server could try seeds until it liked the deck.
  const forComputer = seats.some(({ level }, at) => level && proof.seeds?.[at] !== "");
  if (forComputer || proof.seeds?.length !== seats.length) return verdict("seed");

  const deck = shuffledDeck(proof.secret, proof.seeds, view.rules);
  // The last snapshot comes with the secret, so it can disprove the deal but never verify it.
  const atTheEnd = view.result.hands.map((hand, each) => ({
    places: placesReceived(each, view, log),
    cards: cardsReceived(each, hand, view, log),
  }));
  if (![...seen, ...atTheEnd].every((each) => liesIn(deck, each))) return verdict("cards");

  if (!compared) return verdict("unseen");
  // Everyone gets such a deal alike, so nobody has a part in its shuffle.
  const needsNoSeed = published && !seeds.length && !proof.seeds.some(Boolean);
  if (!needsNoSeed && !seeds.includes(proof.seeds[seat])) {
    // A seed can come too late only for a deal that someone else asked for.
    const late = !proof.seeds[seat] && proof.seeds.some(Boolean);
    return verdict(seeds.length && !late ? "other_seed" : "no_seed");
  }
  return verdict(compared < atTheEnd[seat].places.length ? "missed_cards" : "verified");
}

/** @param {string} sighting */
export function readSighting(sighting) {
  const [places, cards] = sighting.split(" ").map((list) => list.split(","));
  return { places: places.map(Number), cards };
}

/** @param {Card[]} deck @param {{places: number[], cards: Card[]}} received */
export function liesIn(deck, { places, cards }) {
  return String(places.map((at) => deck[at]).sort()) === String(cards);
}
