// Redoes the shuffles of a round on the same cards, and holds them against what this browser saw.

import { find, findAll } from "../../games/dom.js";
import { liesIn, readSighting } from "../../games/proof/check.js";
import { EvidenceLog } from "../../games/proof/evidence.js";
import { commitmentTo, shuffledDeck } from "../../games/proof/shuffle.js";
import { TableNotes } from "../../games/storage.js";

const { rules, seats, own } = JSON.parse(find("#to-check").textContent ?? "");
const log = own && new EvidenceLog(new TableNotes(`/ws/table/${own.match}/`).key);

findAll(".compared").forEach((hand, at) => {
  const { secret = "", commitment } = hand.dataset;
  const { commitments = [], sightings = [] } = log?.ofHand(own.seat, at + 1) ?? {};
  const deck = shuffledDeck(secret, Array(seats).fill(""), rules);
  const shown = findAll("[data-dealt]", hand).map(({ dataset }) => dataset.dealt).join().split(",");
  const holds =
    [commitment, ...commitments].every((each) => each === commitmentTo(secret)) &&
    shown.every((card, place) => card === deck[place]) &&
    sightings.every((/** @type {string} */ each) => liesIn(deck, readSighting(each)));
  const verdict = find("[role=status]", hand);
  verdict.textContent = verdict.dataset[holds ? (sightings.length ? "yours" : "same") : "failed"] ?? "";
  verdict.classList.toggle("error", !holds);
  verdict.hidden = false;
});
