// An invented plugin whose defects have safe fixes, for tests of what happens between audits.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { audit } from "../../apps/suite/src/index.ts";
import { git, tempFolder, tempRepository } from "./files.ts";
import { scriptedPrompter } from "./prompter.ts";

/** With the default `key`, it has one finding in the prompt dimension, which a rename fixes. */
export const agent = (name, key = "max_turns", body = "Check the cart.\n") =>
  `---\nname: ${name}\ndescription: Use when a change to the cart needs a second look before it is shipped.\n${key}: 20\n---\n\n${body}`;

export const PLUGIN = {
  ".claude-plugin/plugin.json": '{ "name": "shop", "version": "1.0.0", "description": "Shop tools" }\n',
  "agents/pricer.md": agent("pricer"),
};

export function pluginRepository(files = {}) {
  const folder = tempRepository([{ ...PLUGIN, ...files }]);
  git(folder, ["config", "user.name", "test"]);
  git(folder, ["config", "user.email", "test@example.com"]);
  return folder;
}

/** `audit plugin` through the API, which can be given answers. */
export function auditPlugin(cwd, { answers = undefined, ...options } = {}) {
  const home = tempFolder();
  return audit({
    ...{ workflow: "plugin", cwd, home, env: { PATH: process.env.PATH, HOME: home }, now: new Date("2026-12-25") },
    prompter: answers && scriptedPrompter(...answers),
    ...options,
  });
}

/** Records an audit on each of these days of December, and returns the last report. */
export async function recordOn(cwd, ...days) {
  const reports = [];
  for (const day of days)
    reports.push(await auditPlugin(cwd, { record: true, now: new Date(Date.UTC(2026, 11, day)) }));
  return reports.at(-1);
}

export const sectionOf = ({ audits }, title) =>
  audits.flatMap(({ sections }) => sections).find((section) => section.title.startsWith(title));

/** The newest run folder, from the project. */
export const lastRunFolder = (cwd, reports = ".audit/self-audit") =>
  join(reports, readdirSync(join(cwd, reports)).sort().at(-1));
