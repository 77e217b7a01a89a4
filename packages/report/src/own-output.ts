// Tells a report or an export, of this version or an earlier one, from a file that only quotes one.
import { stripVTControlCharacters } from "node:util";

const HEADLINE = String.raw`(?:No findings|[\d,]+ findings? in [\d,]+ files?)`;
const EXAMINED = String.raw`(?:Examined [\d,]+ files? with [\d,]+ checks?|Nothing was examined)`;

/** For each format, how it starts and how it ends. With both, nobody's own text is before or after it. */
const FRAMES: Record<string, [start: RegExp, end: RegExp]> = {
  html: [/^<!doctype html>/, /<footer[^>]*>Made by audit[^<]*<\/footer>\s*<script>.*<\/script><\/body><\/html>$/s],
  markdown: [
    new RegExp(String.raw`^## audit: ${HEADLINE}.*\n\n${EXAMINED}`),
    /\n<\/details>$|\nNothing was examined\.(?:\n(?:\n- .*)+)?$/,
  ],
  textOrAnnotations: [
    new RegExp(
      String.raw`^(?:not checked: |\w+\[[\w-]+\]: |audit \w+ .+ \([\d,]+ files?\)|\d+ audits \(|::|${HEADLINE})`,
    ),
    new RegExp(String.raw`(?:^|\n)${HEADLINE}.* ${EXAMINED}.*(?:\n.+)*$`),
  ],
};

function isOwnJson(text: string): boolean {
  try {
    const { schemaVersion, audits, findings, instructions, questions, answers, runs } = JSON.parse(text);
    const isReport = Array.isArray(audits) && Array.isArray(findings);
    // An agent may have put its answers into the file of questions.
    const isExport =
      typeof instructions === "string" && Array.isArray(questions) && !answers && !questions.some(isAnswered);
    return schemaVersion ? isReport || isExport : runs.length === 1 && runs[0].tool.driver.name === "audit";
  } catch {
    return false;
  }
}

const isAnswered = (question: object): boolean => "answer" in question;

export function isOwnOutput(saved: string): boolean {
  const text = stripVTControlCharacters(saved).replaceAll("\r\n", "\n").trim();
  if (text.startsWith("{")) return isOwnJson(text);
  return Object.values(FRAMES).some(([start, end]) => start.test(text) && end.test(text));
}
