// Passwords that are known by their place in a command or an address.
import { isStandIn, valueAt, wholeOf } from "./secret-values.ts";
import type { Span } from "./source-text.ts";

const USER_AND_COLON = String.raw`[ =]?["']?[^\s:"']{0,64}:`;

/** Programs, and what comes before the password among their arguments. */
const COMMANDS: [programs: string, option: string][] = [
  ["curl", `(?:-[a-zA-Z]{0,4}[uU]|--user|--proxy-user)${USER_AND_COLON}`],
  ["mysql[a-z]{0,8}|mariadb(?:-[a-z]{1,8})?", "-p"],
  ["mongo(?:sh|dump|restore|export|import)?", "-p ?"],
  ["sshpass(?= -p)", "-p ?"],
  ["(?:docker|podman|buildah|skopeo|registry|oc|az|cf) login", "-p[ =]?"],
  ["(?:redis|valkey)-cli", "(?:-a|--pass) "],
  ["sqlcmd|bcp|mosquitto_[ps]ub|zip|unzip", "-P ?"],
  ["ldap(?:search|add|modify|delete|whoami)", "-w ?"],
  ["openssl", "-pass(?:in|out)? pass:"],
  ["keytool|jarsigner", "-(?:store|key)pass "],
];

const OTHER_ARGUMENTS = String.raw`(?: (?:(?! [|&;])[^\r\n\x60]){0,300}?)?? `;
const BEFORE_PASSWORD = [
  ...COMMANDS.map(([programs, option]) => new RegExp(`\\b(?:${programs})${OTHER_ARGUMENTS}${option}`, "g")),
  // A long curl command gives each option a line, and an excerpt is one line.
  new RegExp(String.raw`^[ \t]{1,20}(?:-u|--user)${USER_AND_COLON}`, "gm"),
];
const ANY_OPTION = /[ \t]-(?:[a-zA-Z]{0,4}[uUpPawsk]|-[up])/;
const PORTS_OR_OPTION = /^\d+:\d+$|^-/;

const IN_ADDRESS = /(?<=:\/\/[^\s:/@]{0,64}:)[^\s/"'`]{1,255}(?=@)|(?<=\w:)[^\s:/"'`]{1,64}(?=@(?:tcp|unix)\()/g;

export function passwordArguments(text: string): Span[] {
  const spans: Span[] = [];
  for (const pattern of ANY_OPTION.test(text) ? BEFORE_PASSWORD : []) {
    pattern.lastIndex = 0;
    while (pattern.test(text)) {
      const value = valueAt(text, pattern.lastIndex);
      if (!value || isStandIn(value.text) || PORTS_OR_OPTION.test(value.text)) continue;
      const span = wholeOf(value, text);
      spans.push(span);
      pattern.lastIndex = span.end;
    }
  }
  for (const { 0: password, index } of text.includes("@") ? text.matchAll(IN_ADDRESS) : []) {
    if (!isStandIn(password)) spans.push({ start: index, end: index + password.length });
  }
  return spans;
}
