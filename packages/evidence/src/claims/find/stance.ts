// Whether a sentence says that a thing is so now. A cue counts only when it is bound to the thing it stands beside.
import type { Span } from "@audit/core";
import type { Stance, Statement } from "../claim.ts";

/** How far a cue can be from its subject. It also keeps every pattern here off long lines. */
const REACH = 200;

/** More subjects of the same cue: `§, § and `. */
const LIST_BEFORE = "(?:§[ ,/+&]{0,4}(?:(?:and|or|nor) )?)*$";
const LIST_AFTER = "^(?:[ ,/+&]{0,4}(?:(?:and|or) )?§)*";
/** A few words that do not start another clause or point at another object. */
const FILLER = String.raw`(?:(?!(?:to|by|with|into|in|at|via|use|see|and|but|now|is|are|for|when|if|edit|editing|touch|modify|change|forget|skip)\b)[\w'-]+ ){0,3}`;

const GONE = "removed|deleted|dropped|retired|gone";
const CHANGED = `${GONE}|renamed|moved|replaced|superseded|merged into|folded into|split into|inlined|deprecated|obsolete|abandoned|reverted`;
const AUXILIARY = "(?:(?:was|were|is|are|has|have|had|been|got|now|later|since|both|all|also|then|already|entirely) )";
const NOUN =
  "(?:(?:file|folder|directory|module|script|function|class|helper|target|flag|variable|service|component|package)s? )?";

const FOREIGN_REMOVAL =
  /删除|已删|移除|废弃|过时|不再|不存在|退役|改名|取代|并入|[(（]旧[)）]|削除|廃止|삭제|제거|удал[её]н|удалил|gelöscht|entfernt|supprimé|eliminad[oa]|removid[oa]|borrad[oa]|rimoss[oa]|verwijderd|usunię/i;

/** Any word of change, wherever it stands in the sentence. */
export const SPEAKS_OF_CHANGE = new RegExp(
  String.raw`\b(?:${CHANGED}|was|were|formerly|previously|originally|old|legacy|no longer|used to|migrated|instead|stale|outdated|not exist)\b|→|->|${FOREIGN_REMOVAL.source}`,
  "i",
);

const before = (cue: string, filler = FILLER): RegExp => new RegExp(`(?:${cue}):? ${filler}${LIST_BEFORE}`);
const after = (cue: string): RegExp => new RegExp(`${LIST_AFTER}${cue}`);

