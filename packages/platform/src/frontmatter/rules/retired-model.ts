import { code, defineRule, isoDay } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { retirementOf } from "../../facts/models.ts";
import { type Definition, skillExample } from "../definition.ts";

export const retiredModel = defineRule<Definition>({
  id: "retired-model",
  severity: "high",
  confidence: "certain",
  why: "The API answers 404 for a retired model, so whatever names it fails when it is used.",
  offWhen: "A cloud partner still serves the model.",
  source: DOCS.deprecations,
  example: { bad: skillExample("model: claude-3-opus-20240229"), good: skillExample("model: opus") },

  *check({ document, frontmatter, fields, now }) {
    const [field, id = ""] = [frontmatter.fields.get("model"), frontmatter.text("model")];
    const date = retirementOf(id);
    if (!field || !date || !fields.model) return;
    const isPast = date <= isoDay(now);
    const when = `${date.length === 10 ? "on" : "by"} ${date}`;
    yield {
      at: document.at(field.valueSpan),
      subject: id,
      severity: isPast ? "high" : "low",
      message: `The model ${code(id)} ${isPast ? "was" : "will be"} retired ${when}`,
      help: `Use the alias ${code(/opus|sonnet|haiku/.exec(id)?.[0] ?? "sonnet")}, which follows the current model, or a current id.`,
    };
  },
});
