// Shows the table as the rig renders it. The address's hash names the open panel.

import { fetchHtml } from "./api.js";
import { morph } from "./morph.js";

const TIGHTEST = 5;
const TOAST_MS = 6000;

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
  }
  morph(table, wanted);
  document.body.className = table.dataset.theme;
  fit();
  table.dispatchEvent(new Event("shown"));
}

// The stage comes last, because it gets the room that the others leave.
function fit() {
  table.querySelectorAll("[data-fit]:not(.stage)").forEach(tighten);
  table.querySelectorAll(".stage").forEach(tighten);
}

// Tightens a part of the board, step by step, until it fits. Only past that does it scroll.
function tighten(part) {
  const steps = [];
  part.dataset.fit = "";
  while (overflows(part) && steps.length < TIGHTEST) {
    steps.push(steps.length + 1);
    part.dataset.fit = steps.join(" ");
  }
  if (overflows(part)) {
    part.tabIndex = 0;
    part.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }
}

function overflows(part) {
  return part.scrollHeight > part.clientHeight + 1;
}

export function say(message) {
  const toast = document.getElementById("toast");
  toast.textContent = message;
  toast.hidden = !message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS);
}
