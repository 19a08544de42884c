import { z } from 'zod';
import { InputError } from './input-error';

/** Otherwise a file with a million faults fills the memory with messages. Zod's public types leave this out. */
const FIRST_FAULT_ONLY: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** The value as its schema reads it. Otherwise it throws, naming the first fault: "`subject` is not valid at …". */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  subject: string,
): z.output<Schema> {
  const parsed = schema.safeParse(value, FIRST_FAULT_ONLY);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw new InputError(
    `${subject} is not valid${path.length > 0 ? ` at ${z.core.toDotPath(path)}` : ''}: ${message}.`,
  );
}
