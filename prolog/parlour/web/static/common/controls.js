// Buttons, fields and tables that look and behave alike on every page.
import { attempt } from "./actions.js";
import { bareButton, html } from "./dom.js";
import { draft, setDraft, takeDrafts } from "./drafts.js";
import { gamesSetAside, link } from "./page.js";
import { clearProblem, errorSlot, problemAt } from "./problems.js";
import { bringIntoView, redraw } from "./screen.js";

/** @typedef {(values: Address, scope: Scope, pressed?: string) => Promise<void>} FormAction */
/** @typedef {string | { value: string, label: string, disabled?: boolean }} Choice */

/**
 * @param {string} id
 * @param {Child} label
 * @param {Action} action
 * @param {Attributes} attributes `errors` is the id of the place for a refusal, if not this one
 */
export function button(id, label, action, { errors = id, ...attributes } = {}) {
  return bareButton(id, label, () => attempt(errors, action, id), attributes);
}

/**
 * A button that needs no server, and so acts at once, however often it is pressed.
 * @param {string} id
 * @param {Child} label
 * @param {() => unknown} change
 * @param {Attributes} attributes
 */
export function key(id, label, change, attributes = {}) {
  function onclick() {
    clearProblem();
    change();
    redraw();
  }
  return bareButton(id, label, onclick, { "data-repeatable": true, ...attributes });
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function card(title, ...children) {
  return html("section", { key: title, class: "card" }, html("h2", {}, title), children);
}

/**
 * A card whose title, if it has one, is among its children.
 * @param {string} id
 * @param {string} label
 * @param {Child[]} children
 */
export function panel(id, label, ...children) {
  return html("section", { id, class: "card", "aria-label": label }, children);
}

/** @param {Child[]} children */
export function row(...children) {
  return html("div", { class: "row" }, children);
}

/** @param {Child[]} children */
export function aside(...children) {
  return html("p", { class: "aside" }, children);
}

/** @param {Child[]} children */
export function notice(...children) {
  return html("p", { class: "notice" }, children);
}

/**
 * The line that says how a game stands. It takes the keyboard when no control is left to.
 * @param {Child[]} children
 */
export function status(...children) {
  return html("p", { id: "status", class: "status", role: "status", tabindex: -1 }, children);
}

/**
 * How a game or some work came out. It is brought into view when it first appears.
 * @param {Child[]} children
 */
export function result(...children) {
  return html("span", { class: "result", created: bringIntoView }, children);
}

/**
 * The main part of a view, and a column beside it that goes below on a phone.
 * @param {Child[]} main
 * @param {Child[]} side
 */
export function columns(main, side) {
  const stack = (/** @type {Child[]} */ parts) => html("div", { class: "stack" }, parts);
  return html("div", { class: "columns" }, stack(main), stack(side));
}

/**
 * @param {string} label
 * @param {Tag} control
 * @param {Attributes} attributes
 */
export function field(label, control, attributes = {}) {
  const { id } = control.attributes;
  const caption = html("label", { for: id }, label);
  return html("div", { key: id, class: "field", ...attributes }, caption, control, errorSlot(id));
}

/**
 * What makes a field hold what was typed in it, or else its value.
 * @param {string} id
 * @param {string | number | undefined} value
 */
function holding(id, value) {
  return {
    id,
    name: id,
    value: draft(id) ?? String(value ?? ""),
    "aria-describedby": `${id}-error`,
    "aria-invalid": problemAt(id) && true,
    oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => setDraft(id, target.value),
  };
}

const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/**
 * @param {string} id
 * @param {string | number | undefined} value
 * @param {Attributes} attributes
 */
export function textInput(id, value, attributes = {}) {
  return html("input", { type: "text", ...holding(id, value), ...VERBATIM, ...attributes });
}

/**
 * @param {string} id
 * @param {string | undefined} value
 * @param {Attributes} attributes
 */
export function textArea(id, value, attributes = {}) {
  return html("textarea", { ...holding(id, value), ...VERBATIM, ...attributes });
}

/**
 * @param {string} id
 * @param {string | number | undefined} value
 * @param {Attributes} attributes
 */
export function numberInput(id, value, attributes = {}) {
  return textInput(id, value, { size: 3, inputmode: "numeric", ...attributes });
}

/**
 * Shows a choice while its action runs, and after that whatever has come of it.
 * @param {string} id
 * @param {string} value
 * @param {Action} action
 */
function choose(id, value, action) {
  setDraft(id, value);
  attempt(id, action, `${id} ${value}`).then(takeDrafts(id));
}

/**
 * @param {string} id
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(value: string, scope: Scope) => unknown} [action] without one, it is part of a form
 */
export function select(id, choices, chosen, action) {
  const options = choices.map((choice) => {
    const { label, ...attributes } =
      typeof choice === "string" ? { value: choice, label: choice } : choice;
    return html("option", { key: attributes.value, ...attributes }, label);
  });
  /** @param {{ target: HTMLSelectElement }} event */
  function onchange({ target: { value } }) {
    if (action) choose(id, value, (scope) => action(value, scope));
    else setDraft(id, value);
  }
  return html("select", { ...holding(id, chosen), oninput: undefined, onchange }, options);
}

/**
 * Choices from their values and labels.
 * @param {Record<string, string>} labels
 */
export function labelled(labels) {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/**
 * @param {string} id
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} action
 */
export function toggle(id, label, on, action) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target: { checked } }) =>
    choose(id, String(checked), () => action(checked));
  const checked = (draft(id) ?? String(on)) === "true";
  const box = html("input", { id, type: "checkbox", checked, onchange });
  return html("label", { key: id, class: "toggle named" }, box, label);
}

