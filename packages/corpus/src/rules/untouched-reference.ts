import { code, defineRule, isoDay, paths, plural } from "@audit/core";
import type { ReferenceAge } from "../ages.ts";
import { CART_REFERENCE, shopContext } from "./examples.ts";

const MIN_COMMITS = 50;

export const untouchedReference = defineRule<ReferenceAge>({
  id: "untouched-reference",
  aliases: ["check-3"],
  severity: "medium",
  confidence: "likely",
  why: "The source has kept changing while its description has not, so an agent may describe code that is gone.",
  offWhen: "The reference covers a part of the source that does not change.",
  options: { commits: { default: MIN_COMMITS, meaning: "how far the source must have advanced" } },
  example: {
    bad: shopContext(CART_REFERENCE),
    good: shopContext({ "references/cart.md": "# Cart\n\nThe cart adds up prices, discounts, tax and shipping.\n" }),
    needs: "six months without an edit, and a --source clone with 50 commits since",
  },

  *check({ path, changed, months, isOld, activity }, { commits = MIN_COMMITS } = {}) {
    const [busiest] = activity.toSorted((a, b) => b.commits - a.commits);
    if (!isOld || !busiest || busiest.commits < commits) return;
    const name = paths.basename(path);
    yield {
      at: path,
      subject: name,
      message: `${code(name)} is unchanged for ${plural(months, "month")} while its source advanced ${plural(busiest.commits, "commit")}`,
      help: "Run /skill-engine:refresh.",
      evidence: [
        {
          kind: "last change",
          ref: isoDay(changed.date),
          note: changed.by === "git" ? "its last commit" : "its modification time",
        },
        { kind: "source", ref: busiest.repository },
      ],
    };
  },
});
