// Patches the page to match new HTML, and changes as little as it can. So the focus stays where it
// is, a screen reader speaks only what is new, and only a new disc plays its animation.

/**
 * Makes the children of `parent` like those of `template`. Children are paired by their position,
 * and may be moved out of `template`.
 * @param {Node} parent
 * @param {Node} template
 */
export function morphChildren(parent, template) {
  const wantedNodes = [...template.childNodes];
  for (const [index, wanted] of wantedNodes.entries()) {
    const existing = parent.childNodes[index];
    if (!existing) {
      parent.appendChild(wanted);
    } else if (existing.nodeName !== wanted.nodeName) {
      existing.replaceWith(wanted);
    } else if (existing instanceof Element && wanted instanceof Element) {
      morphElement(existing, wanted);
    } else if (existing.nodeValue !== wanted.nodeValue) {
      existing.nodeValue = wanted.nodeValue;
    }
  }

  const surplusNodes = [...parent.childNodes].slice(wantedNodes.length);
  for (const node of surplusNodes) node.remove();
}

/**
 * Gives `element` the attributes and the children of `wanted`.
 * @param {Element} element
 * @param {Element} wanted
 */
function morphElement(element, wanted) {
  for (const name of element.getAttributeNames()) {
    // A `details` element that the player has unfolded stays open.
    if (!wanted.hasAttribute(name) && name !== "open") element.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  morphChildren(element, wanted);

  // Once the player has used a drop-down list, its options ignore their `selected` attribute.
  if (element instanceof HTMLOptionElement) element.selected = wanted.hasAttribute("selected");
}
