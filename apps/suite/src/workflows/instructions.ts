import { InputError, paths, Refusal } from "@audit/core";
import { auditInstructions, findInstructionFiles, instructionChecks } from "@audit/instructions";
import { findGitHubCli } from "@audit/net";
import type { Job, Request, Workflow } from "./workflow.ts";

/** The instructions audit has no settings of its own. */
export type InstructionsRequest = Record<string, never>;

function jobFor(path: string, { options, workspace }: Request): Job {
  const access = { gh: findGitHubCli(options.env ?? {}), online: Boolean(options.online) };
  const folder = workspace.kindOf(path) === "folder" ? path : paths.dirname(path);
  return {
    path,
    run: (settings) => auditInstructions(path, { ...settings, ...access }),
    // An imported file may lie anywhere in the repository.
    policy: () => ({ roots: [workspace.repositoryOf(folder) ?? folder] }),
  };
}

export const instructions: Workflow = {
  checks: instructionChecks,

  async named(targets, request) {
    const { workspace, cwd, project } = request;
    return (targets.length > 0 ? targets : [project]).map((target) => {
      const path = paths.resolve(cwd, target);
      if (!workspace.files.stat(path)) throw new InputError(target, "no such file or folder");
      if (workspace.kindOf(path) === "folder") workspace.files.list(path);
      if (findInstructionFiles(path, workspace, true).length > 0) return jobFor(path, request);
      throw new Refusal(
        `No instruction files under ${path}. Looked for CLAUDE.md, AGENTS.md, GEMINI.md, and Claude Code, Cursor and Copilot rules.`,
      );
    });
  },

  discover: async (path, request) =>
    findInstructionFiles(path, request.workspace).length > 0 ? [jobFor(path, request)] : [],
};
