import { z } from 'zod';
import {
  armyKind,
  armySchema,
  binnedUnitKind,
  binnedUnitSchema,
  houseRulesSchema,
  profileKind,
  profileSchema,
} from '../armies/records';
import { ruleNoteSchema } from '../armies/rule-note';
import { campaignSchema } from '../campaigns/records';
import { editionKind, editionSchema } from '../catalogues/library/records';
import { entryKind, entrySchema } from '../collection/entry';
import { inboxPhotoKind, inboxPhotoSchema } from '../collection/photos/inbox-photo';
import { sheetMemoryKind, sheetMemorySchema } from '../collection/sheet-memory';
import { gameKind, gameSchema, openingKind, openingSchema, stepKind, stepSchema } from '../engine/records';
import { boutSheetKind, boutSheetSchema, eventKind, eventSchema } from '../events/records';
import { homeMadeSchema } from '../games/home-made/records';
import { paintSchema, recipeKind, recipeSchema } from '../paints/records';
import { playerSchema } from '../players/records';
import { projectKind, projectSchema, purchaseSchema, sessionKind, sessionSchema } from '../projects/records';
import { idSchema } from '../records/ids';
import type { Kinds } from '../records/kinds';
import { settingSchema } from '../records/settings';
import { resultKind, resultSchema } from '../results/records';
import { reportKind, reportSchema } from '../reports/records';
import { ownSoloSetSchema } from '../solo/records';
import { ownScenarioSchema } from '../scenarios/scenario';
import { layoutSchema } from '../table/layouts/saved';
import { ownMissionSchema } from '../tracker/missions/records';

/** Every kind of record that a library holds. */
export const KINDS: Kinds = {
  entry: entryKind,
  inboxPhoto: inboxPhotoKind,
  sheetMemory: sheetMemoryKind,
  paint: { noun: 'paint', links: [] },
  recipe: recipeKind,
  project: projectKind,
  session: sessionKind,
  purchase: { noun: 'purchase', links: [] },
  gameData: editionKind,
  profile: profileKind,
  army: armyKind,
  houseRules: { noun: 'house rules', links: [] },
  ruleNote: { noun: 'note on a rule', links: [] },
  ruleSet: { noun: 'rule set', links: [] },
  unit: binnedUnitKind,
  layout: { noun: 'layout', links: [] },
  setting: { noun: 'setting', links: [] },
  mission: { noun: 'mission', links: [] },
  solo: { noun: 'solo set', links: [] },
  scenario: { noun: 'scenario', links: [] },
  player: { noun: 'player', links: [] },
  result: resultKind,
  event: eventKind,
  boutSheet: boutSheetKind,
  game: gameKind,
  campaign: { noun: 'campaign', links: [] },
  opening: openingKind,
  step: stepKind,
  report: reportKind,
};

export const recordSchema = z.discriminatedUnion('kind', [
  entrySchema,
  inboxPhotoSchema,
  sheetMemorySchema,
  paintSchema,
  recipeSchema,
  projectSchema,
  sessionSchema,
  purchaseSchema,
  editionSchema,
  profileSchema,
  armySchema,
  houseRulesSchema,
  ruleNoteSchema,
  homeMadeSchema,
  binnedUnitSchema,
  layoutSchema,
  settingSchema,
  playerSchema,
  resultSchema,
  ownMissionSchema,
  ownSoloSetSchema,
  ownScenarioSchema,
  gameSchema,
  openingSchema,
  stepSchema,
  reportSchema,
  eventSchema,
  boutSheetSchema,
  campaignSchema,
]);

export const changeSchema = z.object({
  label: z.string(),
  put: z.array(recordSchema),
  remove: z.array(idSchema),
});
