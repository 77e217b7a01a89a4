// A path that leads nowhere from its own skill may have been written for another folder of the repository.
import { cached, groupBy, ifReadable, paths } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import type { Workspace } from "@audit/repo";
import type { LinkScope, Pointer } from "./pointers.ts";
import { WordFinder } from "./word-finder.ts";

/** With more, the name is a common one, and reading them all would cost too much. */
const MOST_NAMESAKES = 12;

/** A copy often loses its frontmatter, or falls behind, but keeps its title. */
const titleOf = (text: string): string => /^# .*/m.exec(text)?.[0] ?? text;

export class Neighbours {
  readonly #workspace: Workspace;
  readonly #namesIn: (folder: string) => string[];
  readonly #skillNames = new Map<string, WordFinder>();
  readonly #filesByName = new Map<string, Map<string, string[]>>();
  readonly #skillsByName = new Map<string, Map<string, string[]>>();
  readonly #realPaths = new Map<string, string>();
  readonly #twins = new Map<MarkdownDocument, string[]>();
  readonly #named = new Map<MarkdownDocument, string[]>();

  constructor(workspace: Workspace, namesIn: (folder: string) => string[]) {
    this.#workspace = workspace;
    this.#namesIn = namesIn;
  }

  /** A path that many skills have says nothing about who is meant; one that a single folder has does. */
  onlyMatch({ kind, path }: Pointer, top: string): string | undefined {
    const ending = `/${paths.normalize(kind === "bundled" ? path : path.replace(/^(?:\.\.\/)+/, ""))}`;
    const files = this.#filesNamed(paths.basename(path), top);
    const first = files.find((file) => file.endsWith(ending));
    return first === files.findLast((file) => file.endsWith(ending)) ? first : undefined;
  }

  /** A page that is copied into a plugin or an export keeps its links to what lies around the original. */
  worksInOriginal({ path, variable }: Pointer, scope: LinkScope, top: string): boolean {
    const { document, bundle } = scope;
    const isOwn =
      bundle && !path.startsWith("../") && paths.isInside(bundle, paths.join(paths.dirname(document.path), path));
    if (variable || isOwn) return false;
    return cached(this.#twins, document, () => this.#twinsOf(scope, top)).some((page) => {
      const target = paths.join(paths.dirname(page), path);
      return paths.isInside(top, target) && this.#workspace.kindOf(target);
    });
  }

  /** A folder that is linked into a plugin keeps the links that start from where it really is. */
  worksBehindLink({ path, variable }: Pointer, folder: string, top: string): boolean {
    if (variable || !path.startsWith("../../")) return false;
    const [real, realTop] = [folder, top].map((place) =>
      cached(this.#realPaths, place, () => ifReadable(() => this.#workspace.files.realPath(place)) ?? place),
    ) as [string, string];
    const original = paths.join(top, paths.relative(realTop, real));
    const target = paths.join(original, path);
    const isOther = target !== paths.join(folder, path) && paths.isInside(top, target);
    return isOther && this.#workspace.kindOf(target) !== undefined;
  }

  /** The same page of a skill of the same name, or else a file with the same name and title. */
  #twinsOf({ document, bundle }: LinkScope, top: string): string[] {
    const byName = cached(this.#skillsByName, top, () =>
      groupBy(this.#filesNamed("SKILL.md", top).map(paths.dirname), paths.basename),
    );
    const inSkills = bundle
      ? (byName.get(paths.basename(bundle)) ?? []).map((twin) => twin + document.path.slice(bundle.length))
      : [];
    const namesakes = this.#filesNamed(paths.basename(document.path), top);
    const title = titleOf(document.text);
    const identical = (namesakes.length > MOST_NAMESAKES ? [] : namesakes).filter(
      (file) => file !== document.path && titleOf(ifReadable(() => this.#workspace.readText(file)) ?? "") === title,
    );
    return [...inSkills.filter((page) => page !== document.path && this.#workspace.kindOf(page)), ...identical];
  }

  /** In a text that names the `deploy` skill, `references/steps.md` may be a path in that skill. */
  holds({ kind, path, variable }: Pointer, { document, bundle }: LinkScope): boolean {
    if (kind !== "bundled" || variable || !bundle || path.includes("../../")) return false;
    const skills = paths.dirname(bundle);
    // A skill that is nested in another shares its files.
    if (this.#workspace.kindOf(paths.join(skills, path))) return true;
    // An installer copies what lies beside the `skills` folder into the skill.
    if (skills.endsWith("/skills") && this.#workspace.kindOf(paths.join(skills, "..", path))) return true;
    const names = cached(this.#skillNames, skills, () => new WordFinder(this.#namesIn(skills)));
    const named = cached(this.#named, document, () => names.in(document.text));
    return named.some((name) => this.#workspace.kindOf(paths.join(skills, name, path)));
  }

  #filesNamed(name: string, top: string): string[] {
    const byName = cached(this.#filesByName, top, () => groupBy(this.#workspace.walk(top).files, paths.basename));
    return byName.get(name) ?? [];
  }
}
