import type { Place, Span } from "@audit/core";
import type { Block, MarkdownDocument } from "@audit/markdown";

/** How a text speaks of a thing. Only `asserted` says that it is so now; `removed` says outright that it is gone. */
export type Stance = "asserted" | "removed" | "history" | "negated" | "planned" | "example";

/** The smallest piece of a document that can be read, or removed, by itself: a sentence, a table row or a command. */
export interface Statement extends Span {
  document: MarkdownDocument;
  form: "sentence" | "heading" | "row" | "description" | "command";
  block: Block | undefined;
  /** Its text at the same length, with code spans as runs of `§` and link targets blanked. */
  prose: string;
  codeSpans: (Span & { value: string })[];
  /** What a banner, heading or lead-in above it says of everything below. */
  setting: Stance;
}

export type ScriptRunner = "package" | "make" | "just" | "python" | "cargo";
export type ForgeState = "open" | "merged" | "closed";

export type ClaimDetail =
  /** `inTree`: one name in a drawing of folders, which `path` spells out from the drawing's `top`. */
  | { kind: "path"; path: string; inTree?: { top: string } }
  | { kind: "line"; path: string; first: number; last: number; digits: Span }
  | { kind: "symbol"; names: string[] }
  | { kind: "constant"; name: string; value: string; digits: Span }
  /** `scope`: the folder or package that the command is run in. */
  | { kind: "script"; runner: ScriptRunner; name: string; scope?: string | undefined }
  /** `names`: the spellings that a manifest might use. */
  | { kind: "version"; names: string[]; version: string; digits: Span }
  | { kind: "count"; unit: "lines" | "files"; of: string; count: number; isRounded: boolean; digits: Span }
  | { kind: "commit"; id: string }
  | { kind: "branch"; name: string; isCalledUnmerged: boolean }
  /** A pull request or an issue. `repository` is `owner/name`, where the text gives it. */
  | { kind: "pull-request"; number: number; repository?: string | undefined; state: ForgeState | undefined }
  | { kind: "absence"; of: "path" | "symbol" | "script" | "topic"; name: string }
  | { kind: "ticket" }
  | { kind: "metric" };

/** What a finder sees. A tentative mention may be ordinary words, and counts only once the repository knows it. */
export type Mention = ClaimDetail & Span & { isTentative?: boolean };

/** One thing that a text says about code. */
export type Claim = ClaimDetail & {
  at: Place;
  /** As written. */
  subject: string;
  statement: Statement;
  stance: Stance;
  isTentative: boolean;
};

export type ClaimOf<Kind extends Claim["kind"]> = Extract<Claim, { kind: Kind }>;
