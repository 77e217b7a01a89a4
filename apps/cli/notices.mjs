// The licences of bundled packages ask that their notices travel with the code.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice|third-?party-?notices)(?![a-z])(?!.*\.[cm]?js$)/i;

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").replaceAll("\r\n", "\n").trim());
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);

  const holder = author?.name ?? author;
  const declared = `Its package.json declares this licence${holder ? `, and names ${holder} as its author` : ""}.`;
  return `${name} ${version} (${license ?? "see below"})\n\n${texts.join("\n\n") || declared}\n`;
}

/**
 * The notices of every package that has code in a bundle.
 * @param {string[]} files
 */
export function noticesFor(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const notices = new Set([...folders].map(noticeOf).sort());
  return ["This program includes code from the packages below.\n", ...notices].join(`\n${"-".repeat(80)}\n\n`);
}
