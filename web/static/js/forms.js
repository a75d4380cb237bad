// Forms live in a dialog that updates never touch, and a refusal leaves them as they were.

import { fetchHtml, post } from "./api.js";
import { read } from "./fields.js";
import { deliver } from "./taps.js";
import { say } from "./view.js";

export const dialog = document.getElementById("form");

const CONTROLS = {
  form: open,
  close: () => dialog.close(),
  step,
  fill,
  add: (button) => addRow(button, button.dataset.add),
  remove: (button) => button.closest("li").remove(),
};

export function watchForms() {
  document.addEventListener("click", onTap);
  dialog.addEventListener("submit", submit);
  dialog.addEventListener("input", showTotals);
  dialog.addEventListener("input", showPhotoChosen);
  dialog.addEventListener("focusin", selectSuggestion);
}

// Typing replaces a suggested name.
function selectSuggestion({ target }) {
  if (target.matches("input") && target.value === target.defaultValue) target.select();
}

function onTap(event) {
  const button = event.target.closest("button");
  const control = button && Object.keys(CONTROLS).find((name) => name in button.dataset);
  if (!control) return;
  CONTROLS[control](button);
  announceChange();
}

function announceChange() {
  dialog.dispatchEvent(new Event("input"));
}

async function open(button) {
  try {
    dialog.replaceChildren(await fetchHtml(button.dataset.form));
  } catch (error) {
    say(error.message);
    return;
  }
  if (!dialog.open) dialog.showModal();
  announceChange();
}

function step(button) {
  const input = button.parentElement.querySelector("input");
  const wanted = Number(input.value) + Number(button.dataset.step);
  input.value = Math.min(Number(input.max), Math.max(Number(input.min), wanted));
}

function fill(button) {
  button.closest(".field").querySelector("input").value = button.dataset.fill;
}

export function addRow(control, templateId) {
  const list = control.closest(".rows-field").querySelector("[data-kind=list]");
  if (list.children.length >= Number(list.dataset.most)) {
    showRefusal(`There is room for ${list.dataset.most} at most.`);
    return;
  }
  list.append(document.getElementById(templateId).content.cloneNode(true));
  list.lastElementChild.querySelector("[type=text]")?.focus();
}

function showTotals() {
  for (const total of dialog.querySelectorAll("[data-total]")) {
    const counts = Object.values(read(total.closest("[data-kind]")));
    total.textContent = counts.reduce((sum, count) => sum + count, 0);
  }
}

function showPhotoChosen() {
  const photo = dialog.querySelector("[type=file]");
  if (photo?.files.length) dialog.querySelector(".photo-chosen").hidden = false;
}

async function submit(event) {
  event.preventDefault();
  const form = event.target;
  const button = form.querySelector("[type=submit]");
  button.disabled = true;
  try {
    const command = { ...JSON.parse(form.dataset.command), ...read(form), ...(await photoOf(form)) };
    await deliver("/api/commands", command, command.type === "new_game");
    dialog.close();
  } catch (error) {
    showRefusal(error.message);
  } finally {
    button.disabled = false;
  }
}

async function photoOf(form) {
  const file = form.querySelector("[type=file]")?.files[0];
  if (!file) return {};
  const body = new FormData();
  body.append("photo", file);
  const { photo } = await (await post("/api/story-photos", body)).json();
  return { photo };
}

function showRefusal(message) {
  dialog.querySelector(".refusal").textContent = message;
}
