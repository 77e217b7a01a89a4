import { resolve } from "node:path";
import { toPosix, type Workspace } from "@audit/repo";

/** Where a run takes place. Nothing here is read from the process: the host passes on what it wants used. */
export interface Surroundings {
  cwd: string;
  /** Without it, nothing installed for the user is looked at. */
  home?: string | undefined;
  /** Variables such as `PATH` and `CLAUDE_CONFIG_DIR`. */
  env?: Readonly<Record<string, string | undefined>>;
}

/** Surroundings as absolute, forward-slash paths. */
export interface Locations {
  cwd: string;
  home: string | undefined;
  /** Claude Code's folder. */
  configDir: string | undefined;
  /** The top of the repository that holds `cwd`, or `cwd` itself. */
  project: string;
}

export function locationsOf({ cwd, home, env = {} }: Surroundings, workspace: Workspace): Locations {
  const absolute = (path: string): string => toPosix(resolve(cwd, path));
  const here = absolute(".");
  const configDir = env.CLAUDE_CONFIG_DIR || (home && `${home}/.claude`);
  return {
    cwd: here,
    home: home ? absolute(home) : undefined,
    configDir: configDir ? absolute(configDir) : undefined,
    project: workspace.repositoryOf(here) ?? here,
  };
}
