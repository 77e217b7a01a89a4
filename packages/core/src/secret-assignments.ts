// Values that are given to a secret's name, in code, configuration, a command line or a sentence.
import { isSecretName, LONGEST_NAME } from "./secret-names.ts";
import { isStandIn, matchAt, type Value, valueAt, wholeOf } from "./secret-values.ts";
import type { Span } from "./source-text.ts";

/** Every secret's name holds one of these, so most texts cost one search. */
const NAME_END = /(?:pass|pw|secret|token|credential|key|authorization)[\w-]{0,40}/gi;
// A lookbehind reads from the end, once.
const NAME = /(?<=([a-z]+ key|[\w.-]+))/iy;
const IS_PASSWORD = /passw|passphrase/i;
const DECLARATION = /\b(?:const|let|var) \w+$/;

interface Form {
  /** What lies between the name and the value. */
  link: RegExp;
  /** What has to come before the name, with the name. */
  lead?: RegExp;
  needsQuotes?: boolean;
}

const COLON: Form = { link: /(?:\\?["'`]|\*\*)?\?? {0,3}:(?!:)(?:\*\*)?[ \t]{0,20}/y };

/** The first that fits is taken. */
const FORMS: Form[] = [
  { link: /:?[-=]/y, lead: /\$\{\w+$/ }, // ${NAME:-value}
  { link: /(?:\??: ?[\w&'<>[\].| ]{1,40}| string) = /y }, // name: Type = value
  { link: /["'\]]{0,2} ?[!=]==? ?/y, needsQuotes: true },
  { link: /(?:\\?["'`]\]?)?[ \t]{1,20}(?:=>|[:?]?=)[ \t]{0,20}|(?:\\?["'`]\]?)?(?:=>|[:?]?=)(?: (?=["']))?/y },
  COLON,
  { link: / /y, lead: /(?:(?<![\w-])--|\bENV )[\w-]+$/ }, // --name value
  { link: />/y, lead: /<[\w.-]+$/ }, // <name>value</name>
  { link: /["'], ?/y, lead: /\(["'][\w.-]+$/, needsQuotes: true }, // getenv("NAME", "value")
  { link: /`? is (?:now )?/y, lead: /`[\w.-]+$|password$/i, needsQuotes: true },
];
const ANY_LINK = new RegExp(FORMS.map(({ link }) => link.source).join("|"), "y");

const SCHEME =
  /(?:[f\\]?["'`])?(?:(?:Bearer|Basic|Token|Bot|ApiKey)(?: |(?![\w-]))|[A-Z][\w-]{1,20} (?=\S{0,20}[\d*]))/iy;
const TYPE_OR_KEYWORD =
  /^&?(?:str|string|text|number|int|bool|boolean|bytes|any|unknown|object|await|new|[A-Za-z]*(?:Str|String|Buffer))\??$/i;
const CALL_OR_LOOKUP = /^[A-Za-z_][\w.:?!]*[([<]|\benv[.:]/;
const MEMBER = /^[A-Za-z_]+(?:\??\.[A-Za-z_]+)+!?$/;
const MORE_WORDS = / [A-Za-z(`][^\r\n#]{0,199}/y;
const END_OF_ARGUMENT = /[,;)]| [|}]/y;

export function namedSecrets(text: string): Span[] {
  const spans: Span[] = [];
  NAME_END.lastIndex = 0;
  while (NAME_END.test(text)) {
    const end = NAME_END.lastIndex;
    const value = matchAt(ANY_LINK, text, end) && secretAfter(text, end);
    if (!value) continue;
    const span = wholeOf(value, text);
    spans.push(span);
    NAME_END.lastIndex = span.end;
  }
  return spans;
}

/** The secret that is given to the name which ends at an offset. */
function secretAfter(text: string, nameEnd: number): Span | undefined {
  const head = text.slice(Math.max(0, nameEnd - LONGEST_NAME), nameEnd);
  const name = matchAt(NAME, head, head.length)?.[1] ?? "";
  // Beside a user's name, even `pass` and `Pwd` can only mean one thing.
  if (!isSecretName(name) && !/(?:user|uid|login).*\b(?:pass|pwd|pw)$/i.test(head)) return undefined;
  const form = FORMS.find(({ link, lead }) => matchAt(link, text, nameEnd) && (lead?.test(head) ?? true));
  if (!form) return undefined;

  const linkEnd = form.link.lastIndex;
  const scheme = /authorization$/i.test(name) ? matchAt(SCHEME, text, linkEnd)?.[0] : undefined;
  const value = valueAt(text, linkEnd + (scheme?.length ?? 0));
  if (!value || isStandIn(value.text)) return undefined;
  if (value.isQuoted || scheme) return value;
  if (form.needsQuotes || value.text.startsWith("-")) return undefined;
  if (DECLARATION.test(head) || isCode(value, name, form, text)) return undefined;

  const more = form === COLON && /^[A-Za-z]+$/.test(value.text) && matchAt(MORE_WORDS, text, value.end)?.[0];
  if (!more) return value;
  // `token: what the server hands out` explains the name. Only a password is ever made of words.
  if (!IS_PASSWORD.test(name) || /[`*]/.test(text.charAt(nameEnd))) return undefined;
  const isYamlKey = /(?:^|\n)[ \t]*[\w.-]+$/.test(head);
  return isYamlKey ? { start: value.start, end: value.end + more.trimEnd().length } : value;
}

/** Whether an unquoted value is a type, an expression, a variable or a small number. */
function isCode({ text: word, end }: Value, name: string, form: Form, text: string): boolean {
  if (/^\d{1,3}$/.test(word)) return !IS_PASSWORD.test(name);
  // A shell has no expressions without a `$`.
  if (/^[A-Z\d_]+$/.test(name) && text.charAt(end - word.length - 1) === "=") return /^[\w.]+[([]|\benv\./.test(word);
  if (TYPE_OR_KEYWORD.test(word) || CALL_OR_LOOKUP.test(word)) return true;
  // `config.password` is a member, and `john.doe` a password.
  if (MEMBER.test(word)) return isSecretName(word);
  if (!/^[A-Za-z_]+$/.test(word)) return false;
  const isArgument = matchAt(END_OF_ARGUMENT, text, end) !== null;
  if (form === COLON && isArgument && /^[A-Z]/.test(word)) return true;
  return isSecretName(word) && (word === name || /_|[a-z][A-Z]/.test(word)) && (isArgument || form !== COLON);
}
