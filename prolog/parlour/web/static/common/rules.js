// The rules of a game as they are in force, and what a rule file has changed in them.
import { aside, notice } from "./controls.js";
import { html } from "./dom.js";
import { listed } from "./words.js";

/**
 * @typedef {object} RuleChanges
 * @property {{ name: string, about: string }[]} files each with its opening comment
 * @property {{ hook: string, clause: string }[]} clauses
 */

/** @typedef {{ rules_changed: boolean, rule_changes: RuleChanges }} Ruled */

/**
 * Whether a rule file defines one of these hooks.
 * @param {Ruled} game
 * @param {string[]} hooks
 */
export function replaces({ rule_changes: changes }, ...hooks) {
  return changes.clauses.some(({ hook }) => hooks.includes(hook));
}

/** @param {Ruled} game */
export function ruleFiles({ rule_changes: changes }) {
  return listed(changes.files.map(({ name }) => name)) || "a rule file";
}

/**
 * The line above every view that names the rule files and says what differs.
 * @param {Ruled} game
 * @param {(string | false)[]} differences
 */
export function rulesNotice(game, differences) {
  const { files, clauses } = game.rule_changes;
  if (!game.rules_changed) return null;
  if (clauses.length === 0) {
    return notice("The rule book has been edited, so the rules below may not be those in force.");
  }
  return html(
    "details",
    { id: "changed-rules", class: "notice" },
    html(
      "summary",
      {},
      html("strong", {}, `Rules changed by ${ruleFiles(game)}. `),
      differences.filter(Boolean).join(" "),
    ),
    html(
      "pre",
      {},
      files.map(({ about }) => about && `% ${about}\n`),
      clauses.map(({ clause }) => clause),
    ),
  );
}

/**
 * The card that the Rules button leads to. The rules are numbered, since refusals cite them.
 * @param {Ruled} game
 * @param {Child[]} rules
 * @param {Child[]} after
 */
export function rulesCard(game, rules, ...after) {
  const comments = game.rule_changes.files.filter(({ about }) => about);
  return html(
    "section",
    { id: "rules", class: "card" },
    html("h2", {}, "The rules"),
    html(
      "ol",
      { class: "rules" },
      rules.map((rule) => rule && html("li", {}, rule)),
    ),
    comments.map(({ name, about }) => aside(`${name} says: ${about}`)),
    after,
  );
}
