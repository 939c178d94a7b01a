/* exported findIn, draw, dataOf, clamp, whenReady, onKey */
// What every page needs: the theme, and a few helpers for the figures.
"use strict";

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} kind
 */
function findIn(parent, selector, kind) {
  const found = parent.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * Adds an SVG element.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string | number} [text]
 */
function draw(parent, tag, attributes, text) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  if (text !== undefined) shape.textContent = String(text);
  return parent.appendChild(shape);
}

/** @param {Element} figure */
function dataOf(figure) {
  return JSON.parse(findIn(figure, "script", HTMLScriptElement).text);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

/**
 * @param {string} selector
 * @param {(element: HTMLElement) => void} start Called for each match once the page is read.
 */
function whenReady(selector, start) {
  document.addEventListener("DOMContentLoaded", () => {
    for (const element of document.querySelectorAll(selector)) {
      if (element instanceof HTMLElement) start(element);
    }
  });
}

/**
 * Gives a figure the keys pressed inside it; a page's only figure gets them from anywhere.
 * @param {HTMLElement} figure
 * @param {(event: KeyboardEvent) => (() => void) | undefined} actionFor
 */
function onKey(figure, actionFor) {
  const listener = document.querySelectorAll("figure").length === 1 ? document.body : figure;
  listener.addEventListener("keydown", (event) => {
    const usesKeys = event.target instanceof Element && event.target.matches("input, select, pre");
    if (usesKeys || event.altKey || event.ctrlKey || event.metaKey) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  /** @param {boolean} isDark */
  const setTheme = (isDark) => {
    root.dataset.theme = isDark ? "dark" : "light";
    document.querySelector(".theme")?.setAttribute("aria-pressed", String(isDark));
  };
  // At once, so that a dark page does not flash white; again when the button exists.
  setTheme(system.matches);
  system.addEventListener("change", () => setTheme(system.matches));
  whenReady(".theme", (button) => {
    setTheme(system.matches);
    button.addEventListener("click", () => setTheme(root.dataset.theme !== "dark"));
  });
}
