// Pairs this device: by the code in a QR link, by a typed code, or by waiting for a held GO.

import { post } from "./api.js";

const PAUSE_MS = 1500;

const form = document.querySelector("form");

let latest = Promise.resolve();

// Either answer may set the cookie, so a late one could undo a pairing.
function postInTurn(url, body) {
  latest = latest.catch(() => {}).then(() => post(url, body));
  return latest;
}

async function offer(code) {
  try {
    await postInTurn("/pair", { code });
    location.replace("/");
  } catch (error) {
    form.querySelector(".refusal").textContent = error.message;
  }
}

async function waitForGo() {
  const answer = await postInTurn("/pair/wait").then((response) => response.json(), () => ({}));
  if (answer.paired) location.replace("/");
  else setTimeout(waitForGo, PAUSE_MS);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  offer(form.elements.code.value.trim());
});

const linked = location.hash.slice(1);
if (linked) {
  history.replaceState(null, "", location.pathname);
  await offer(linked);
}
waitForGo();
