// Making elements. Text goes in only as text, so no name or order can become markup.

import { Refusal, say } from "./given.js";

export function byId(id) {
  return document.getElementById(id);
}

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined) element.setAttribute(name, value);
  }
  fill(element, children);
  return element;
}

/** Children may be nested in lists. Those that are empty or false are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** With `pressed`, it is a switch. */
export function button(label, click, pressed) {
  return html("button", { type: "button", click, "aria-pressed": pressed }, label);
}

export function choices(...buttons) {
  return html("div", { class: "choices" }, buttons);
}

/** A list to choose from, whose first entry is its `label`. It keeps no choice. */
export function menu(label, entries, choose) {
  const change = ({ target }) => choose(entries[target.selectedIndex - 1]);
  const options = [label, ...entries.map((each) => each.label)];
  return html(
    "select",
    { "aria-label": label, change },
    options.map((text) => html("option", {}, text)),
  );
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A handler whose failure is shown in an element, which is first emptied. */
export function reportingTo(id, action) {
  return async (event) => {
    if (event?.type === "submit") event.preventDefault();
    byId(id).textContent = "";
    try {
      await action(event);
    } catch (failure) {
      const known = failure instanceof Refusal;
      byId(id).textContent = known ? failure.message : say("fault", { cause: failure });
    }
  };
}
