// Pairs this device: by the code in a QR link, by a typed code, or by waiting for a held GO.

import { post } from "./api.js";

const PAUSE_MS = 1500;

const form = document.querySelector("form");

async function offer(code) {
  try {
    await post("/pair", { code });
    location.replace("/");
  } catch (error) {
    form.querySelector(".refusal").textContent = error.message;
  }
}

async function waitForGo() {
  const answer = await post("/pair/wait").then((response) => response.json(), () => ({}));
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
