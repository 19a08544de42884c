import { z } from 'zod';
import type { Json } from '../base/json';
import { idSchema } from './ids';
import type { RecordOf, Records } from './records';

export const settingSchema = z.object({ kind: z.literal('setting'), id: idSchema, value: z.json() });

declare module './records' {
  interface RecordTypes {
    setting: z.infer<typeof settingSchema>;
  }
}

/** A remembered choice. Each feature declares its own, beside the code that uses it. */
export interface Setting<Value extends Json> {
  id: string;
  schema: z.ZodType<Value>;
  initial: Value;
}

/** The stored value, or the initial one when none is stored or it no longer fits. */
export function readSetting<Value extends Json>(records: Records, setting: Setting<Value>): Value {
  const stored = setting.schema.safeParse(records.get('setting', `setting-${setting.id}`)?.value);
  return stored.success ? stored.data : setting.initial;
}

export function settingRecord<Value extends Json>(
  setting: Setting<Value>,
  value: Value,
): RecordOf<'setting'> {
  return { kind: 'setting', id: `setting-${setting.id}`, value };
}
