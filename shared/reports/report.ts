import { showValue } from '../base/fields';
import { same } from '../base/json';
import { showDay } from '../base/locale';
import { present, type Play } from '../engine/play';
import { scoresOf } from '../engine/sheet/totals';
import { SCORED_ID } from '../rules/games';
import type { Playable } from '../rules/rule-set';
import { resultInWords } from '../tracker/stored-games';
import { courseOf, type Course } from './course';
import { chartsOf } from './drawings/chart';
import { keyTo, positionOf } from './drawings/position';
import { logOf } from './log';
import { luckIn } from './luck';
import type { Drawing, Exhibit, Part, Report, Sentence, Written } from './model';
import type { ReportRecord, Rewrite } from './records';
import { luckTable, tellLuck } from './story/dice';
import { reckonings, tellEnding } from './story/ending';
import { armyLists, tellForces } from './story/forces';
import { tellTurns } from './story/turns';
import { voiceOf } from './story/voice';

/** A report as we write it, before the user's own words and photos. */
export interface Draft extends Omit<Report, 'parts' | 'setAside'> {
  parts: Omit<Part, 'commentary' | 'photos'>[];
}

function particularsOf({ rules, play: { game }, cast }: Course): Report['particulars'] {
  const changed = rules.options.filter((option) => !same(cast.options[option.id], option.initial));
  const houseRules = changed.map(
    (option) => `${option.label}: ${showValue(option, cast.options[option.id])}`,
  );
  const named = cast.scenario.script ? 'Scenario' : 'Mission';
  return [
    { label: 'Game', value: game.system ?? (rules.id === SCORED_ID ? '' : rules.name) },
    { label: 'Event', value: game.occasion ?? '' },
    { label: named, value: game.mission ?? '' },
    { label: 'Begun', value: showDay(game.startedAt) },
    { label: 'House rules', value: [cast.houseRules, ...houseRules].filter(Boolean).join('; ') },
    ...(rules.game.scenario?.(cast.options) ?? []).map((field) => ({
      label: field.label,
      value: showValue(field, cast.scenario[field.id] ?? field.initial),
    })),
    // A scenario gives its name to both the mission and the objective.
  ].filter(({ label, value }) => value !== '' && (label === named || value !== game.mission));
}

const shown = (drawings: Drawing[]): Exhibit[] =>
  drawings.map((drawing) => ({ type: 'drawing', ...drawing }));

/** Those that are `rewritten` are kept, even where more has since happened in their turn than there is room to tell. */
export function draftOf(
  rules: Playable,
  play: Play,
  rewritten: readonly Omit<Rewrite, 'text'>[] = [],
): Draft {
  const { game } = play;
  const course = courseOf(rules, play);
  const voice = voiceOf(course, game.seed);
  const forces = tellForces(course, voice);
  const isRewritten = (part: string, facts: string): boolean =>
    rewritten.some((each) => each.part === part && each.facts === facts);
  const { chapters, kills } = tellTurns(course, voice, isRewritten);
  const luck = luckIn(course);
  const { state: deployed } = course.opening;
  const turns = chapters.map(({ turns, ...told }) => {
    const [{ number, began, moves }, { state }] = [turns[0]!, turns.at(-1)!];
    const position = moves[0]
      ? positionOf(course, moves[0].before, state, `The table after ${told.title.toLowerCase()}`)
      : [];
    return { ...told, id: String(number), began, exhibits: shown(position) };
  });
  const score = scoresOf(rules.game, course.turns.at(-1)!.state, course.cast);
  return {
    title: game.name,
    particulars: particularsOf(course),
    result: resultInWords({ ...game, score }) ?? 'Not finished',
    parts: [
      {
        id: 'start',
        title: 'The forces',
        paragraphs: [forces],
        exhibits: [
          ...armyLists(course),
          ...shown(positionOf(course, deployed, deployed, `Deployment. ${keyTo(course.cast)}`)),
        ],
      },
      ...turns,
      {
        id: 'end',
        title: game.result ? 'The result' : 'So far',
        began: course.ended,
        paragraphs: [tellEnding(course, kills, voice), tellLuck(course, luck, voice)].filter(
          (told) => told.length > 0,
        ),
        exhibits: [...shown(chartsOf(course)), ...reckonings(course, kills), ...luckTable(course, luck)],
      },
    ],
    log: () => logOf(rules, play, present(play)),
  };
}

/** Lays the user's words and photos over a draft. It is quick, so it can follow every letter that is typed. */
export function withAdditions(draft: Draft, { name, commentary, rewritten, photos }: ReportRecord): Report {
  const turns = draft.parts.slice(1, -1);
  /** What belongs to a turn that has been undone waits in the last one that there is. */
  const homeOf = (part: string): string =>
    /\d/.test(part) ? (turns.findLast(({ id }) => Number(id) <= Number(part)) ?? turns[0]!).id : part;
  const used = new Set<Rewrite>();
  const parts = draft.parts.map((part): Part => {
    const seen = new Map<string, number>();
    function sentenceOf(written: Written): Sentence {
      const twins = seen.get(written.facts) ?? 0;
      seen.set(written.facts, twins + 1);
      const facts = twins > 0 ? `${written.facts} #${twins}` : written.facts;
      const theirs = rewritten.find((each) => each.part === part.id && each.facts === facts);
      if (!theirs) return { facts, text: written.text };
      used.add(theirs);
      return { facts, text: theirs.text, ours: written.text };
    }
    const isHere = (each: { part: string }): boolean => homeOf(each.part) === part.id;
    return {
      ...part,
      heading: part.heading && sentenceOf(part.heading),
      paragraphs: part.paragraphs.map((told) => told.map(sentenceOf)),
      commentary: commentary.filter(isHere).sort((a, b) => Number(a.part) - Number(b.part)),
      photos: photos.filter(isHere),
    };
  });
  const setAside = rewritten.filter((each) => !used.has(each) && each.text.trim() !== '');
  return { ...draft, title: name.trim() || draft.title, parts, setAside };
}

export function reportOf(rules: Playable, play: Play, record: ReportRecord): Report {
  return withAdditions(draftOf(rules, play, record.rewritten), record);
}
