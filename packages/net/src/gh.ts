import { execFile } from "node:child_process";
import { tmpdir } from "node:os";
import { cached, causeOf } from "@audit/core";
import { findProgram, searchPathOf } from "@audit/repo";

export type GitHubAnswer =
  | { kind: "pull request" | "issue"; state: "open" | "merged" | "closed" }
  /** `isMissing`: GitHub answered, and has nothing by that number. */
  | { error: string; isMissing: boolean };

export interface GitHubCli {
  /** The state of a pull request, or of the issue with that number. `repository` is `owner/name`. */
  stateOf(repository: string, number: number): Promise<GitHubAnswer>;
}

type Environment = Readonly<Record<string, string | undefined>>;

const TIMEOUT_MS = 20_000;
const AT_ONCE = 4;
const NOT_FOUND = /could not resolve to|no (?:pull requests?|issues?) found|not found/i;
/** What `gh` needs to find its login and the network. */
const PASSED_ON =
  /^(?:HOME|USERPROFILE|APPDATA|SystemRoot|XDG_\w+|DBUS_\w+|GH_TOKEN|GH_CONFIG_DIR|GITHUB_TOKEN|(?:HTTPS?|NO)_PROXY)$/i;

/** The `gh` on the given PATH, if there is one. Finding it runs nothing. */
export function findGitHubCli(env: Environment): GitHubCli | undefined {
  const program = findProgram("gh", env);
  if (!program) return undefined;

  const inherited = Object.entries(env).filter(([name]) => PASSED_ON.test(name));
  const childEnv = {
    ...Object.fromEntries(inherited),
    PATH: searchPathOf(env),
    GH_PROMPT_DISABLED: "1",
    GH_NO_UPDATE_NOTIFIER: "1",
    NO_COLOR: "1",
  };
  const answers = new Map<string, Promise<GitHubAnswer>>();
  const lanes: Promise<unknown>[] = [];
  let failure: GitHubAnswer | undefined;

  function view(kind: "pull request" | "issue", repository: string, number: number): Promise<GitHubAnswer> {
    const [command, fields] = kind === "issue" ? ["issue", "state"] : ["pr", "state,mergedAt"];
    const args = [command, "view", String(number), "-R", `github.com/${repository}`, "--json", fields];
    return new Promise((resolve) => {
      const stop = (): void => void child.kill();
      process.once("exit", stop);
      const child = execFile(
        program as string,
        args,
        { env: childEnv, cwd: tmpdir(), timeout: TIMEOUT_MS },
        (error, stdout, stderr) => {
          process.off("exit", stop);
          if (!error) return resolve(parseAnswer(kind, stdout));
          const cause = error.killed ? "gh did not answer in time" : causeOf(stderr.trim() || error);
          resolve({ error: cause, isMissing: NOT_FOUND.test(stderr) });
        },
      );
    });
  }

  async function ask(repository: string, number: number): Promise<GitHubAnswer> {
    if (failure) return failure;
    let answer = await view("pull request", repository, number);
    if ("error" in answer && answer.isMissing) answer = await view("issue", repository, number);
    // Logged out or offline: every other question would fail the same way.
    if ("error" in answer && !answer.isMissing) failure = answer;
    return answer;
  }

  return {
    stateOf: (repository, number) =>
      cached(answers, `${repository}#${number}`, () => {
        const lane = answers.size % AT_ONCE;
        const answer = (lanes[lane] ?? Promise.resolve()).then(() => ask(repository, number));
        lanes[lane] = answer;
        return answer;
      }),
  };
}

function parseAnswer(kind: "pull request" | "issue", output: string): GitHubAnswer {
  try {
    const { state, mergedAt } = JSON.parse(output);
    if (mergedAt || state === "MERGED") return { kind, state: "merged" };
    if (state === "OPEN" || state === "CLOSED") return { kind, state: state === "OPEN" ? "open" : "closed" };
  } catch {
    // Reported below, like any other answer that makes no sense.
  }
  return { error: "gh gave an answer that could not be read", isMissing: false };
}
