import { z } from 'zod';

/** A moment, in milliseconds: by the computer's uptime, which nobody can set, and by its calendar. */
const instantSchema = z.object({
  /** Names one run of the computer, or failing that of the app: the uptime never starts again within it. Empty if the uptime is not known. */
  run: z.string(),
  up: z.number(),
  wall: z.number(),
});

/** A stopwatch. It is stored only when it starts or stops, and so runs on while the app is closed. */
export const clockSchema = z.object({
  /** The milliseconds that it had counted when it last stopped. */
  counted: z.number(),
  /** Null while it is paused. */
  since: instantSchema.nullable(),
});

export type Instant = z.infer<typeof instantSchema>;
export type Clock = z.infer<typeof clockSchema>;

export const NEW_CLOCK: Clock = { counted: 0, since: null };
export const MINUTE = 60_000;

/** The calendar is believed only where the computer has been restarted in between. */
function between(then: Instant, now: Instant): number {
  const known = then.run !== '' && now.run !== '';
  const sameBoot = then.run === now.run || (now.up >= then.up && then.wall >= now.wall - now.up);
  return Math.max(0, known && sameBoot ? now.up - then.up : now.wall - then.wall);
}

export function elapsed({ counted, since }: Clock, now: Instant): number {
  return counted + (since ? Math.round(between(since, now)) : 0);
}

export function started(clock: Clock, now: Instant): Clock {
  return clock.since ? clock : { ...clock, since: now };
}

export function paused(clock: Clock, now: Instant): Clock {
  return { counted: elapsed(clock, now), since: null };
}

/** `4:05` or `1:04:05`: the time spent or, with a limit, the time left, which is `−0:12` once it has run out. */
export function clockFace(spent: number, limit = 0): string {
  const whole = Math.floor(spent / 1000);
  const seconds = limit > 0 ? Math.round(limit / 1000) - whole : whole;
  const size = Math.abs(seconds);
  const [hours, minutes] = [Math.floor(size / 3600), Math.floor(size / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  return `${seconds < 0 ? '−' : ''}${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(size % 60)}`;
}
