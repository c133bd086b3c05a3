// Changes the page as little as it can, so that the focus stays, a live region is spoken, and only
// a new disc falls.

/**
 * Makes the children of `parent` like those of `model`, which it may take.
 * @param {Node} parent
 * @param {Node} model
 */
export function morph(parent, model) {
  const wanted = [...model.childNodes];
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) {
      parent.appendChild(node);
    } else if (old.nodeName !== node.nodeName) {
      old.replaceWith(node);
    } else if (old instanceof Element && node instanceof Element) {
      update(old, node);
    } else if (old.nodeValue !== node.nodeValue) {
      old.nodeValue = node.nodeValue;
    }
  });
  [...parent.childNodes].slice(wanted.length).forEach((node) => node.remove());
}

/**
 * @param {Element} element
 * @param {Element} model
 */
function update(element, model) {
  // What the player has unfolded stays so.
  for (const name of element.getAttributeNames()) {
    if (!model.hasAttribute(name) && name !== "open") element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  morph(element, model);
  if (element instanceof HTMLOptionElement) element.selected = model.hasAttribute("selected");
}
