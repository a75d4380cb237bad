// Changes the page in place, so that focus, scrolling and pictures survive an update.

export function morph(shown, wanted) {
  if (shown.nodeName !== wanted.nodeName || shown.id !== wanted.id) {
    shown.replaceWith(wanted);
  } else if (shown.nodeType !== Node.ELEMENT_NODE) {
    shown.nodeValue = wanted.nodeValue;
  } else if (!shown.hasAttribute("data-keep")) {
    copyAttributes(shown, wanted);
    morphChildren(shown, wanted);
  }
}

function copyAttributes(shown, wanted) {
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (name === "data-fit" && shown.hasAttribute(name)) continue; // fit.js looks after it.
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

function morphChildren(shown, wanted) {
  const before = [...shown.childNodes];
  const after = [...wanted.childNodes];
  after.forEach((child, index) => {
    if (index < before.length) morph(before[index], child);
    else shown.append(child);
  });
  before.slice(after.length).forEach((child) => child.remove());
}
