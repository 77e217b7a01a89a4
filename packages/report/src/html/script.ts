/** Filters, paging and the theme. It only shows and hides what is already in the page, and never writes markup. */
export const SCRIPT = `
"use strict";
const byId = (id) => document.getElementById(id);

function setUpTheme(button) {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const page = document.documentElement.dataset;
  const isDark = () => (page.theme ? page.theme === "dark" : prefersDark.matches);
  const label = () => { button.textContent = isDark() ? "Light theme" : "Dark theme"; };
  button.addEventListener("click", () => { page.theme = isDark() ? "light" : "dark"; label(); });
  prefersDark.addEventListener("change", label);
  label();
  button.hidden = false;
}

function setUpFilters(form) {
  const PAGE = 30;
  const [more, expand] = [byId("more"), byId("expand")];
  const count = (number) => number.toLocaleString("en");
  const findings = [...document.querySelectorAll(".finding")].map((element) => {
    const parts = element.querySelectorAll("summary, .body > .excerpt, dd:not(.why)");
    return { element, ...element.dataset, text: [...parts].map((part) => part.textContent).join(" ").toLowerCase() };
  });
  let limit = PAGE;
  let matches = [];

  function show() {
    const chosen = new FormData(form);
    const words = chosen.get("query").toLowerCase().split(/\\s+/);
    const allows = (name, value) => !chosen.get(name) || chosen.getAll(name).includes(value);
    matches = findings.filter(({ severity, audit, rule, fix, text }) =>
      allows("severity", severity) && allows("audit", audit) && allows("rule", rule) &&
      (!chosen.has("fix") || fix !== undefined) && words.every((word) => text.includes(word)));
    const shown = new Set(matches.slice(0, limit));
    for (const finding of findings) finding.element.hidden = !shown.has(finding);
    byId("count").value = count(matches.length) + " of " + count(findings.length);
    byId("no-match").hidden = matches.length > 0;
    more.hidden = matches.length <= limit;
    more.textContent = "Show more (" + count(matches.length - shown.size) + " left)";
  }
  const restart = () => { limit = PAGE; show(); };

  form.addEventListener("input", restart);
  form.addEventListener("submit", (event) => event.preventDefault());
  // The fields are cleared only after this event.
  form.addEventListener("reset", () => setTimeout(restart));
  more.addEventListener("click", () => {
    const next = matches[limit];
    limit *= 3;
    show();
    next.element.querySelector("summary").focus();
  });
  expand.addEventListener("click", () => {
    const opens = expand.textContent === "Open all";
    for (const { element } of findings) element.open = opens;
    expand.textContent = opens ? "Close all" : "Open all";
  });
  for (const card of document.querySelectorAll('.card[href="#findings"]')) {
    card.addEventListener("click", () => { form.reset(); form.elements.audit.value = card.dataset.audit; restart(); });
  }
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === form.elements.query) return;
    event.preventDefault();
    form.elements.query.focus();
  });
  addEventListener("beforeprint", () => { limit = Infinity; show(); });
  form.hidden = false;
  show();
}

function openLinked() {
  const target = byId(location.hash.slice(1));
  if (!(target instanceof HTMLDetailsElement)) return;
  target.hidden = false;
  target.open = true;
  target.scrollIntoView();
}

setUpTheme(byId("theme"));
if (byId("filters")) setUpFilters(byId("filters"));
addEventListener("hashchange", openLinked);
if (location.hash) openLinked();
`;
