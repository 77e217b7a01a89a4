import { expect, test } from "vitest";
import { report } from "../../../test/support/cli.ts";
import { tempFolder } from "../../../test/support/files.ts";
import { SKILL, skillText } from "../../../test/support/skills.ts";

async function findingsOf(commands, grants) {
  const body = commands.map((command) => `State: !\`${command}\``).join("\n\n");
  const text = skillText({ front: `allowed-tools: ${grants}`, body });
  return (await report(["skills", "."], tempFolder({ [SKILL]: text }))).findings;
}

test("a grant covers its command behind a wrapper", async () => {
  const wrappers =
    "timeout 30,timeout -k 5 1m,nice,nice -n 5,nohup,stdbuf -oL,command,time nice,NODE_ENV=test,ls | xargs";
  const commands = wrappers.split(",").map((wrapper) => `${wrapper} npm test`);
  expect(await findingsOf(commands, "Bash(npm test *)")).toEqual([]);
});

test("what only reads needs no grant", async () => {
  const commands = [
    ...["sed -n 1p f.txt", "find . -name x", "timeout 5 cat f.txt", "echo 'a > b' 2>/dev/null", "ls 2>&1"],
    ...["git stash list", "git branch --show-current", "git branch --merged main", "git tag -l 'v*'", "git remote -v"],
    ...["git config user.name", "git config --get user.name", "git symbolic-ref --short HEAD", "git worktree list"],
  ];
  expect(await findingsOf(commands, "Read")).toEqual([]);
});

test.each([
  ["sed -i s/a/b/ f.txt", "Read", "Bash(sed *)"],
  ["find . -name x -delete", "Bash(find *)", "Bash(find . -name x -delete)"],
  ["git stash drop", "Read", "Bash(git stash *)"],
  ["git branch -D old", "Read", "Bash(git branch *)"],
  ["git config user.name x", "Read", "Bash(git config *)"],
  ["echo a > out.txt", "Read", "Edit(out.txt)"],
  ["lsof -i", "Bash(ls *)", "Bash(lsof *)"],
  ["FOO=1 npm test", "Bash(npm test *)", "Bash(FOO=1 npm test)"],
  ["timeout 30 npm test", "Read", "Bash(npm test *)"],
])("%s is not covered by %s, but by %s", async (command, grants, needed) => {
  expect(await findingsOf([command], grants)).toMatchObject([
    { rule: "ungranted-inline-shell", help: expect.stringContaining(needed) },
  ]);
  expect(await findingsOf([command], needed)).toEqual([]);
});
