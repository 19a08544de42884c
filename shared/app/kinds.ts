import { z } from 'zod';
import { campaignSchema } from '../campaigns/records';
import { entryKind, entrySchema } from '../collection/entry';
import { sheetMemoryKind, sheetMemorySchema } from '../collection/sheet-memory';
import { gameKind, gameSchema, openingKind, openingSchema, stepKind, stepSchema } from '../engine/records';
import { boutSheetKind, boutSheetSchema, eventKind, eventSchema } from '../events/records';
import { armyKind, armySchema, houseRulesSchema, profileKind, profileSchema } from '../library/army-records';
import { idSchema } from '../library/ids';
import type { Kinds } from '../library/kinds';
import { settingSchema } from '../library/settings';
import { rosterFileSchema } from '../rosters/origin';
import { homeMadeSchema } from '../rules/home-made/records';
import { layoutSchema } from '../table/layouts/saved';

/** Every kind of record that a library holds. */
export const KINDS: Kinds = {
  entry: entryKind,
  sheetMemory: sheetMemoryKind,
  profile: profileKind,
  army: armyKind,
  houseRules: { noun: 'house rules', links: [] },
  ruleSet: { noun: 'rule set', links: [] },
  rosterFile: { noun: 'roster file', links: [] },
  layout: { noun: 'layout', links: [] },
  setting: { noun: 'setting', links: [] },
  event: eventKind,
  boutSheet: boutSheetKind,
  game: gameKind,
  campaign: { noun: 'campaign', links: [] },
  opening: openingKind,
  step: stepKind,
};

export const recordSchema = z.discriminatedUnion('kind', [
  entrySchema,
  sheetMemorySchema,
  profileSchema,
  armySchema,
  houseRulesSchema,
  homeMadeSchema,
  rosterFileSchema,
  layoutSchema,
  settingSchema,
  gameSchema,
  openingSchema,
  stepSchema,
  eventSchema,
  boutSheetSchema,
  campaignSchema,
]);

export const changeSchema = z.object({
  label: z.string(),
  put: z.array(recordSchema),
  remove: z.array(idSchema),
});
