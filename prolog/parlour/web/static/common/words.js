// Numbers and lists in English.

/** @param {number} number */
export function grouped(number) {
  return number.toLocaleString("en");
}

/**
 * @param {number} count
 * @param {string} singular
 * @param {string} plural
 */
export function counted(count, singular, plural = `${singular}s`) {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/**
 * How far a game has come, with enough of it to know it by.
 * @param {string[]} moves
 * @param {string} singular
 * @param {string} [plural]
 */
export function playedWords(moves, singular, plural) {
  const told = moves.length > 3 ? [moves[0], "…", ...moves.slice(-2)] : moves;
  return counted(moves.length, singular, plural) + (told.length > 0 ? ` (${told.join(" ")})` : "");
}

/**
 * @param {number} chance
 * @param {number} digits
 */
export function percent(chance, digits = 1) {
  return `${(100 * chance).toFixed(digits)}%`;
}

/**
 * @param {number} number
 * @param {"auto" | "exceptZero"} signDisplay
 */
export function points(number, signDisplay = "auto") {
  const digits = Math.abs(number) < 1 ? { maximumSignificantDigits: 3 } : {};
  return number.toLocaleString("en", { signDisplay, ...digits });
}

/** @param {string} text the page's own, and never a name or a move, whose case matters */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

// The words with which the server's own sentences begin. Some of them could be names as well.
const OPENINGS = [
  /^(the|this|these|there|its?|cannot|every|not|write|with|for) /,
  /^(an?|no|one|two) (?!(is|has|takes|needs|gives|does|must|may|cannot|never) )/,
  /^(line|clue|row) \d/,
];

/**
 * A message of the server's, as a sentence. If it may begin with the name of a file, a player, a
 * setting or a predicate, or with a move, it stays as it is.
 * @param {string} message
 */
export function sentence(message) {
  return OPENINGS.some((opening) => opening.test(message)) ? capitalised(message) : message;
}

/**
 * @param {(string | number)[]} parts
 * @param {"conjunction" | "disjunction"} type with "and", or with "or"
 */
export function listed(parts, type = "conjunction") {
  return new Intl.ListFormat("en-GB", { type }).format(parts.map(String));
}
