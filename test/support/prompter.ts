/** A prompter that gives these answers in turn. A function is called with the choices. `asked` lists the questions. */
export function scriptedPrompter(...answers) {
  const asked = [];
  const answer = async (message, choices) => {
    asked.push(message);
    if (answers.length === 0) throw new Error(`no answer is scripted for: ${message}`);
    const next = answers.shift();
    return typeof next === "function" ? next(choices) : next;
  };
  return { asked, choose: answer, pick: answer, confirm: answer, ask: answer };
}
