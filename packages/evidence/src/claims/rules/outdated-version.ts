import { afterChange, staleRule } from "./stale-rule.ts";

export const outdatedVersion = staleRule({
  id: "outdated-version",
  severity: "medium",
  confidence: "certain",
  why: "An agent writes code for the old release's API.",
  offWhen: "The text is about that release, not about what the project uses.",
  help: "Use the current version, and check what the text says about it.",
  example: afterChange(
    { "requirements.txt": "django==4.2.1\n" },
    { "requirements.txt": "django==5.1.0\n" },
    "The site runs on Django 4.2.",
    "The site runs on Django 5.1.",
  ),
});
