// Setting up the rig: its taps are no moves of the game, and its steps follow what the rig sees.

import { post } from "./api.js";
import { act } from "./taps.js";
import { refresh, table } from "./view.js";

const PAUSE_MS = 1000;

let following = false;
let onLeaving;

export function watchSetup() {
  table.addEventListener("click", ({ target }) => {
    const control = target.closest("[data-post]");
    if (control) act(control.dataset.post, { label: control.dataset.label });
  });
  table.addEventListener("shown", follow);
  table.addEventListener("shown", noteLeaving);
}

// data-on-leaving names a route to post to once its part has gone from the page.
function noteLeaving() {
  const route = table.querySelector("[data-on-leaving]")?.dataset.onLeaving;
  if (onLeaving && !route) post(onLeaving).catch(() => {});
  onLeaving = route;
}

// data-follow marks a part to fetch again and again. It may name a route to post to each time.
async function follow() {
  if (following) return;
  following = true;
  let part;
  while ((part = table.querySelector("[data-follow]"))) {
    if (part.dataset.follow && !document.hidden) await post(part.dataset.follow).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (!document.hidden) await refresh().catch(() => {});
  }
  following = false;
}