/** They are tried on lower-case text, since patterns of this size that ignore case are slow to compile. */
const CUES: [Stance, "before" | "after", RegExp][] = [
  [
    "planned",
    "after",
    after(
      String.raw` ?${NOUN}(?:\((?:new|planned|proposed|todo|to be \w+)\b|(?:will|should|could|can|must|needs to|is to) be (?:created|added|${CHANGED})|is planned)`,
    ),
  ],
  [
    "removed",
    "before",
    before(String.raw`(?<!\b(?:not|never|be|being|if|when) )\b(?:removed|deleted)`, "(?:the )?(?:old )?"),
  ],
  [
    "removed",
    "after",
    after(
      String.raw` ${NOUN}(?:${AUXILIARY}+(?:${GONE})(?! (?:from|when|if|after|on (?:each|every)|by the|at)\b)|no longer exists?)\b`,
    ),
  ],
  [
    "history",
    "before",
    before(
      String.raw`\b(?:${CHANGED}|replaces|replacing|supersedes|killed|got rid of|flagged|(?:reported|discovered|observed)(?: \w+)? in|used to (?:be|live|use|have)(?: in| at)?)`,
    ),
  ],
  [
    "history",
    "before",
    before(
      String.raw`\b(?:formerly|previously|originally|was|were)(?: (?:[a-z]+ed|kept))?(?: (?:in|at|under))?|\bhad|\b(?:lived|sat) (?:in|at|under)|\b(?:old|former|previous|original|legacy|dead|ex)|\b(?:verified|tested|measured) (?:against|on)`,
      "(?:the )?",
    ),
  ],
  [
    "history",
    "before",
    before(
      String.raw`\b(?:moved|renamed|migrated|promoted|extracted|ported|split|copied|switched|upgraded|bumped|lifted|taken|forked)(?: [\w§]+){0,3} (?:from|out of)`,
    ),
  ],
  [
    "history",
    "after",
    after(
      String.raw`(?: [\w-]+)? ?[—–:(|-]{0,2} ?${AUXILIARY}*(?:${CHANGED}|no longer|used to|became|dead code)\b(?! (?:rows|records|items|users|files|entries)\b)`,
    ),
  ],
  ["negated", "after", /^ ?\| ?(?:does(?: not|n't) exist|no such)\b/],
  ["history", "after", /^ ?(?:→|->|=>) ?§ ?(?:[.,;()]|$)/],
  ["history", "after", new RegExp(String.raw`^ [—–-] (?:[\w-]+ ){1,4}(?:${GONE}) ?(?:[.(]|$)`)],
  [
    "negated",
    "before",
    before(
      String.raw`\b(?:not|no|never|nor|neither|without(?! [a-z]+ing )|instead of|rather than|avoid|unlike)`,
      "(?:[a-z]+ing )?(?:(?:an?|the|any|in|via|from|more|separate) )?",
    ),
  ],
  [
    "negated",
    "before",
    before(
      String.raw`(?:\bnot|n't|\bnever|\bno longer|\bstop(?:ped)?) (?:us(?:e|es|ed|ing)|call|run|import|create|add|have|has|need|reintroduce|recreate|restore|look for)(?: via)?`,
    ),
  ],
  [
    "negated",
    "after",
    after(
      ` ?[—–:(-]{0,2} ?${NOUN}(?:(?:does|do|did|is|are|was)(?: not|n't) (?:yet )?(?:exist|used|present|there|created)|never existed|is (?:missing|absent))`,
    ),
  ],
  [
    "planned",
    "before",
    before(
      String.raw`\b(?:(?:will|could|would|might|plans? to|going to|(?:should|need to)(?! (?:be|live|go|use) )) (?:be|live|go|add|create|write|move|become|use|upgrade|extract|introduce)(?: [\w§]+){0,2}(?: (?:in|at|to|into|under))?|todo|planned|proposed|propose|consider(?: \w+ing)?)|(?:^|: )(?:create|delete|remove|rename)`,
    ),
  ],
  ["example", "before", new RegExp(String.raw`\b(?:kebab|snake|camel|pascal)[-_ ]?case \(${LIST_BEFORE}`)],
  [
    "planned",
    "before",
    /\b(?:create|write|save) (?:an? |the )?(?:[\w,]+ ){0,3}(?:report|summary|log|backup)s? (?:in|to|under) (?:the )?$/,
  ],
  [
    "planned",
    "before",
    /^add $|(?:^|: )write(?: \w+){0,2} to $|(?:^|: )(?:document|save|record)(?: \w+){0,2} (?:in|to) $/,
  ],
  [
    "example",
    "before",
    before(
      String.raw`\b(?:e\.g\.,?|for (?:example|instance),?|such as|examples?(?: \w+)?|naming conventions?|(?<=\()(?:usually|typically)|like|say,|suppose|imagine)|^\W{0,3}(?:bad|wrong|incorrect)|❌`,
    ),
  ],
];

/** The text allows for its absence. */
const OPTIONAL =
  /^ ?\(?(?:if|when|where) (?:it |one )?(?:exists|present|available)\b|^[^.;]{0,40}\(if (?:present|available)\)|^ \(optional\)/i;
const IN_OTHER_REPOSITORY = /^\W{0,4}in the (?:[\w-]+ ){1,3}repo(?:sitory)?:/i;
const IN_SAMPLE_SENTENCE = /\b(?:e\.g\.|example|like)[,:]? (?:["“][^"”]*["”] ?(?:[/,]|or) ?)*["“][^"”]*$/i;
const DATED_ROW = /\| ?\d{4}-\d\d-\d\d ?\|/;
const LOG_ENTRY = /^\W{0,4}\d{4}-\d\d-\d\d\W{1,6}[a-z]+ed\b/i;
/** In a code block, this is a line of a sample commit message or report. */
const REPORT_OF_WORK = /^\s{0,8}(?:[-*] |[✓✅] ?)?(?:Updated|Added|Created|Modified|Changed|Fixed|Removed|Deleted):? /;
const REMOVAL_AT_THE_END = new RegExp(String.raw`\b(?:${GONE})(?: \w+ly| for good)?:? ?$`, "i");
const LABEL_OF_THE_PAST = new RegExp(
  String.raw`^\W{0,4}(?:[\w -]{0,30} )?(?:${GONE}|history|historical|before|was|previously|(?<![a-z] )found in)(?: \([^()]*\))?:`,
  "i",
);

/** Markup dropped, and every code span or path as one `§`. */
function simplify(text: string): string {
  return text
    .replace(/[*_]{1,3}(?!\w)|(?<!\w)[*_]{1,3}/g, "")
    .replace(/§+|(?<![\w./-])[\w.-]+\/[\w./-]*\.\w+/g, "§")
    .replace(/\s+/g, " ");
}

/** The words on each side of a span, within its statement. */
export function surroundingsOf({ prose, start }: Statement, span: Span): { before: string; after: string } {
  let [from, to] = [span.start - start, span.end - start];
  for (const limit = from - REACH; from > limit && prose[from - 1] === "§"; ) from--;
  for (const limit = to + REACH; to < limit && prose[to] === "§"; ) to++;
  return {
    before: simplify(prose.slice(Math.max(0, from - REACH), from)).trimStart(),
    after: simplify(prose.slice(to, to + REACH)),
  };
}

function boundCue(sides: { before: string; after: string }): Stance | undefined {
  const lower = { before: sides.before.toLowerCase(), after: sides.after.toLowerCase() };
  const stance = CUES.find(([, side, cue]) => cue.test(lower[side]))?.[0];
  // "Removed `x` from the header" leaves `x` in the world.
  return stance === "removed" && /^[^.;]{0,20}\bfrom\b/.test(sides.after) ? "history" : stance;
}

const withoutAsides = (text: string): string => text.replace(/ ?\([^()]*\)/g, "");

/** How a statement speaks of one of its spans. */
export function stanceOf(statement: Statement, span: Span): Stance {
  if (statement.form === "command") {
    if (REPORT_OF_WORK.test(statement.prose)) return "example";
    return /#.*\b(?:removed|deprecated|old|wrong|bad|don't|never)\b/i.test(statement.prose.slice(-REACH))
      ? "history"
      : statement.setting;
  }
  const sides = surroundingsOf(statement, span);
  const bare = { before: withoutAsides(sides.before), after: withoutAsides(sides.after) };
  const stance = boundCue(sides) ?? boundCue(bare);
  if (stance) return stance;
  if (statement.setting !== "asserted") return statement.setting;
  if (
    OPTIONAL.test(sides.after) ||
    IN_OTHER_REPOSITORY.test(sides.before) ||
    IN_SAMPLE_SENTENCE.test(sides.before) ||
    (/\b(?:if|whether) $/i.test(sides.before) && /^ (?:exists|is present)/.test(sides.after))
  )
    return "example";
  if (
    isStruckThrough(statement, span) ||
    isAnecdote(statement) ||
    LOG_ENTRY.test(statement.prose) ||
    (statement.form === "row" && DATED_ROW.test(statement.prose)) ||
    LABEL_OF_THE_PAST.test(sides.before)
  )
    return "history";

  // What is said of a thing holds for the names in the brackets after it.
  const [opening, closing] = [bare.before.lastIndexOf("("), bare.after.indexOf(")")];
  if (opening >= 0) {
    if (/^\((?:e\.g\.|for example|for instance)/i.test(bare.before.slice(opening))) return "example";
    const outer = { before: bare.before.slice(0, opening), after: closing < 0 ? "" : bare.after.slice(closing + 1) };
    const inherited = REMOVAL_AT_THE_END.test(outer.before) ? "history" : boundCue(outer);
    if (inherited) return inherited === "removed" ? "history" : inherited;
  }

  // Word order differs too much between languages to bind their cues any closer than the clause.
  const clause = `${sides.before.split(/[;；。]/).at(-1)} ${sides.after.split(/[;；。]/, 1)[0]}`;
  return FOREIGN_REMOVAL.test(clause) ? "history" : "asserted";
}

/** A memory's "Why" in the past tense tells how its rule came about. */
function isAnecdote({ document, block, prose }: Statement): boolean {
  const isWhy = block !== undefined && /^\*\*Why\b/.test(document.text.slice(block.start, block.start + 8));
  return (
    isWhy &&
    !prose.startsWith("**How") &&
    /\b(?:was|were|had|did|discovered|found|failed|broke|caused|happened|noticed)\b/i.test(prose)
  );
}

function isStruckThrough({ document, block }: Statement, span: Span): boolean {
  if (!block) return false;
  const lead = document.text.slice(Math.max(block.start, span.start - 10 * REACH), span.start);
  return lead.split("~~").length % 2 === 0;
}
