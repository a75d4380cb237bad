// Moving a Tom's dice: tap where a die comes from, then where it goes. The rig says if it may.

import { act } from "./taps.js";
import { table } from "./view.js";

let held = null;

export function watchDice() {
  table.addEventListener("click", onTap);
  table.addEventListener("shown", showHeld);
}

function onTap(event) {
  const pile = event.target.closest("[data-pile]");
  if (!pile) return;
  const { player, pile: skill } = pile.dataset;
  if (held?.player !== player || (held.skill && !skill)) {
    held = { player, skill };
  } else {
    if (held.skill !== skill) move(held, skill);
    held = null;
  }
  showHeld();
}

// The pile of spare dice has no skill.
function move({ player, skill: donor }, skill) {
  const command = donor ? { type: "move_dice", donor } : { type: "place_die" };
  act("/api/commands", { ...command, player, skill, revision: Number(table.dataset.revision) });
}

function showHeld() {
  const piles = table.querySelectorAll("[data-pile]");
  if (!piles.length) held = null;
  for (const pile of piles) {
    const sameTom = pile.dataset.player === held?.player;
    const donors = JSON.parse(pile.dataset.donors);
    pile.setAttribute("aria-pressed", sameTom && pile.dataset.pile === held.skill);
    pile.classList.toggle("may-take", sameTom && donors.includes(held.skill));
  }
}
