// Node 20 gives every object made by `{ ...base, more }` a hidden class of its own, which makes it slow to build and
// slow to read ever after. When the first spread is of nothing, the result is the same and the class is shared.
import { parseSync, Visitor } from "rolldown/utils";

/**
 * It runs after the minifier, which would take the empty spread out again.
 * @type {import("rolldown").Plugin}
 */
export const sharedShapes = {
  name: "shared-shapes",
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) if (file.type === "chunk") file.code = withEmptySpreads(file);
  },
};

/** @param {import("rolldown").OutputChunk} chunk */
function withEmptySpreads({ fileName, code }) {
  const cuts = [0];
  new Visitor({
    ObjectExpression({ properties: [first, second] }) {
      if (second && first?.type === "SpreadElement") cuts.push(first.start);
    },
  }).visit(parseSync(fileName, code).program);
  return cuts.map((cut, index) => code.slice(cut, cuts[index + 1])).join("...null,");
}
