import {
  type AuditSettings,
  cached,
  InputError,
  ifReadable,
  JsonDocument,
  type LeftOut,
  noProgress,
  paths,
  wantsDoubtful,
} from "@audit/core";
import { type ClaimSource, type JudgedClaim, linkKinds, prove } from "@audit/evidence";
import type { Findings, Judge } from "@audit/judge";
import { MarkdownDocument } from "@audit/markdown";
import {
  componentName,
  type Documentation,
  isForOtherHost,
  isStrayPage,
  LoadedFrontmatter,
  SKILL_FIELDS,
  type Skill,
  type SkillFile,
} from "@audit/platform";
import type { Workspace } from "@audit/repo";
import type { SkillSelection } from "./select.ts";

export interface SkillsOptions extends AuditSettings {
  workspace: Workspace;
  /** Claude Code's folder, where the user's own agents and skills are. Without it they are not looked at. */
  configDir?: string | undefined;
  /** Cached documentation pages. Without them, the bundled facts serve. */
  documentation?: Documentation | undefined;
  /** Lets a model judge the candidates, and look for more. */
  judge?: Judge | undefined;
  /** `CLAUDE_EFFORT`, which sets how soon a second opinion is asked for. */
  effort?: string | undefined;
}

/** A folder named `shared` beside some skills, with the protocols that they cite. */
export interface SharedFolder {
  path: string;
  /** By file name. */
  documents: Map<string, MarkdownDocument>;
}

export interface AuditedSkill extends Skill {
  /** The other Markdown files that it bundles. */
  references: MarkdownDocument[];
  shared: SharedFolder | undefined;
}

type SkillScope = ClaimSource & { skill: AuditedSkill };

/** For people, not for the agent, and often copied from elsewhere or about another time. */
const NOT_A_REFERENCE =
  /\/(?:changelog|licen[cs]e|notice|contributing|code_of_conduct)[^/]*$|\/plans\/\d{4}-\d\d-\d\d[^/]*$|\/(?:\.[^/]+|adrs?)\/|\/README\.(?!en\b)[a-z]{2}(?:-[a-z]+)?\.md$/i;

/** A skill that another keeps as a page is read as text, so nothing in it is substituted or run. */
const AMONG_REFERENCES = /\/skills\/[^/]+\/references?\//;

/** The skills of one audit, read once and shared by the checks. */
export class Collection {
  readonly selection: SkillSelection;
  readonly options: SkillsOptions;
  readonly skills: AuditedSkill[] = [];
  readonly unreadable: InputError[];
  readonly leftOut: LeftOut[];
  readonly #shared = new Map<string, SharedFolder | undefined>();
  readonly #grants = new Map<string, string[]>();
  #scopes: SkillScope[] | undefined;
  /** Set once the mentions have been judged. */
  judgedMentions: JudgedClaim[] = [];
  #mentions: Promise<JudgedClaim[]> | undefined;
  examined = 0;
  /** The model's answers, which all the dimensions share. */
  judged: Promise<Findings> | undefined;

  constructor(selection: SkillSelection, options: SkillsOptions) {
    this.selection = selection;
    this.options = options;
    this.unreadable = [...selection.problems];
    this.leftOut = [...selection.leftOut];
    const task = (options.progress ?? noProgress)("Reading skills", selection.skills.length);
    for (const file of selection.skills) {
      const document = this.#read(file.path);
      if (document) this.skills.push(this.#load(file, document));
      task.advance();
    }
    task.finish();
  }

  get sharedFolders(): SharedFolder[] {
    return [...this.#shared.values()].filter((folder) => folder !== undefined);
  }

  /** Every document that was read for a skill, with where its paths start from. */
  get scopes(): readonly SkillScope[] {
    this.#scopes ??= this.skills.flatMap((skill) => {
      const bundle = skill.kind === "skill" ? paths.dirname(skill.path) : undefined;
      const { pluginRoot, thirdParty } = skill;
      const boundary = thirdParty?.clone;
      return [skill.document, ...skill.references].map((document) => ({
        skill,
        bundle,
        pluginRoot,
        boundary,
        document,
      }));
    });
    return this.#scopes;
  }

  /** The verdict on each link, bundled file and name of an agent or a skill. */
  mentions(): Promise<JudgedClaim[]> {
    this.#mentions ??= prove(this.scopes, [...linkKinds, componentName(this.options)], {
      workspace: this.options.workspace,
    }).then(({ claims }) => {
      this.judgedMentions = claims;
      return claims;
    });
    return this.#mentions;
  }

  #load(file: SkillFile, document: MarkdownDocument): AuditedSkill {
    const { now, documentation, workspace } = this.options;
    const folder = paths.dirname(file.path);
    // A skill at the top of a repository does not bundle the whole project's documentation.
    const isWholeProject = workspace.repositoryOf(folder) === folder;
    const pages = file.files.filter(
      (path) => path.endsWith(".md") && (!isWholeProject || document.text.includes(paths.display(folder, path))),
    );
    const references: MarkdownDocument[] = [];
    for (const path of pages) {
      if (
        NOT_A_REFERENCE.test(path.slice(folder.length)) ||
        (!wantsDoubtful(this.options) && isStrayPage(path, document))
      )
        this.leftOut.push({ path, reason: "kept beside a skill and no part of it", folder });
      else references.push(...[this.#read(path) ?? []].flat());
    }
    const project = /^(.*)\/\.claude\//.exec(file.path)?.[1];
    return {
      document,
      frontmatter: new LoadedFrontmatter(document),
      fields: SKILL_FIELDS,
      now,
      isDocumented: documentation?.knows,
      isForClaude: !isForOtherHost(file.path) && !AMONG_REFERENCES.test(file.path),
      projectGrants: project ? cached(this.#grants, project, () => grantsIn(project, workspace)) : [],
      references,
      shared: file.kind === "skill" && !isWholeProject ? this.#sharedBeside(folder) : undefined,
      ...file,
    };
  }

  #sharedBeside(skillFolder: string): SharedFolder | undefined {
    const { workspace } = this.options;
    return cached(this.#shared, paths.join(paths.dirname(skillFolder), "shared"), (path) => {
      if (workspace.kindOf(path) !== "folder" || workspace.kindOf(paths.join(path, "SKILL.md"))) return undefined;
      if (workspace.files.list(paths.dirname(path)).some(({ name, kind }) => name === "shared" && kind === "symlink"))
        return undefined;
      const files = workspace.walk(path).files.filter((file) => paths.dirname(file) === path && file.endsWith(".md"));
      const documents = files.flatMap((file) => this.#read(file) ?? []);
      return { path, documents: new Map(documents.map((document) => [paths.basename(document.path), document])) };
    });
  }

  #read(path: string): MarkdownDocument | undefined {
    return ifReadable(() => {
      const document = new MarkdownDocument(path, this.options.workspace.readText(path));
      this.examined++;
      return document;
    }, this.unreadable);
  }
}

function grantsIn(project: string, workspace: Workspace): string[] {
  return ["settings.json", "settings.local.json"].flatMap((name) => {
    try {
      const source = workspace.readIfPresent(paths.join(project, ".claude", name));
      const allow = (source && (new JsonDocument(source).value as { permissions?: { allow?: unknown } } | null))
        ?.permissions?.allow;
      return Array.isArray(allow) ? allow.map(String) : [];
    } catch (error) {
      // Malformed settings grant nothing, and are the plugin audit's to report.
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}