/**
 * A form whose action gets its named fields, the empty ones as undefined, and the id of the button
 * that was pressed. They keep what was typed unless the action succeeds.
 * @param {string} id where a refusal goes that blames none of the fields
 * @param {FormAction} action
 * @param {Child[]} children
 */
export function form(id, action, ...children) {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const entries = [...new FormData(/** @type {HTMLFormElement} */ (event.target))];
    const values = entries.map(([name, value]) => [name, String(value).trim() || undefined]);
    const used = takeDrafts(...entries.map(([name]) => name));
    const pressed = event.submitter?.id;
    /** @param {Scope} scope */
    async function send(scope) {
      await action(Object.fromEntries(values), scope, pressed);
      used();
    }
    attempt(id, send, JSON.stringify([id, pressed, values]));
  }
  return html("form", { key: id, novalidate: true, onsubmit }, children);
}

/**
 * @param {string} id
 * @param {Child} label
 * @param {Attributes} attributes
 */
export function submit(id, label, attributes = { class: "primary" }) {
  return html("button", { id, ...attributes }, label);
}

/** @param {import("./memory.js").Place} place */
function placeWords({ kind, progress, seen }) {
  const time = seen && new Date(seen).toLocaleTimeString([], { timeStyle: "short" });
  return `${kind}: ${progress}${time ? `, left at ${time}` : ""}`;
}

/** Links back to the games that made way for this one. Those that read alike are numbered. */
export function shelf() {
  const places = gamesSetAside();
  const labels = places.map(placeWords);
  const entries = labels.map((label, at) => {
    const alike = (/** @type {string[]} */ some) => some.filter((it) => it === label).length;
    const number = alike(labels) > 1 && ` (${alike(labels.slice(at))} of ${alike(labels)})`;
    return html("li", {}, link(places[at].address, { id: `resume-${at + 1}` }, [label, number]));
  });
  const heading = "Set aside. Choose one to go back to it.";
  return (
    entries.length > 0 && html("div", { class: "shelf" }, aside(heading), html("ul", {}, entries))
  );
}

/**
 * @param {string} label
 * @param {(string | Tag)[]} headings each the text of a heading, or a whole `th`
 * @param {Child[][]} rows
 */
export function table(label, headings, rows) {
  const heading = (/** @type {string | Tag} */ content) =>
    typeof content === "string" ? html("th", { scope: "col" }, content) : content;
  const line = (/** @type {Child[]} */ cells) =>
    html(
      "tr",
      {},
      cells.map((cell) => html("td", {}, cell)),
    );
  return html(
    "div",
    { class: "scroll", role: "group", "aria-label": label, tabindex: 0 },
    html(
      "table",
      {},
      html("thead", {}, html("tr", {}, headings.map(heading))),
      html("tbody", {}, rows.map(line)),
    ),
  );
}

/**
 * A few large numbers, each with its meaning below.
 * @param {[string, Child][]} pairs
 */
export function figures(pairs) {
  const figure = (/** @type {[string, Child]} */ [name, value]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, value));
  return html("dl", { class: "figures row" }, pairs.map(figure));
}

/**
 * What some words of the page mean.
 * @param {Record<string, Child>} meanings
 */
export function terms(meanings) {
  const entries = Object.entries(meanings);
  return html(
    "div",
    {},
    entries.map(([term, meaning]) => aside(html("b", {}, `${term}: `), meaning)),
  );
}
