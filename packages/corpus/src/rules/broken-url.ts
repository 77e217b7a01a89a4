import { defineRule, groupBy } from "@audit/core";
import type { ProbedUrl } from "../urls.ts";
import { shopContext } from "./examples.ts";

export const brokenUrl = defineRule<{ urls: readonly ProbedUrl[] }>({
  id: "broken-url",
  aliases: ["check-2"],
  severity: "high",
  confidence: "certain",
  why: "An agent hands the link to its user as proof, and it leads nowhere.",
  offWhen: "The sources are private repositories, which look missing to an anonymous probe.",
  example: {
    bad: shopContext({ "references/cart.md": "See https://github.com/example/shop/blob/main/deleted.ts.\n" }),
    good: shopContext({ "references/cart.md": "See https://github.com/example/shop/blob/main/cart.ts.\n" }),
    needs: "--online",
  },

  *check({ urls }) {
    const failed = urls.filter(({ probe }) => probe.status === "broken" || probe.status === "archived");
    const groups = groupBy(failed, ({ at, url, missingRepository }) => missingRepository ?? `${at.source.path} ${url}`);
    for (const [{ at, url, probe, missingRepository }, ...others] of groups.values()) {
      const shared = {
        at,
        subject: missingRepository ?? url,
        evidence: [{ kind: "probe", ref: probe.finalUrl ?? url, note: probe.reason }],
        related: others.map((other) => ({ at: other.at })),
      };
      if (missingRepository) {
        const message = `The repository ${missingRepository} is gone, or private`;
        const help = "If it is private, verify its links offline with --source; otherwise cite where it went.";
        yield { ...shared, message, help, severity: "medium", confidence: "likely" };
      } else if (probe.status === "archived") {
        yield {
          ...shared,
          message: `${url} redirects to an archive`,
          help: "Cite the maintained source.",
          severity: "medium",
        };
      } else if (/ 5\d\d/.test(probe.reason)) {
        const help = "Probe again later, and replace the link if it still fails.";
        yield { ...shared, message: `${url} answers ${probe.reason}`, help, severity: "medium", confidence: "likely" };
      } else yield { ...shared, message: `${url} answers ${probe.reason}`, help: "Replace the link by hand." };
    }
  },
});
