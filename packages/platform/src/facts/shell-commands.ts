// How the host judges a shell command before it runs it without asking.

/** Commands that the host takes for read-only. */
export const READ_ONLY_COMMANDS =
  `[ [[ basename cat cd cut date df diff dirname du echo false file find grep head hostname id jq ls nl
  printf ps pwd readlink realpath rg sed sort stat tail test tr tree true type uname uniq wc which whoami`.split(/\s+/);

/** The options that make one of them write a file or run another command. */
export const WRITING_OPTIONS: ReadonlyMap<string, RegExp> = new Map([
  ["find", /^-(?:delete|exec|execdir|ok|okdir|fls|fprint[0f]?)$/],
  ["sed", /^(?:-[Enrsuz]*i|--in-place)/],
  ["sort", /^(?:-[bdfghinMrRsuV]*o|--output)/],
  ["tree", /^-o$/],
]);

export const READ_ONLY_GIT_COMMANDS =
  `blame cat-file describe diff for-each-ref grep log ls-files ls-tree merge-base rev-list rev-parse shortlog show
  show-ref status`.split(/\s+/);

/** No option that changes a ref, and no name unless an option makes it a filter. */
const LISTS_REFS =
  /^(?!.*(?:^| )(?:-[dDmMcCfu]|--(?:delete|move|copy|force|(?:un)?set-upstream\S*))(?: |$))(?:(?:-\S+ ?)*$|(?:.* )?(?:-l|--list|--sort|--format|--points-at|--(?:no-)?(?:contains|merged))\b)/;

/** Git commands that can also write, each with the arguments under which it only reads. */
export const READING_GIT_FORMS: ReadonlyMap<string, RegExp> = new Map([
  ["branch", LISTS_REFS],
  ["tag", LISTS_REFS],
  ["config", /^(?:--\S+ )*(?:--get\S*|get|--list|list|-l)(?: |$)|^(?:--(?!unset|edit|remove)\S+ )*[^\s-]\S*$/],
  ["reflog", /^(?!expire|delete|drop)/],
  ["remote", /^(?:-v ?|--verbose ?)?(?:$|show\b|get-url\b)/],
  ["stash", /^(?:list|show)\b/],
  ["symbolic-ref", /^(?:(?:--short|--quiet|-q) )*[^\s-]\S*(?: (?:--short|--quiet|-q))*$/],
  ["worktree", /^list\b/],
]);

/** What the host takes off the front of a command before it compares the rest with a rule, each with its options. */
export const WRAPPERS = [
  /^timeout (?:-[ks] \S+ |-\S+ )*\d\S* /,
  /^nice (?:-n \S+ |-\S+ )?/,
  /^stdbuf (?:-[ioe] \S+ |-\S+ )+/,
  /^(?:time|nohup|command|builtin|noglob|xargs) (?!-)/,
];

/**
 * The host also takes off an assignment to a variable that it knows to be harmless. It documents only `NODE_ENV`, so
 * the others that set just a locale, colours or a build's mode get the benefit of the doubt.
 */
export const HARMLESS_VARIABLE =
  /^(?:NODE_ENV|CI|TZ|LANG|LANGUAGE|LC_\w+|TERM|\w*COLOR\w*|GOOS|GOARCH|CGO_ENABLED|RUST_(?:LOG|BACKTRACE)|PYTHON(?:UNBUFFERED|DONTWRITEBYTECODE))$/;

/** No rule with a wildcard covers these; one must name the whole command. */
export const NEEDS_EXACT_RULE = /^(?:watch|setsid|ionice|flock) |^find .*-(?:exec|delete)\b/;
