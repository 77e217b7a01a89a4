import { Cancelled, type Choice, listOf, type Prompter } from "@audit/core";
import { printable } from "@audit/report";
import type { Host } from "./host.ts";

type Clack = typeof import("@clack/prompts");

const printableLines = (text: string): string => text.split("\n").map(printable).join("\n");

function optionsOf(choices: Choice<string>[]): Choice<string>[] {
  return choices.map(({ value, label, hint }) => ({
    value,
    label: printable(label),
    ...(hint && { hint: printable(hint) }),
  }));
}

/** Prompts on stderr, so that stdout holds nothing but the report. */
export function terminalPrompter({ stdin: input, stderr: output }: Host): Prompter {
  async function ask<Answer>(prompt: (clack: Clack) => Promise<unknown>): Promise<Answer> {
    const clack = await import("@clack/prompts");
    const answer = await prompt(clack);
    if (clack.isCancel(answer)) throw new Cancelled();
    return answer as Answer;
  }

  return {
    // Typed, not picked with arrows: the question offers `y / n / select`, and people answer it in those words.
    async choose<Value extends string>(question: string, choices: Choice<Value>[], initial?: Value) {
      const wordOf = ({ label }: Choice<Value>): string => label.split(" ", 1)[0] ?? "";
      const meaning = (typed = ""): Value | undefined => {
        const start = typed
          .trim()
          .toLowerCase()
          .replace(/^(y)es$|^(n)o$/, "$1$2");
        const [match, another] = choices.filter((choice) => wordOf(choice).toLowerCase().startsWith(start));
        return start ? (another ? undefined : match?.value) : initial;
      };
      const menu = choices.map(({ label }) => `  ${label}`);
      const message = printableLines([question, ...menu].join("\n")).replaceAll("\n", "\n│  ");
      const placeholder = choices.filter(({ value }) => value === initial).map(wordOf)[0];
      const validate = (typed?: string): string | undefined =>
        meaning(typed) ? undefined : `Type ${listOf(choices.map(wordOf), "or")}.`;
      return meaning(
        await ask<string>((clack) =>
          clack.text({ message, placeholder, defaultValue: placeholder, validate, input, output }),
        ),
      ) as Value;
    },
    pick: <Value extends string>(message: string, choices: Choice<Value>[]) =>
      ask<Value[]>((clack) =>
        clack.multiselect({
          message: printableLines(message),
          options: optionsOf(choices),
          required: false,
          input,
          output,
        }),
      ),
    confirm: (message) =>
      ask((clack) => clack.confirm({ message: printableLines(message), initialValue: false, input, output })),
    ask: (message) => ask((clack) => clack.text({ message: printableLines(message), defaultValue: "", input, output })),
  };
}
