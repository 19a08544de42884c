import { z } from 'zod';
import type { Records } from '../../../records/records';

const text = z.string().default('');
const listOf = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).default([]);

const profileSchema = z.object({
  /** What its game calls profiles of this sort: "Unit", "Ranged Weapons", "Abilities". */
  kind: text,
  name: text,
  values: listOf(z.object({ label: text, value: text })),
});

const selectionSchema = z.object({
  /** Empty where the file gives none. */
  id: text,
  /** What it is in its catalogue. */
  entryId: text,
  name: text,
  customName: text,
  notes: text,
  /** `unit`, `model`, `upgrade` or any other word; or `force`, for the rules and small settings of a force. */
  type: text,
  /** A total: the shields of twenty warriors are twenty. */
  number: z.int().min(0),
  /** The number that the file gave, where that counts nothing, as -5 and 1.5 do. */
  misnumbered: z.number().optional(),
  /** The id of the selection that it has joined, as a leader does its bodyguard. */
  leads: z.string().optional(),
  role: text,
  categories: listOf(text),
  /** Its own alone, for all of its `number`. */
  costs: listOf(z.object({ name: text, value: z.number() })),
  profiles: listOf(profileSchema),
  rules: listOf(z.object({ name: text, text })),
  get selections(): z.ZodDefault<z.ZodArray<typeof selectionSchema>> {
    return z.array(selectionSchema).default([]);
  },
});

/** A roster's selections, frozen, as they are in every version of the format. All text is tidy, and free of markup. */
export const treeSchema = z.object({
  /** Points come first. */
  currencies: listOf(text),
  /** One for each unit, and for each card of the army's rules. */
  selections: listOf(selectionSchema),
});

export type RosterProfile = z.infer<typeof profileSchema>;
export type Selection = z.infer<typeof selectionSchema>;
export type RosterTree = z.infer<typeof treeSchema>;

/** For `JSON.stringify`, to leave out what reading a tree puts back. */
export function withoutBlanks(this: unknown, _: string, value: unknown): unknown {
  const blank = value === '' || (Array.isArray(value) && value.length === 0);
  return blank && !Array.isArray(this) ? undefined : value;
}

export function treeBytes(tree: RosterTree): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(JSON.stringify(tree, withoutBlanks));
}

const checked = new WeakMap<object, RosterTree | undefined>();

/** The tree in one of a library's files, unless that has not been read yet, or is lost. */
export function treeIn(records: Pick<Records, 'document'>, file: string): RosterTree | undefined {
  const json = records.document(file);
  if (!json) return undefined;
  if (!checked.has(json)) checked.set(json, treeSchema.safeParse(json).data);
  return checked.get(json);
}

/** A selection and all that is inside it, parents first. */
export function flatten<Node extends { selections: Node[] }>(selection: Node): Node[] {
  return [selection, ...selection.selections.flatMap(flatten)];
}

/** A sentence for each part of a selection whose number counts nothing. */
export function misnumberings(parts: readonly Selection[]): string[] {
  return parts
    .filter(({ misnumbered }) => misnumbered !== undefined)
    .map(
      ({ name, number, misnumbered }) =>
        `The roster gives ${misnumbered} as the number of "${name}", and it is taken as ${number}. Check that line.`,
    );
}
