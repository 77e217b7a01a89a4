// A name says what it holds in its last word: `DB_PASSWORD` holds a password, and `PASSWORD_FILE` a path.
const SECRET_WORD = /(?:passw(?:or)?d|passphrase|passcode|secret|token|credentials?|^authorization)$/;
const SECRET_KEY =
  /(?:api|app|access|account|admin|auth|client|deploy|encryption|hmac|jwt|licen[cs]e|master|private|role|secret|service|session|shared|signing|subscription|webhook)_?key$/;
// Alone, these are a verb and the working directory.
const SHORT_FOR_PASSWORD = /_(?:pass|pwd|pw)$|^(?:ssh|require)pass$/;
/** Endings that say which one of several, or in what form, and not what it is. */
const VARIANT = /(?:_(?:\d+|v|prod|production|dev|test|staging|live|local|old|new|value|base|b|hex|hash))+$/;
const COUNT_OR_SWITCH = /^(?:max|min|num|is|has|no)_|_per_/;
export const LONGEST_NAME = 100;

/** Whether a variable, key, flag or header holds a credential, going by its name in any case style. */
export function isSecretName(name: string): boolean {
  const words = name.slice(-LONGEST_NAME).match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [];
  const plain = words.join("_").toLowerCase().replace(VARIANT, "");
  if (COUNT_OR_SWITCH.test(plain)) return false;
  return SECRET_WORD.test(plain) || SECRET_KEY.test(plain) || SHORT_FOR_PASSWORD.test(plain);
}
