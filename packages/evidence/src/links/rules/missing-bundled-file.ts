import { cached, defineRule, paths, type Span } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { headingOver, isAfterChangeOfFolder, isNotARealPointer, settingOf, wordsAround } from "../context.ts";
import { isForCopying, isInGuide, isMarkedAsCopy, isRecord } from "../copies.ts";
import type { LinkedDocument } from "../gather.ts";
import { isMissing, type MissingPointer, observeMissing } from "./missing.ts";

/** Projects have `scripts/` and `assets/` of their own, but Markdown in these folders is a skill's. */
const SURELY_BUNDLED = /^(?:\.\/)?(?:references?|resources|protocols)\/.*\.md$|(?:^|\/)shared\/[^/]+\.md$/;
const INVENTORY =
  /\b(?:resources|bundled|reference files|supporting files|included|helper scripts|available scripts)\b/i;
const ELSEWHERE = /\b(?:skill|plugin|repo(?:sitory)?|project|package|sdk|upstream)(?:'s)?\b|スキルの|技能的|스킬의/i;
/** A bare name right before the path, at the start of an item: "pdf-tools `references/forms.md`". */
const AFTER_A_NAME = /^[a-z\d]+(?:-[a-z\d]+)+ `$/;
/** An item about another skill, with its files in brackets. */
const OF_A_NAMED_ITEM = /^`[a-z\d]+(?:-[a-z\d]+)+`[^`]*\((?:`[^`]*`,\s+)*`$/;
const OWNED_BY_ANOTHER =
  /(?:`[\w:/-]+`(?:['’]s?| →)|(?<!\bskill)(?<=\w)['’]s|\band its)\s+(?:`[^`]*`,?\s+(?:and |or )?)*`$/;
const TEMPLATES = /^(?:\.\/)?(?:assets|templates)\//;
const DATA = /\.(?:jsonl?|ya?ml|toml|txt|csv|env|db|log)$/;
const GUARDED = /2> ?\/dev\/null|(?:\[|\btest) (?:! )?-[efrs] /;
/** A command that is not a script's, and works on the folders of a code base. */
const ON_A_PROJECT = /^(?!.*scripts\/)(?!#).* (?:src|tests?)\/(?:\s|$)/m;
const OPENS_ITEM = /^[^\w\u00c0-\u1fff\u3040-\ud7af]*(?:[\w -]{1,40}\W{0,2}:\W*)?$/;
const SHARED = /\/_?(?:shared|common)\//;
/** What follows a file in an inventory: a word on what it is for. */
const DESCRIBED = /^\W*\w/;
const OPENS_CELL = /\|\W*$/;
const TO_READ = /\b(?:see|read|open|load|consult|follow|refer to|(?:described|defined|documented|details?) in)\W+$/i;
const SENDS =
  /\b(?:see|read|open|load|consult|follow|refer|check|review|use|using|apply|per|from|details?|(?:is|are|described|defined|documented|listed|lives?) (?:in|at))\b|(?:[(:→—]|->)\W*$|[\u0400-\u04ff\u3040-\ud7af]/i;
const FOR_MORE = /^\W+(?:for|has|holds|lists|contains|covers|explains|describes|defines)\b/i;
const VARIABLE = /\$?\{?\w+\}?"?\/$/;
/** A sample of how to write a path, with its mark. */
const JUDGED = /^[^\r\n]{0,120}[✅❌]\s*$|^`? *\| *(?:yes|no)\b/i;
/** A skill's own hooks are in its frontmatter, so one in JSON is the reader's. */
const IN_HOOK_SAMPLE = /"command": *"[^`]*$/;
/** A sentence that a command hands to another model is about the user's files. */
const IN_A_PROMPT = /\b(?:codex|gemini|claude|llm|aider)\b[^"]* "[A-Z][a-z]+ [^"$]*$/;
const HAS_A_FALLBACK = /^\W{1,4}If (?:it|that|the file|this file) (?:does(?: not|n't) exist|is (?:missing|absent))/;
const TITLES_A_LISTING = /^# $/;
/** The script is what a line runs, and not something that it hands to a program. */
const RUNS =
  /(?:^|[;&|(])[^\w#]*$|\b(?:python[\d.]*|node|(?:ba|z)?sh|tsx|bun|deno|ruby|perl|pwsh|source|run|cat|cp)(?: -\S+)* \W*$/;
const ORDERED =
  /\b(?:run|execute|call|invoke|use|using|via|see|read|open|load|consult|copy|from|python3?|node|(?:ba)?sh|tsx|bun)(?: the(?: \w+){0,2})?\W+$/i;

const skill =
  "---\ndescription: Drafts the changelogs.\n---\n\nRun `${CLAUDE_SKILL_DIR}/scripts/notes.py` with Python.\n";

export const missingBundledFile = defineRule<LinkedDocument>({
  id: "missing-bundled-file",
  aliases: ["S1"],
  severity: "high",
  confidence: "certain",
  why: "The skill tells an agent to read or run a file that it does not ship.",
  offWhen: "The files are made at install time, or belong to the project that the skill is used in.",
  example: {
    bad: [{ ".claude/skills/notes/SKILL.md": skill }],
    good: [{ ".claude/skills/notes/SKILL.md": skill, ".claude/skills/notes/scripts/notes.py": "print()\n" }],
  },

  *check(input) {
    const { document, pointers, bundle } = input;
    const missing = pointers.filter(isMissing);
    if (missing.length === 0 || isMarkedAsCopy(input) || isRecord(input)) return;
    const linked = new Set(missing.filter(({ kind }) => kind !== "bundled").map(({ target }) => target.path));
    const mentions = missing.filter(({ kind, target }) => kind === "bundled" && !linked.has(target.path));
    const isMain = bundle === undefined || /^(?:SKILL|README)\.md$/i.test(paths.display(bundle, document.path));
    // A file that the text anywhere speaks of making is an output, whatever else is said about it.
    const made = mentions.filter(
      ({ span, target }) => !target.fate && isNotARealPointer(document, span, { onlyMaking: true }),
    );
    const isGuide = mentions.length > 0 && (isForCopying(input) || isInGuide(input));
    const known: Known = { projectBlocks: new Map(), shortFolders: new Map() };
    const proven = mentions.filter(
      (pointer) =>
        (pointer.target.fate || !isGuide) &&
        !made.some(({ target }) => target.path === pointer.target.path) &&
        isProven(document, pointer, isMain, known),
    );
    const repeats = mentions.filter(
      (pointer) => !proven.includes(pointer) && proven.some(({ target }) => target.path === pointer.target.path),
    );
    yield* observeMissing(
      document,
      [...proven, ...repeats.filter(({ span }) => !isNotARealPointer(document, span))],
      "Bundled file",
      (pointer) => isOnlyListed(document, pointer),
    );
  },
});

/** Answers that cost a pass over a block or the whole text, and are the same for many of a document's pointers. */
interface Known {
  projectBlocks: Map<Span, boolean>;
  shortFolders: Map<string, boolean>;
}

function isProven(
  document: MarkdownDocument,
  { span, path, variable, target }: MissingPointer,
  isMain: boolean,
  { projectBlocks, shortFolders }: Known,
): boolean {
  const setting = settingOf(document, span);
  if (setting === "other" || setting === "code" || isNotARealPointer(document, span)) return false;
  if (setting === "shell" && IN_A_PROMPT.test(wordsAround(document, span).before)) return false;
  // An installer may put what the skills share into each of them.
  if (target.elsewhere && !target.namesake && (!target.fate || SHARED.test(target.fate.path ?? ""))) return false;
  if (target.fate || target.otherCase) return true;
  const block = document.blockAt(span.start) ?? span;
  // Data that a command tests for, or reads with its errors silenced, is made later or may be absent.
  if (setting === "shell" && DATA.test(path) && GUARDED.test(document.slice(block))) return false;
  const { before, after } = wordsAround(document, span);
  if (
    IN_HOOK_SAMPLE.test(before) ||
    (setting === "shell" && TITLES_A_LISTING.test(before.replace(VARIABLE, "")) && after.trim() === "")
  )
    return false;
  // A reference page names files for many reasons, so it has to send the reader to one.
  if (!isMain && !TO_READ.test(before.replace(VARIABLE, ""))) return false;
  if (variable) return paths.extname(path) !== "" && !path.startsWith("../") && (isMain || setting !== "shell");
  if (setting === "shell" && isAfterChangeOfFolder(document, span)) return false;
  if (setting === "shell" && cached(projectBlocks, block, () => ON_A_PROJECT.test(document.slice(block)))) return false;
  if (
    !target.hasFolder &&
    cached(shortFolders, paths.dirname(path), (folder) => isWrittenInFull(folder, document.text))
  )
    return false;
  // The skill ships the file as a template, so this path is where its copy goes.
  if (target.namesake && TEMPLATES.test(paths.relative(target.base, target.namesake)) && !TEMPLATES.test(path))
    return false;
  if (setting === "prose" && !TO_READ.test(before)) return false;
  if (JUDGED.test(after) || HAS_A_FALLBACK.test(document.text.slice(span.end, span.end + 60))) return false;

  // An indented path alone on its line is a branch of a sketched tree, and starts from the branch above it.
  if (setting === "shell" && /^[ \t│├└─]+$/.test(before) && /^\s*(?:#|$)/.test(after)) return false;
  // With a line number, it is a sample of what some tool reports.
  if (setting === "shell" && /^:\d/.test(after)) return false;
  if ([OWNED_BY_ANOTHER, AFTER_A_NAME, OF_A_NAMED_ITEM].some((owner) => owner.test(before))) return false;
  if (ELSEWHERE.test(`${before} ${after.slice(0, 60)}`.replace(/\bthis skill(?:'s)?|`[^`]*`/gi, ""))) return false;
  if (SURELY_BUNDLED.test(path)) {
    const isSentTo = [OPENS_ITEM, OPENS_CELL, SENDS].some((lead) => lead.test(before)) || FOR_MORE.test(after);
    return isSentTo && setting !== "shell" && ((isMain && !path.startsWith("shared/")) || target.hasFolder);
  }
  if (setting === "code span" && INVENTORY.test(headingOver(document, span, 1))) return isMain;
  // A file that is named in passing is as likely one of the user's project.
  const isListed = OPENS_CELL.test(before) || (OPENS_ITEM.test(before) && DESCRIBED.test(after));
  const isPointedAt = setting === "shell" ? RUNS.test(before) : isListed || ORDERED.test(before);
  return isMain && isPointedAt && (target.hasFolder || target.namesake !== undefined);
}

/** Whether the text also writes the folder under one of the project's. */
function isWrittenInFull(folder: string, text: string): boolean {
  const nested = `/${folder}/`;
  for (let at = text.indexOf(nested); at >= 0; at = text.indexOf(nested, at + 1))
    if (/(?:^|[\s`])[\w-]+$/.test(text.slice(Math.max(0, at - 60), at))) return true;
  return false;
}

/** A script or an asset that is listed, and not run or read, is as often one that the skill puts into a project. */
function isOnlyListed(document: MarkdownDocument, { span, path, variable, target }: MissingPointer): boolean {
  if (variable || target.fate || target.otherCase || SURELY_BUNDLED.test(path)) return false;
  return settingOf(document, span) !== "shell" && !ORDERED.test(wordsAround(document, span).before);
}
