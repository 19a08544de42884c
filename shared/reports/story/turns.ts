import { groupsOf } from '../../base/groups';
import { leadIn } from '../../engine/sheet/totals';
import { capitalised } from '../../rules/wording';
import type { Course, Move, Standing, Turn } from '../course';
import type { Written } from '../model';
import { actionIn, type Action, type Clash, type Harm, type Remark } from './clashes';
import { clashInWords, isWipedOut, lossesInWords, missesInWords, modelsIn } from './fighting';
import { pointsTaken, standingInWords } from './scoring';
import { finished, type Voice } from './voice';

/** One or more turns, as they are told. */
export interface Chapter {
  turns: Turn[];
  title: string;
  heading?: Written;
  paragraphs: Written[][];
}

/** Something that may get a sentence. It is worded only if it does, so that its ways of saying it are taken in turn. */
interface Beat {
  facts: string;
  weight: number;
  /** Who acted. */
  side?: number;
  actors?: { name: string; many: boolean };
  harms: Harm[];
  /** Ways to head a turn that is remembered for it. */
  headings?: string[];
  tell(): string;
}

/** A turn tells this many things, and a few more if they are all grave. */
const [MOST_SENTENCES, MOST_IF_GRAVE, GRAVE] = [6, 9, 10];
const LONGEST_PARAGRAPH = 7;
const ENDINGS = ['The end of', 'The last stand of', 'The ruin of'];

function halved(told: Written[]): Written[][] {
  const half = Math.floor(told.length / 2);
  return told.length > LONGEST_PARAGRAPH ? [told.slice(0, half), told.slice(half)] : [told];
}

const factsOf = (harms: readonly Harm[]): string =>
  harms.map(({ unit, models, wounds }) => `${unit}-${models}-${wounds}`).join();

function beatOf(happening: Clash | Remark, voice: Voice): Beat {
  if (happening.is === 'remark') {
    const { topic, says, weight, heading } = happening;
    return {
      facts: says[0]!,
      weight,
      headings: heading ? [heading] : [],
      harms: [],
      tell: () => voice.vary(topic, ...says),
    };
  }
  const { how, by, on, charged, harms, beaten } = happening;
  const gone = harms.find(isWipedOut);
  const share = Math.max(0, ...harms.map(({ models, left }) => models / (models + left || 1)));
  const weight = gone
    ? 10 + Math.min(gone.models + gone.wounds, 20) / 20
    : 1.5 +
      Number(harms.length > 0) +
      Number(share > 0) +
      4 * share +
      (charged ? 2.5 : 0) +
      (happening.foiled ? 2 : 0);
  const endings = gone && voice.size(gone.unit) > 1 ? ENDINGS : ['The fall of'];
  return {
    facts: `${how} ${by.join()} ${on.join()} ${factsOf(harms)} ${beaten.join()}`,
    weight,
    side: voice.sideOf(by[0]!),
    actors: { name: voice.names(by), many: by.length > 1 || voice.size(by[0]!) > 1 },
    harms,
    headings: gone
      ? endings.map((ending) => `${ending} ${voice.name(gone.unit)}`)
      : charged && share > 0
        ? [`The charge of ${voice.name(by[0]!)}`]
        : [],
    tell: () => clashInWords(happening, voice),
  };
}

function beatsOf({ happenings }: Action, voice: Voice): Beat[] {
  const isMiss = (each: Clash | Remark): each is Clash =>
    each.is === 'clash' && each.how !== 'fight' && each.harms.length === 0;
  const misses = groupsOf(happenings.filter(isMiss), ({ by }) => String(voice.sideOf(by[0]!)));
  return happenings.flatMap((happening): Beat | [] => {
    if (!isMiss(happening)) return beatOf(happening, voice);
    const alike = misses.find(([first]) => first === happening);
    if (!alike) return [];
    const facts = `miss ${alike.map(({ by, on }) => `${by.join()} ${on.join()}`).join()}`;
    return {
      facts,
      weight: 1,
      side: voice.sideOf(happening.by[0]!),
      harms: [],
      tell: () => missesInWords(alike, voice),
    };
  });
}

