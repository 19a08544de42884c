import type { Playable } from '../../rules/rule-set';
import { OBJECTIVE } from '../../rules/two-sides';
import { skirmashAids } from './aids';
import { SKIRMASH_CALCULATIONS } from './calculations';
import { skirmashCorrections } from './corrections';
import { checkOptions, SKIRMASH_OPTIONS, type SkirmashOptions } from './options';
import { SKIRMASH_PROMPTS } from './order';
import {
  assessFigure,
  assessMatch,
  assessSide,
  effectsOf,
  figureCard,
  randomFigure,
  STAT_FIELDS,
} from './profile';
import { skirmashReference } from './reference';
import { SKIRMASH_KIT, SKIRMASH_SAMPLES } from './samples';
import { isAlive, resultOf, scoreOf, type SkirmashState, type SkirmashStats } from './state';
import { SKIRMASH_STORY } from './story';
import { playStep, refusalOf, reinforce, startGame } from './table/answering';
import { skirmashTitle, skirmashView } from './view';
import { skirmashWords } from './words';

export const skirmash: Playable<SkirmashStats, SkirmashOptions, SkirmashState> = {
  id: 'skirmash',
  name: 'SKIRMASH',
  blurb: 'A handful of any figures against any others. Three stats, and each cuts both ways.',
  credit: 'From SKIRMASH, on the Deathzap blog, and the report of a reader who played it.',
  nouns: { profile: ['figure', 'figures'], army: ['side', 'sides'] },
  options: SKIRMASH_OPTIONS,
  checkOptions,
  reference: skirmashReference,
  profile: {
    fields: () => STAT_FIELDS,
    effects: effectsOf,
    random: randomFigure,
    assess: assessFigure,
    card: figureCard,
  },
  army: { shape: 'figures', kit: SKIRMASH_KIT, assess: assessSide },
  aids: skirmashAids,
  samples: SKIRMASH_SAMPLES,
  calculations: SKIRMASH_CALCULATIONS,
  campaign: {
    survivors: ({ figures }, { options }, id) => [Number(isAlive(figures[id]!, options))],
    attackers: ({ figure }) => (typeof figure === 'string' ? [figure] : []),
  },
  game: {
    prompts: SKIRMASH_PROMPTS,
    scenario: () => [{ ...OBJECTIVE, initial: 'Kill more than you lose' }],
    assess: assessMatch,
    start: startGame,
    step: playStep,
    refusal: refusalOf,
    result: resultOf,
    score: scoreOf,
    correctable: skirmashCorrections,
    reinforce,
    view: skirmashView,
    words: skirmashWords,
    title: skirmashTitle,
    story: SKIRMASH_STORY,
  },
};
