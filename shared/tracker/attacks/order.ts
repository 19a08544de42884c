import { z } from 'zod';
import { jsonObjectSchema } from '../../base/json';
import type { Answer } from '../../engine/prompts';

/**
 * An attack as it is declared. Its numbers are worked out by then, so the game goes on the same when a rule is later
 * given another effect, and nothing that reads datasheets is needed to open it.
 */
const orderSchema = z.object({
  game: z.string(),
  attacker: z.string(),
  melee: z.boolean().optional(),
  volleys: z.array(z.object({ weapon: z.string(), numbers: jsonObjectSchema })),
  /** The target's models, in the order in which they are hurt. */
  queue: z.array(z.object({ unit: z.string(), member: z.int(), wounds: z.int().min(1) })).min(1),
  /** The wounds that the target loses, where the players have thrown the dice among themselves. */
  result: z.int().min(0).optional(),
});

export type Order = z.infer<typeof orderSchema>;

export function declared(title: string, order: Order): Answer {
  return { type: 'facts', facts: { title, order: JSON.stringify(order) } };
}

export function orderIn(text: string): Order | undefined {
  try {
    return orderSchema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}
