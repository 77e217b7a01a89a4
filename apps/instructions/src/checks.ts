import { type Check, defineCheck, notApplicable, plural, readableFiles } from "@audit/core";
import { damageRules, gatherLinks, linkRules, staleClaimRules, staleFacts, tally } from "@audit/evidence";
import { markRulesAhead, scopeOf } from "./globs.ts";
import { addFates, joinRepeats } from "./imports.ts";
import type { Instructions } from "./instructions.ts";
import { disabledImport } from "./rules/disabled-import.ts";
import { ignoredScopeKey } from "./rules/ignored-scope-key.ts";
import { importTooDeep } from "./rules/import-too-deep.ts";
import { missingImport } from "./rules/missing-import.ts";
import { unmatchedGlob } from "./rules/unmatched-glob.ts";

const claims = defineCheck({
  id: "stale-claims",
  title: "Claims about code",
  async gather(instructions: Instructions) {
    const { claims: judged, unchecked } = await instructions.verify();
    return judged.length + unchecked.length > 0 ? staleFacts(judged) : notApplicable("no claims about code");
  },
  rules: staleClaimRules,
  conclude({ target }) {
    const { summary, metrics } = tally(target.verification?.claims ?? []);
    return {
      summary: [summary, ...(target.verification?.notes ?? [])].join(". "),
      metrics,
      unchecked: target.verification?.unchecked,
    };
  },
});

const imports = defineCheck({
  id: "imports",
  title: "Imports",
  async gather({ imports: found, path, options }: Instructions) {
    await addFates(found, path, options.workspace);
    return found.length > 0 ? joinRepeats(found) : notApplicable("no @imports");
  },
  rules: [missingImport, disabledImport, importTooDeep],
  conclude: ({ inputs }) => ({
    summary: `${plural(inputs.filter(({ status }) => status === "found").length, "file")} imported`,
  }),
});

const scopes = defineCheck({
  id: "rule-scopes",
  title: "Rule scopes",
  gather({ files, options }: Instructions) {
    const rules = files.flatMap((file) => scopeOf(file, options.workspace) ?? []);
    return rules.length > 0 ? markRulesAhead(rules) : notApplicable("no rule files with frontmatter");
  },
  rules: [unmatchedGlob, ignoredScopeKey],
  conclude: ({ inputs }) => ({
    summary: `${plural(inputs.flatMap(({ globs }) => globs).length, "glob")} in ${plural(inputs.length, "rule file")}`,
  }),
});

const links = defineCheck({
  id: "links",
  title: "Links",
  async gather({ linking, imports: found, options }: Instructions) {
    // A file that is imported as well as linked is one thing to mend.
    const lost = new Set(
      found.flatMap(({ status, document, target }) => (status === "missing" ? `${document.path}\0${target}` : [])),
    );
    const linked = (await gatherLinks(linking, options.workspace)).map((page) => ({
      ...page,
      pointers: page.pointers.filter(
        ({ target }) =>
          !(
            target.status === "missing" &&
            target.fate &&
            !target.fate.path &&
            lost.has(`${page.document.path}\0${target.path}`)
          ),
      ),
    }));
    return linked.some(({ pointers }) => pointers.length > 0) ? linked : notApplicable("no links to local files");
  },
  rules: linkRules.filter(({ id }) => id === "missing-link-target" || id === "dead-anchor"),
  conclude: ({ inputs }) => ({ summary: plural(inputs.flatMap(({ pointers }) => pointers).length, "link") }),
});

const markdown = defineCheck({
  id: "markdown",
  title: "Markdown damage",
  gather({ files }: Instructions) {
    // Skills, agents and commands are here only for their claims.
    const documents = files.flatMap(({ kind, document }) => (kind === "helper" ? [] : document));
    return documents.length > 0 ? documents : notApplicable("no instruction files");
  },
  rules: damageRules,
  conclude: ({ inputs }) => ({ summary: plural(inputs.length, "file") }),
});

export const instructionChecks: readonly Check<Instructions>[] = [
  claims,
  imports,
  scopes,
  links,
  markdown,
  readableFiles<Instructions>(),
];
