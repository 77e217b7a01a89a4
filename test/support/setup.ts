// Runs before every test file: no test may see the real home folder, a model's credentials or the user's git settings.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";

for (const name of Object.keys(process.env)) {
  if (/^(ANTHROPIC|CLAUDE|SKILL_ENGINE|GIT_|GH_|GITHUB_|XDG_|CTX_ROOT|FORCE_COLOR)/.test(name))
    delete process.env[name];
}

// A worker runs many files, and from the second on TMPDIR names the sandbox of the one before.
process.env.AUDIT_OUTER_TEMP ??= tmpdir();
const sandbox = realpathSync(mkdtempSync(join(process.env.AUDIT_OUTER_TEMP, "audit-test-")));
process.env.TMPDIR = sandbox;
process.env.HOME = mkdtempSync(join(sandbox, "home-"));
process.env.USERPROFILE = process.env.HOME;
process.env.GIT_CONFIG_NOSYSTEM = "1";

// AUDIT_SEED and AUDIT_RUNS turn the quick property tests into a longer search.
fc.configureGlobal({ seed: Number(process.env.AUDIT_SEED ?? 20_260_101) });

afterAll(() => rmSync(sandbox, { recursive: true, force: true }));
