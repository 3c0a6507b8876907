// The form that starts a game under other settings. The address has those that are not as usual.
import { Refusal } from "../common/api.js";
import { field, form, row, submit, textInput } from "../common/controls.js";
import { errorSlot } from "../common/problems.js";
import { begin } from "../common/page.js";
import { capitalised } from "../common/words.js";

/** @typedef {{ name: string, value: string, usual: string }} Setting */

/** @param {Setting} setting */
function idOf({ name }) {
  return `set-${name}`;
}

/**
 * The server blames all the settings at once, but names the culprit where it can.
 * @param {Refusal} refusal
 * @param {Setting[]} changed
 */
function blamed({ message }, changed) {
  const named = changed.filter(
    ({ name }) => message.includes(`"${name}"`) || message.includes(`${name}=`),
  );
  const [only, other] = named.length > 0 ? named : changed;
  return new Refusal(message, only && !other ? idOf(only) : undefined);
}

/**
 * @param {{ settings: Setting[] }} state
 * @param {Address} kept the fields that a new game keeps, such as its seats
 */
export function settingsForm({ settings }, kept) {
  /** @type {FormAction} */
  async function start(values) {
    const typed = (/** @type {Setting} */ setting) => values[idOf(setting)] ?? setting.usual;
    const unusual = settings.filter((setting) => typed(setting) !== setting.usual);
    const set = unusual.map((setting) => `${setting.name}=${typed(setting)}`).join(",");
    await begin({ ...kept, set }).catch((error) => {
      const changed = settings.filter((setting) => typed(setting) !== setting.value);
      throw error.field === "set" ? blamed(error, changed) : error;
    });
  }
  const fields = settings.map((setting) => {
    const { name, value, usual } = setting;
    const size = Math.max(6, Math.min(value.length, 24));
    const input = textInput(idOf(setting), value, { size, placeholder: usual });
    return field(capitalised(name.replaceAll("_", " ")), input);
  });
  return (
    settings.length > 0 &&
    form(
      "settings",
      start,
      row(fields, submit("apply-settings", "Start with these", {})),
      errorSlot("settings"),
    )
  );
}
