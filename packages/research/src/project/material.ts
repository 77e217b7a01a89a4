// `source-material/`: what the project was handed. It is no evidence, but the plan has to account for it.
import { type InputError, ifReadable, paths } from "@audit/core";
import { MarkdownDocument } from "@audit/markdown";
import type { Workspace } from "@audit/repo";
import { type Material, type Source, sourceWithinLimits } from "@audit/trace";
import { isText } from "./locate.ts";
import { notText, passedOver, unreadOf } from "./unread.ts";

const RULED_OUT =
  /\b(?:out of scope|ruled out|excluded?|not (?:relevant|used|needed)|irrelevant|set aside|superseded)\b/i;

function isRuledOut(name: string, plan: MarkdownDocument): boolean {
  const names = (text: string): boolean =>
    text.split(/[\s`"'()[\],;:/*]+/).some((word) => word.replace(/\.$/, "") === name) ||
    (name.includes(" ") && text.includes(name));
  return (
    plan.text.split(/[\r\n]+/).some((line) => names(line) && RULED_OUT.test(line.replaceAll(name, ""))) ||
    plan.sections.some((section) => RULED_OUT.test(section.title) && names(plan.slice(section)))
  );
}

/** `undefined` when the research folder has no material beside it. */
export function readMaterial(folder: string, plan: MarkdownDocument, workspace: Workspace): Material | undefined {
  const path = paths.join(paths.dirname(folder), "source-material");
  if (workspace.kindOf(path) !== "folder") return undefined;
  const { files, problems } = workspace.walk(path);
  const wanted = files.filter((file) => !/\/\.[^/]*$/.test(file) && !isRuledOut(paths.basename(file), plan));
  const read = (file: string): Source =>
    sourceWithinLimits(new MarkdownDocument(file, workspace.readText(file)), "note");
  const failures: InputError[] = [...problems];
  const sources = wanted.filter(isText).flatMap((file) => ifReadable(() => read(file), failures) ?? []);
  const unread = [
    ...failures.map(unreadOf),
    ...wanted.filter((file) => !isText(file)).map(notText),
    ...passedOver(path, workspace).filter((one) => !isRuledOut(paths.basename(one.path), plan)),
  ];
  return { plan, sources, unread };
}
