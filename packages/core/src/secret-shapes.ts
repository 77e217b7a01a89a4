// Credentials that are known by their look. Fingerprints are taken after this masking, so a change here moves them.

// In each pattern the first group stays readable, so that the owner can tell which secret it is; the second is masked.
const TOKENS = [
  /\b(sk-ant-|sk-proj-|sk-or-)([\w-]{20,})/g,
  /\b(sk-)([A-Za-z0-9]{32,})/g,
  /\b(gh[pousr]_|github_pat_|glpat-|npm_|hf_|pypi-AgE)([\w-]{20,})/g,
  /\b([sr]k_(?:live|test)_|whsec_)([A-Za-z0-9]{16,})/g,
  /\b(xox[abeprs]-)([\w-]{10,})/g,
  /(hooks\.slack\.com\/services\/)([\w/]{20,})/g,
  /\b(AKIA|ASIA)([A-Z0-9]{16})\b/g,
  /\b(AIza)([\w-]{35})/g,
  /(?<![\w-])(eyJ)([\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,})/g,
  /(:\/\/[^\s:/@]{0,64}:)([^\s/@$<{*][^\s/@]{2,255})(?=@)/g,
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)([^-]{20,})/g,
];
const ANY_TOKEN = new RegExp(TOKENS.map(({ source }) => source).join("|"));

// A value after a telling name is a secret only when it looks generated: `token = getToken()` is not one.
const NAMED_VALUE =
  /((?:(?:api[_-]?key|access[_-]?key|secret(?:[_-]?key)?|token|passw(?:or)?d)["']?[ \t]{0,3}[:=][ \t]{0,3}["'`]?|\bBearer |\bBasic ))([\w+/=.~!#%^-]{12,})/gi;

function looksGenerated(value: string): boolean {
  const isWords = /^[A-Za-z]+\d{0,2}(?:[_./-][A-Za-z]+\d{0,2})+$/.test(value);
  return /\d/.test(value) && /[A-Za-z]/.test(value) && !isWords;
}

export function stars(secret: string): string {
  return secret.replace(/[^\r\n]/g, "*");
}

export function maskByShape(text: string): string {
  if (text.length < 12) return text;
  let masked = text;
  for (const pattern of ANY_TOKEN.test(text) ? TOKENS : [])
    masked = masked.replace(pattern, (_, kept, secret) => kept + stars(secret));
  return masked.replace(NAMED_VALUE, (all, kept, value) => (looksGenerated(value) ? kept + stars(value) : all));
}
