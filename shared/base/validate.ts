import { z } from 'zod';
import { InputError } from './input-error';
import { showNumber } from './locale';

/** Otherwise a file with a million faults fills the memory with messages. Zod's public types leave this out. */
const FIRST_FAULT_ONLY: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** Zod's own words for a limit are a programmer's: "expected array to have <=300 items". */
function limitInWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'too_big' || !issue.inclusive || issue.exact) return undefined;
  const most = showNumber(Number(issue.maximum));
  if (issue.origin === 'array') return `it can have at most ${most} items`;
  if (issue.origin === 'string') return `it can have at most ${most} characters`;
  return issue.origin === 'number' ? `it can be at most ${most}` : undefined;
}

/** The value as its schema reads it. Otherwise it throws, naming the first fault: "`subject` is not valid at …". */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  subject: string,
): z.output<Schema> {
  const parsed = schema.safeParse(value, { ...FIRST_FAULT_ONLY, error: limitInWords });
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw new InputError(
    `${subject} is not valid${path.length > 0 ? ` at ${z.core.toDotPath(path)}` : ''}: ${message}.`,
  );
}
