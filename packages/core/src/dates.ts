export const DAY_MS = 86_400_000;
const ISO = /^(\d{4}-\d{2}-\d{2})(?:[T ](\d{2}:\d{2}(?::\d{2}(?:\.\d+)?)?) ?(Z|[+-]\d{2}:?\d{2})?)?$/i;

/** An ISO 8601 date or timestamp. A bare date is midnight, and a time without a zone is UTC. */
export function parseDate(text: string): Date | undefined {
  const [, day, time = "00:00", zone = "Z"] = ISO.exec(text.trim()) ?? [];
  if (!day) return undefined;
  const midnight = new Date(`${day}T00:00Z`);
  // Date would quietly turn 30 February into March.
  if (Number.isNaN(midnight.getTime()) || isoDay(midnight) !== day) return undefined;
  const date = new Date(`${day}T${time}${zone.toUpperCase().replace(/(\d\d)(\d\d)$/, "$1:$2")}`);
  return Number.isNaN(date.getTime()) ? undefined : date;
}

/** `2026-03-01`, in UTC. */
export function isoDay(date: Date): string {
  return date.toISOString().slice(0, 10);
}

/** `2026-03-01T09:30:00Z`. */
export function isoSecond(date: Date): string {
  return `${date.toISOString().slice(0, 19)}Z`;
}

/** Calendar days from one date to another, in UTC. */
export function daysBetween(from: Date, to: Date): number {
  return Math.floor(to.getTime() / DAY_MS) - Math.floor(from.getTime() / DAY_MS);
}

/** Whole calendar months from one date to another, in UTC. */
export function monthsBetween(from: Date, to: Date): number {
  const months = (to.getUTCFullYear() - from.getUTCFullYear()) * 12 + to.getUTCMonth() - from.getUTCMonth();
  return to.getUTCDate() < from.getUTCDate() ? months - 1 : months;
}
