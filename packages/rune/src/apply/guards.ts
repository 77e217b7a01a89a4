import { InputError, paths, type Replacement, type SourceText } from "@audit/core";
import { MarkdownDocument } from "@audit/markdown";
import type { Workspace } from "@audit/repo";

const RULE_WORDS = [/\bmust\b/gi, /\bmust not\b/gi, /\bnever\b/gi, /\balways\b/gi, /\bdo(?: not|n't)\b/gi];

/** Why an edit is off limits to a proposal, if it is. */
export function protectionOf(edit: Replacement, source: SourceText, workspace: Workspace): string | undefined {
  // By whole lines and word by word, since cutting a "not" or turning "never" into "always" removes a rule too.
  const [first, last] = [source.line(edit.line), source.line(edit.endLine)];
  const current = source.text.slice(first.start, Math.max(last.end, edit.end));
  const proposed = source.text.slice(first.start, edit.start) + edit.text + source.text.slice(edit.end, last.end);
  const count = (word: RegExp, text: string): number => text.match(word)?.length ?? 0;
  if (RULE_WORDS.some((word) => count(word, proposed) < count(word, current))) return "it would remove a rule";
  if (paths.extname(source.path) === ".md") {
    const isAnchored = new MarkdownDocument(source.path, source.text).sections.some(
      ({ title, start, end }) =>
        /^(?:RE-)?ANCHOR\b|TRUTHBINDING/.test(title) &&
        Math.max(edit.start, edit.end - 1) >= start &&
        edit.start <= end,
    );
    return isAnchored ? "it lies in an ANCHOR section" : undefined;
  }
  // An edit may reach across several handlers.
  const opened = Array.from(source.slice(edit).matchAll(/(?<!\$)\{/g), ({ index }) => edit.start + index);
  const isSecurity =
    paths.extname(source.path) === ".json"
      ? [edit.start, ...opened].some((start) => isSecurityHandler(start, source, workspace))
      : isSecurityScript(source);
  return isSecurity ? "it belongs to a security hook" : undefined;
}

/** Rune states each hook's class in the comment at its top. */
const isSecurityScript = ({ text }: SourceText): boolean =>
  /^(?:#|\/\/).{0,200}\bSECURITY\b/m.test(text.slice(0, 4000));

function isSecurityHandler(start: number, source: SourceText, workspace: Workspace): boolean {
  if (!/^(?:hooks|settings)\b/.test(paths.basename(source.path))) return false;
  // With variables blanked, the braces around the edit are those of its handler, or of its group and first handler.
  const text = source.text.replace(/\$\{\w{1,60}\}/g, (variable) => " ".repeat(variable.length));
  const handler = text.slice(text.lastIndexOf("{", start) + 1, text.indexOf("}", start));
  const top = paths.dirname(paths.dirname(source.path));
  const scripts = handler.match(/\/[\w./-]{1,300}\.\w{1,4}\b/g) ?? [];
  return (
    /security/i.test(handler) ||
    scripts.some((script) => {
      try {
        const read = workspace.readIfPresent(paths.join(top, script));
        return read !== undefined && isSecurityScript(read);
      } catch (error) {
        if (error instanceof InputError) return false;
        throw error;
      }
    })
  );
}