/** Tells a game's turns. `isRewritten` keeps a sentence that the user has worked on from being crowded out. */
export function tellTurns(
  course: Course,
  voice: Voice,
  isRewritten: (part: string, facts: string) => boolean,
): { chapters: Chapter[]; kills: Map<string, number> } {
  const { rules, play, cast, nouns } = course;
  const kills = new Map<string, number>();
  let bloodied = false;

  /** Joins each clause to the one before. `go` is the side whose turn it is, where the players have a turn each. */
  function sentencesOf(beats: Beat[], go?: number): Written[] {
    const clauses = beats.map((beat) => beat.tell());
    /** The attackers' name, if the clause begins with it. */
    const subjects = beats.map(
      ({ actors }, at) => actors && clauses[at]!.startsWith(`${actors.name} `) && actors.name,
    );

    function joined({ side, harms, weight, actors }: Beat, at: number): string {
      const [clause, subject, earlier] = [clauses[at]!, subjects[at], beats[at - 1]?.side];
      if (side === undefined) return clause;
      const who = voice.side(side);
      const hurts = harms.filter(({ models }) => models > 0);
      const isFirst = !bloodied && hurts.length > 0 && hurts.every(({ unit }) => voice.sideOf(unit) !== side);
      bloodied ||= hurts.length > 0;
      if (isFirst) return `first blood went to ${who}: ${clause}`;
      if (at === 0 && side === go) return `in ${who}’s turn, ${clause}`;
      if (subject && subject === subjects[at - 1] && actors!.many)
        return `they also${clause.slice(subject.length)}`;
      if (earlier === undefined || weight <= 1) return clause;
      if (earlier === side) return voice.vary('also', '', 'then ', '') + clause;
      return (
        (subject
          ? voice.vary('across', `for ${who}, `, 'in reply, ', `for ${who}, `, 'across the table, ')
          : voice.vary('meanwhile', 'meanwhile, ', '')) + clause
      );
    }

    return beats.map((beat, at) => ({ facts: beat.facts, text: finished(joined(beat, at)) }));
  }

  function passage(part: string, moves: Move[], go?: number): { told: Written[]; beats: Beat[] } {
    const action = actionIn(rules, moves, voice, kills);
    // A duellist may do the same thing in two turns that are told together. Otherwise once is enough.
    const all = rules.game.story?.turns
      ? beatsOf(action, voice)
      : groupsOf(beatsOf(action, voice), ({ facts }) => facts).map(([beat]) => beat!);
    const room = MOST_SENTENCES + (rules.game.story?.turns?.together ?? 0);
    const weightiest = all
      .toSorted((a, b) => b.weight - a.weight)
      .filter(({ weight }, place) => place < room || (weight >= GRAVE && place < MOST_IF_GRAVE));
    const beats = all.filter((beat) => weightiest.includes(beat) || isRewritten(part, beat.facts));
    const told = sentencesOf(beats, go);
    const untold = [
      ...all.flatMap((beat) => (beats.includes(beat) ? [] : beat.harms.filter(({ models }) => models > 0))),
      ...action.strays,
    ];
    const elsewhere = beats.some(({ side }) => side !== undefined);
    groupsOf(untold, ({ unit }) => String(voice.sideOf(unit))).forEach((harms, at) => {
      const clause = lossesInWords(voice.sideOf(harms[0]!.unit), harms, voice);
      told.push({
        facts: `lost ${factsOf(harms)}`,
        text: finished(elsewhere && at === 0 ? `elsewhere, ${clause}` : clause),
      });
      const gone = harms.find(isWipedOut);
      if (gone)
        beats.push({
          facts: gone.unit,
          weight: 9,
          harms,
          headings: [`The loss of ${voice.name(gone.unit)}`],
          tell: () => '',
        });
    });
    bloodied ||= modelsIn(untold) > 0;
    return { told, beats };
  }

  function headingOf(beats: Beat[], was: Standing, now: Standing, first: boolean): Written | undefined {
    const [before, after] = [was, now].map(({ scores }) => leadIn(scores ?? []));
    const overtaken = before && after && before.side !== after.side && 'The lead changes hands';
    const [best] = beats.filter(({ headings }) => headings?.length).sort((a, b) => b.weight - a.weight);
    const isBloody = beats.flatMap(({ harms }) => harms.filter(isWipedOut)).length > 3;
    const text =
      overtaken ||
      (isBloody && voice.vary('bloody', 'A bloodbath', 'Carnage')) ||
      (best && voice.vary('heading', ...best.headings!)) ||
      (first && 'First blood');
    return text ? { facts: `heading ${text}`, text: capitalised(text) } : undefined;
  }

  function chapterOf(turns: Turn[], was: Standing): Chapter {
    const [first, last] = [turns[0]!, turns.at(-1)!];
    const wasBloodied = bloodied;
    // Where the players have a turn each within a round, each gets a paragraph that ends with what they scored.
    const goes = groupsOf(
      turns.flatMap(({ moves }) => moves),
      ({ before }) => rules.game.turn?.(before) ?? '',
    );
    const unscored = new Set(cast.sides.keys());
    const points = (side: number): Written[] =>
      unscored.delete(side) ? turns.flatMap(({ number }) => pointsTaken(course, number, side, voice)) : [];
    const passages = goes.map((moves) => {
      const side = rules.game.turn ? rules.game.view?.(moves[0]!.before, moves[0]!.setup).active : null;
      const { told, beats } = passage(String(first.number), moves, side ?? undefined);
      return {
        beats,
        fought: told.length > 0,
        told: [...told, ...(typeof side === 'number' ? points(side) : [])],
      };
    });
    const isOver = last === course.turns.at(-1) && play.game.result;
    const closing = [
      ...[...unscored].flatMap(points),
      ...(isOver ? [] : standingInWords(course, was, last, voice)),
    ];
    const apart = passages.filter(({ fought }) => fought).length > 1;
    const paragraphs = (
      apart ? passages.map(({ told }) => told) : [passages.flatMap(({ told }) => told)]
    ).filter((told) => told.length > 0);
    paragraphs.push([...(paragraphs.pop() ?? []), ...closing]);
    const isPlayed = last !== course.turns.at(-1) || isOver;
    if (paragraphs[0]!.length === 0 && isPlayed) {
      const noun = nouns[0].toLowerCase();
      const text = course.sheet
        ? voice.vary('scoreless', `the ${noun} passed without a score`, 'nobody could add to the score')
        : voice.vary(
            'quiet',
            `the ${noun} went by in manoeuvre, with no blow struck`,
            'both sides watched and waited',
            'still nobody came to blows',
          );
      paragraphs[0]!.push({ facts: 'quiet', text: finished(text) });
    }
    return {
      turns,
      title: first === last ? `${nouns[0]} ${first.number}` : `${nouns[1]} ${first.number}–${last.number}`,
      heading: headingOf(
        passages.flatMap(({ beats }) => beats),
        was,
        last,
        bloodied && !wasBloodied,
      ),
      paragraphs: paragraphs.filter((told) => told.length > 0).flatMap(halved),
    };
  }

  const together = rules.game.story?.turns?.together ?? 1;
  const groups = groupsOf(course.turns, ({ number }) => String(Math.ceil(number / together)));
  return {
    chapters: groups.map((turns, at) => chapterOf(turns, groups[at - 1]?.at(-1) ?? course.opening)),
    kills,
  };
}
