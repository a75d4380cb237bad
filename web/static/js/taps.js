// Turns taps and keys into commands and presses, in the order in which they were made.

import { post } from "./api.js";
import { isOffline } from "./live.js";
import { closePanel, refresh, say, table } from "./view.js";

const KEYS = { arrowleft: "prev", arrowright: "next", g: "go", w: "world", u: "undo" };
const REPEATABLE = ["prev", "next", "undo"];

let queue = Promise.resolve();
let revisionTouched = null;
let revisionAtCamera = null;

export function watchTaps() {
  table.addEventListener("pointerdown", () => (revisionTouched = revisionShown()));
  table.addEventListener("click", onTap);
  table.addEventListener("change", onFile);
  addEventListener("keydown", onKey);
}

function revisionShown() {
  return Number(table.dataset.revision);
}

function onTap(event) {
  if (event.target.name === "photo") revisionAtCamera = revisionShown();
  const control = event.target.closest("[data-send], [data-press], [data-say]");
  if (!control) return;
  const { send, press, say: words } = control.dataset;
  const isBounce = event.detail > 1 && !REPEATABLE.includes(press);
  // The table may move on under a finger. The tap is for what was shown when it came down.
  const revision = event.detail ? (revisionTouched ?? revisionShown()) : revisionShown();
  if (words) say(words);
  else if (isBounce) return;
  else if (press) act(`/api/buttons/${press}`, { revision });
  else act("/api/commands", { ...JSON.parse(send), revision }, "leaves" in control.dataset);
}

function onKey(event) {
  const button = KEYS[event.key?.toLowerCase()];
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (!button || modified || event.repeat || event.target.closest("dialog, input")) return;
  event.preventDefault();
  act(`/api/buttons/${button}`, { revision: revisionShown() });
}

function onFile({ target: input }) {
  if (!input.dataset.upload || !input.files.length) return;
  const body = new FormData();
  body.append(input.name, input.files[0]);
  // The table may move on while the camera is open, and the photo must not answer a later draw.
  body.append("revision", revisionAtCamera ?? revisionShown());
  revisionAtCamera = null;
  input.value = "";
  act(input.dataset.upload, body, input.name === "photo");
}

export function act(url, body, leavesPanel = false) {
  if (isOffline()) {
    say("That tap did nothing: the table is offline.");
    return;
  }
  say("");
  queue = queue
    .then(() => deliver(url, body, leavesPanel))
    .catch((error) => say(error.message));
}

// A panel steps aside when what was done in it changes what the table asks.
export async function deliver(url, body, leavesPanel = false) {
  const { kind, player } = table.dataset;
  const { prompt } = await (await post(url, body)).json();
  const asksAnew = prompt && (prompt.kind !== kind || (prompt.player ?? "") !== player);
  if (leavesPanel || asksAnew) closePanel();
  // It is done, even if the picture of it has to wait for the connection.
  await refresh().catch(() => {});
}
