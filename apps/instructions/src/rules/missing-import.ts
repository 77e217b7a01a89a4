import { code, defineRule, type Place, paths, replace } from "@audit/core";
import { DOCS } from "@audit/platform";
import { citeCommit } from "@audit/repo";
import { STARTS_LOADING, spell } from "../import-rules.ts";
import type { Import } from "../imports.ts";

/** `@types/node`, `@team` and `@example.com` are not meant as imports, and the loader passes over them too. */
const MEANT_AS_A_FILE = /^\.\.?\/|^[\w.][^<>{}$]*\.(?:md|mdc|markdown|txt|rst|json|ya?ml|toml)$/i;
const PLACEHOLDER =
  /path\/to\/|(?:^|\/)(?:file(?:name)?|foo|example|your-[\w-]+)\.\w+$|^[\w-]+\/(?:[\w-]+\/)?(?:package|tsconfig[\w.]*)\.json$/;

export const missingImport = defineRule<Import>({
  id: "missing-import",
  severity: "high",
  confidence: "certain",
  why: "The loader skips it without a word, so every session starts without those instructions.",
  offWhen: "The file is made at install time.",
  source: DOCS.memory,
  example: {
    bad: [{ "CLAUDE.md": "Follow @docs/steps.md here.\n" }],
    good: [{ "CLAUDE.md": "Follow @docs/steps.md here.\n", "docs/steps.md": "# Steps\n" }],
  },

  *check({ document, rules, start, written, status, spoiled, fate, fromTop, isNested, repeats = [] }) {
    if (status !== "missing" || spoiled || written.endsWith("/")) return;
    if (!fate && !(MEANT_AS_A_FILE.test(written) && !PLACEHOLDER.test(written))) return;

    const placeAt = (from: number): Place =>
      document.at({ start: from, end: from + written.replaceAll(" ", "\\ ").length });
    const [at, others] = [placeAt(start), repeats.map((repeat) => placeAt(repeat.start))];
    const meant = fromTop ?? fate?.path;
    const path = meant && paths.relative(paths.dirname(document.path), meant);
    const way = path && spell(path, rules);
    const commit = fate?.deletedIn ?? fate?.moves.at(-1)?.commit;
    // Text that touches the path would become part of it.
    const gapAfter = ({ end }: Place): string => (rules.ending.test(document.text[end] ?? " ") ? "" : " ");
    let what = fate?.deletedIn ? "was deleted" : "does not exist";
    if (path)
      what = fromTop ? "is not found: imports start from the importing file's folder" : `moved to ${code(way ?? path)}`;
    yield {
      at,
      subject: written,
      // A file that is to be copied into place imports what will lie beside it there.
      ...(isNested && !fate && !written.includes("/") && { confidence: "speculative" }),
      message: `The import ${code(`@${written}`)} ${what}`,
      help: way
        ? `Write ${code(`@${way}`)}.`
        : path
          ? `Rename the file: ${rules.host} cannot import a path with a space.`
          : "Add the file, or remove the import.",
      evidence: commit ? [citeCommit(commit)] : [],
      related: others.map((other) => ({ at: other })),
      fix: way
        ? {
            safety: "unsafe",
            warning: STARTS_LOADING,
            title: `Import ${way}`,
            edits: [at, ...others].map((place) => replace(place, way + gapAfter(place))),
          }
        : undefined,
    };
  },
});
