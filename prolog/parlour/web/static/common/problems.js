// Saying what went wrong, beside the control that it concerns and in the page's own words.
import { Failure, Refusal } from "./api.js";
import { html } from "./dom.js";
import { redraw } from "./screen.js";
import { IN_BROWSER } from "./transport.js";
import { sentence } from "./words.js";

/** The place for what concerns no control of the view. */
export const PAGE = "page";

const COMMANDS = IN_BROWSER
  ? /--[a-z]|parlour [a-z]|\.\/run|command line/
  : /--[a-z]|parlour [a-z]/;

/** @type {{ place: string, message: string, retry?: () => unknown } | undefined} */
let problem;

/** @param {string} name a field of a route */
function labelOf(name) {
  const label = document.querySelector(`label[for="${CSS.escape(name)}"]`)?.textContent;
  return label ? `“${label}”` : name.replaceAll("_", " ");
}

/**
 * The server words its reasons for the command line too. Here, fields go by their labels, and
 * advice on options and commands is left out.
 * @param {Refusal} refusal
 */
export function pageWords(refusal) {
  const { message, field } = refusal;
  if (refusal instanceof Failure) return sentence(message);
  const [first, ...rest] = message.split(/(?<=\.) (?=[A-Z])/);
  const advice = rest.filter((part) => !COMMANDS.test(part));
  const named = field && first.startsWith(`${field} `);
  const reason = (named ? labelOf(field) + first.slice(field.length) : first).replace(
    /(?<=^|[ (])--([a-z][a-z-]+)/g,
    (_, option) => labelOf(option.replaceAll("-", "_")),
  );
  return [sentence(reason), ...advice].join(" ");
}

/**
 * What some work gives, or else its refusal, for a caller that can do without it. A failure is
 * still thrown, since it is worth trying again.
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T | Refusal>}
 */
export function orRefusal(work) {
  return work.catch((error) => {
    if (error instanceof Failure || !(error instanceof Refusal)) throw error;
    return error;
  });
}

/**
 * Shows a refusal beside the field that it blames, or else beside the control with this id.
 * @param {string} id
 * @param {Refusal} refusal
 * @param {() => unknown} [retry]
 */
export function complain(id, refusal, retry) {
  const failed = refusal instanceof Failure;
  const places = failed ? [] : [refusal.field, id];
  const place = places.find((name) => name && document.getElementById(`${name}-error`)) ?? PAGE;
  problem = { place, message: pageWords(refusal), retry: failed ? retry : undefined };
  redraw();
  document.getElementById(`${place}-error`)?.scrollIntoView({ block: "nearest" });
}

/**
 * Says something that floats above the page, wherever that is scrolled to, until the next action.
 * @param {string} message
 */
export function announce(message) {
  problem = { place: PAGE, message };
  redraw();
}

export function clearProblem() {
  problem = undefined;
}

/** @param {string} id */
export function problemAt(id) {
  return problem?.place === id ? problem : undefined;
}

/**
 * The place for an error about the control with this id.
 * @param {string} id
 */
export function errorSlot(id) {
  return html("p", { id: `${id}-error`, class: "error", role: "alert" }, problemAt(id)?.message);
}
