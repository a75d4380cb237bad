// Shows the table as the rig renders it. The address's hash names the open panel.

import { fetchHtml } from "./api.js";
import { fit } from "./fit.js";

const TOAST_MS = 6000;
// Other scripts look after what is marked data-keep, and fit.js after data-fit.
const LEFT_ALONE = {
  beforeNodeMorphed: (shown) => !shown.hasAttribute?.("data-keep"),
  beforeAttributeUpdated: (name, shown, change) =>
    !(name === "data-fit" && change === "update" && shown.hasAttribute(name)),
};

export const table = document.getElementById("table");

let refreshing = null;
let outOfDate = false;
let toastTimer;

export function watchView() {
  addEventListener("hashchange", showPanel);
  addEventListener("resize", fit);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !document.querySelector("dialog[open]")) closePanel();
  });
  fit();
  if (location.hash) showPanel();
}

async function showPanel() {
  try {
    await refresh();
  } catch (error) {
    say(error.message);
    return;
  }
  // On a phone it is the page that scrolls.
  scrollTo(0, 0);
  table.querySelector(".panel-body")?.scrollTo(0, 0);
  table.querySelector("[data-look-here]")?.scrollIntoView({ block: "start" });
}

export function closePanel() {
  if (location.hash) location.hash = "";
}

// One fetch at a time, so that a slow answer never paints over a newer one.
export function refresh() {
  outOfDate = true;
  refreshing ??= catchUp().finally(() => (refreshing = null));
  return refreshing;
}

async function catchUp() {
  while (outOfDate) {
    outOfDate = false;
    const panel = /^#(\w+(\?.*)?)$/.exec(location.hash)?.[1] ?? "";
    show(await fetchHtml(`/page/table/${panel}`));
  }
}

function show(wanted) {
  if (wanted.dataset.asks !== table.dataset.asks) {
    document.getElementById("spoken").textContent = wanted.dataset.asks;
    if (!wanted.dataset.panel) scrollTo(0, 0);
  }
  const isANewDoubt = doubtIn(wanted) && doubtIn(wanted) !== doubtIn(table);
  Idiomorph.morph(table, wanted, { callbacks: LEFT_ALONE });
  document.body.className = table.dataset.theme;
  fit();
  // On a phone the tray is below the players.
  if (isANewDoubt) table.querySelector(".tray").scrollIntoView({ block: "nearest" });
  hideARepeat();
  table.dispatchEvent(new Event("shown"));
}

export function say(message) {
  const toast = document.getElementById("toast");
  toast.textContent = message;
  toast.hidden = !message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS);
  hideARepeat();
}

// A photo's doubt is on the board too, and the toast would cover the buttons that answer it.
function hideARepeat() {
  const toast = document.getElementById("toast");
  if (doubtIn(table) === toast.textContent) toast.hidden = true;
}

function doubtIn(page) {
  return page.querySelector(".tray .doubt")?.textContent;
}
