import type { JsonObject } from '../../base/json';

/**
 * Format 1 kept no score in a finished game's record. SKIRMASH's is its kills, which are there. A home-made game's
 * depends on its frozen rules and its last step, which a migration does not see together with the record.
 */
export function withScore(record: JsonObject): JsonObject {
  if (record.kind !== 'game' || record.ruleSet !== 'skirmash' || !Array.isArray(record.outcome))
    return record;
  return { ...record, score: (record.outcome as JsonObject[]).map(({ kills }) => kills!) };
}
