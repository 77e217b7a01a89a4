import { code, defineRule, nearMiss } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { MODEL_ALIASES } from "../../facts/models.ts";
import { type Definition, skillExample } from "../definition.ts";

export const unknownModel = defineRule<Definition>({
  id: "unknown-model",
  aliases: ["F3"],
  severity: "medium",
  confidence: "likely",
  why: "A request for a model that does not exist fails.",
  offWhen: "The name is a deployment of your own provider.",
  source: DOCS.models,
  example: { bad: skillExample("model: sonet"), good: skillExample("model: sonnet[1m]") },

  *check({ document, frontmatter, fields, isDocumented }) {
    const [field, written] = [frontmatter.fields.get("model"), frontmatter.text("model")];
    if (!field || !written || !fields.model) return;
    const name = written.replace(/\[\w+\]$/, "").toLowerCase();
    const isId = /^claude-[a-z\d-]+$|^claude-[12]\./.test(name) || /[:/@]|anthropic\./.test(name);
    if (MODEL_ALIASES.includes(name) || isId || isDocumented?.(written)) return;

    // Providers allow any deployment name, so only a slip for one of Anthropic's is more than a suspicion.
    const tier = /^(?:claude[- ])?(?:[\d.]+[- ])?(opus|sonnet|haiku|fable)[- ]?[\d.-]*$/.exec(name)?.[1];
    const meant = tier ?? nearMiss(name, MODEL_ALIASES);
    yield {
      at: document.at(field.valueSpan),
      subject: written,
      confidence: meant ? "likely" : "speculative",
      message: `${code(written)} is neither a model alias nor a model id`,
      help: meant ? `Write ${code(meant)}, or a full id.` : "Use an alias such as `sonnet`, or a full id.",
    };
  },
});
