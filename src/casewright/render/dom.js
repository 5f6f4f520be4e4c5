// Finds and makes elements, for every page. Text that is given here only ever becomes a text node.

/** @import { Attributes, Content, ElementOf } from "./types.js" */

/**
 * The first element that matches, which the page's template is sure to have.
 * @template {string} S
 * @param {S} selector @param {ParentNode} root
 */
export function one(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return /** @type {ElementOf<S>} */ (element);
}

/**
 * @template {string} S
 * @param {S} selector @param {ParentNode} root
 */
export const all = (selector, root = document) => /** @type {ElementOf<S>[]} */ ([...root.querySelectorAll(selector)]);

/** @param {Event} event */
export const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

/** @param {Element} element */
export const parentOf = (element) => /** @type {HTMLElement} */ (element.parentElement);

/**
 * Makes an element, such as `p.remark`. A function among the attributes listens for the event of that name.
 * Attributes and children that are false or missing are left out.
 * @template {string} S
 * @param {S} tagAndClasses @param {Attributes} attributes @param {Content[]} children
 */
export function h(tagAndClasses, attributes = {}, ...children) {
  const [tag, ...classes] = tagAndClasses.split(".").filter(Boolean);
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (isPresent(value)) element.setAttribute(name, value === true ? "" : String(value));
  }
  return /** @type {ElementOf<S>} */ (fill(element, children));
}

/**
 * Replaces what an element holds.
 * @template {Element} E
 * @param {E} element @param {Content[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodesOf(children));
  return element;
}

/** @param {Content} content @returns {(Node | string)[]} */
function nodesOf(content) {
  if (Array.isArray(content)) return content.flatMap(nodesOf);
  if (content instanceof Node) return [content];
  return isPresent(content) ? [String(content)] : [];
}

/** @param {unknown} value */
const isPresent = (value) => value !== false && value !== null && value !== undefined;
