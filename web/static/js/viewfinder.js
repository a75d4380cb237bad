// The live view asks for a new picture only while it is on the screen.

import { table } from "./view.js";

const PAUSE_MS = 400;

const running = new WeakSet();

export function watchViewfinder() {
  table.addEventListener("shown", () => {
    const picture = document.getElementById("viewfinder");
    if (picture && !running.has(picture)) run(picture);
  });
}

async function run(picture) {
  running.add(picture);
  while (picture.isConnected) {
    if (!document.hidden) {
      picture.src = `/api/pictures/live.jpg?at=${Date.now()}`;
      await picture.decode().then(() => keepShape(picture), () => {});
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}

// It holds while the camera is out, so the marked corners stay where they were.
function keepShape({ naturalWidth, naturalHeight }) {
  document.documentElement.style.setProperty("--shape", naturalWidth / naturalHeight);
}
