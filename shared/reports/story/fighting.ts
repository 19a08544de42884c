import { listed } from '../../rules/wording';
import { sum } from '../course';
import type { Clash, Harm } from './clashes';
import { inWords, some, type Voice } from './voice';

// Every clause is in the past tense and has no "was" or "it", since a unit's name may be singular or plural.

export const isWipedOut = ({ models, left }: Harm): boolean => models > 0 && left === 0;
export const modelsIn = (harms: readonly Harm[]): number => sum(harms.map(({ models }) => models));
const woundsIn = (harms: readonly Harm[]): number => sum(harms.map(({ wounds }) => wounds));

/** What was lost, as the object of a verb: "three of the Hoplites", "the last two of the Archers". */
function fallen({ unit, models, left }: Harm, voice: Voice): string {
  if (left > 0) return `${inWords(models)} of ${voice.name(unit)}`;
  if (models >= voice.size(unit)) return voice.name(unit);
  return `the last ${models === 1 ? '' : `${inWords(models)} `}of ${voice.name(unit)}`;
}

function shooting({ how, by, on, manner, harms }: Clash, voice: Voice): string {
  const [harm] = harms as [Harm];
  const [who, whom] = [voice.names(by), voice.name(on[0]!)];
  const way = manner ? ` ${manner}` : '';
  const [lost, count] = [fallen(harm, voice), inWords(harm.models)];
  const shot = how === 'shoot';
  const [attacked, attack] = shot
    ? ['shot at', by.length > 1 ? 'the combined fire of' : 'shots from']
    : ['attacked', 'an attack by'];
  if (harm.models === 0) {
    const wounds = some(harm.wounds, 'wound');
    return voice.vary(
      'wounded',
      `${who} put ${wounds} on ${whom}${way}`,
      `${whom} took ${wounds} from ${who}`,
      `${who} ${attacked} ${whom}${way}, and dealt ${wounds}`,
    );
  }
  if (voice.size(on[0]!) === 1)
    return voice.vary(
      'felled',
      `${who} brought down ${whom}${way}`,
      `${whom} fell to ${attack} ${who}`,
      `${who} ${shot ? 'drew a bead on' : 'turned on'} ${whom}${way}, and made no mistake`,
      `${who} took ${whom} out of the fight`,
      `${attack} ${who} put an end to ${whom}`,
      `${who} accounted for ${whom}${way}`,
    );
  if (harm.left === 0)
    return harm.models >= voice.size(harm.unit)
      ? voice.vary(
          'wiped',
          `${who} wiped out ${whom}, ${harm.models === 2 ? 'both' : `all ${count}`} of them`,
          `nothing remained of ${whom} after ${attack} ${who}`,
        )
      : voice.vary(
          'finished',
          `${who} finished off ${lost}`,
          `${lost} fell to ${attack} ${who}`,
          `${who} ${shot ? 'shot' : 'cut'} down ${lost}`,
        );
  const left = inWords(harm.left);
  if (harm.models >= Math.max(harm.left * 0.6, 3))
    return voice.vary(
      'mauled',
      `${who} tore into ${whom}, killing ${count} and leaving ${left}`,
      `${whom} withered under ${attack} ${who}, losing ${count} of ${inWords(harm.models + harm.left)}`,
      `${who} cut down ${lost}, which left only ${left} standing`,
      `${attack} ${who} ripped through ${whom}, and ${count} fell`,
      `${who} mauled ${whom}, bringing down ${count}`,
    );
  return voice.vary(
    'thinned',
    `${who} picked off ${lost}`,
    `${attack} ${who} cost ${whom} ${some(harm.models, voice.noun)}`,
    `${who} ${attacked} ${whom}${way}, and killed ${count}`,
    `${whom} lost ${count} to ${attack} ${who}`,
  );
}

function meeting({ by, on, charged, manner }: Clash, voice: Voice): string {
  const [who, whom, way] = [voice.names(by), voice.names(on), manner ? ` ${manner}` : ''];
  return charged
    ? voice.vary(
        'charge',
        `${who} charged ${whom}${way}`,
        `${who} crashed into ${whom}${way}`,
        `${who} fell upon ${whom}${way}`,
        `${who} went for ${whom}${way}`,
      )
    : voice.vary(
        'melee',
        `${who} fought ${whom} hand to hand`,
        `${who} traded blows with ${whom}`,
        `${who} laid into ${whom}`,
      );
}

/** What came of a melee, as the end of its sentence. */
function toll({ by, on, harms }: Clash, voice: Voice): string {
  const [dealt, taken] = [on, by].map((units) => harms.filter(({ unit }) => units.includes(unit))) as [
    Harm[],
    Harm[],
  ];
  const [kills, losses] = [modelsIn(dealt), modelsIn(taken)];
  if (harms.length === 0)
    return voice.vary('bloodless', ', but drew no blood', ', to no effect', ', and nobody fell');
  if (kills + losses === 0) {
    const [given, got] = [woundsIn(dealt), woundsIn(taken)];
    if (given === 0) return `, and took ${some(got, 'wound')} for nothing`;
    return `, dealing ${some(given, 'wound')}${got > 0 ? ` and taking ${inWords(got)}` : ''}`;
  }
  const isDuel = (units: string[]): boolean => units.length === 1 && voice.size(units[0]!) === 1;
  if ([...by, ...on].every((unit) => voice.size(unit) === 1)) {
    const dead = voice.names(harms.filter(isWipedOut).map(({ unit }) => unit));
    if (losses > 0) return `, and ${kills === 0 ? 'came off worse: ' : ''}${dead} fell`;
    return isDuel(on)
      ? voice.vary('slew', ', and struck a killing blow', ', with fatal results')
      : `, and killed ${dead}`;
  }
  if (kills === 0) return `, and lost ${inWords(losses)} without a kill`;
  const slain = isDuel(on)
    ? 'landing the killing blow'
    : `${voice.vary('slain', 'killing', 'cutting down', 'slaying')} ${inWords(kills)}`;
  if (losses === 0) return `, ${slain}`;
  if (losses === kills) return `, and each side lost ${inWords(kills)}`;
  return losses > kills
    ? `, ${slain} but losing ${inWords(losses)}`
    : `, ${slain} for the loss of ${inWords(losses)}`;
}

function aftermath({ by, on, beaten, harms }: Clash, voice: Voice): string {
  const gone = harms.filter(isWipedOut).map(({ unit }) => unit);
  const isToldAlready =
    [...by, ...on].every((unit) => voice.size(unit) === 1) ||
    (on.length === 1 && voice.size(on[0]!) === 1 && gone.join() === on[0]);
  const [dead, pushed] = [voice.names(gone), voice.names(beaten)];
  const clauses = [
    gone.length > 0 &&
      !isToldAlready &&
      voice.vary(
        'end',
        `that was the end of ${dead}`,
        `nothing was left of ${dead}`,
        `${dead} went down fighting`,
      ),
    beaten.length > 0 &&
      voice.vary('beaten', `${pushed} gave way`, `${pushed} had to fall back`, `${pushed} reeled back`),
  ].filter((clause) => clause !== false);
  return clauses.length > 0 ? `; ${clauses.join(', and ')}` : '';
}

function outcome(clash: Clash, voice: Voice): string {
  const [only, other] = clash.harms;
  const isClean =
    only && !other && isWipedOut(only) && clash.on.join() === only.unit && voice.size(only.unit) > 1;
  if (!isClean) return toll(clash, voice) + aftermath(clash, voice);
  return voice.vary(
    'clean',
    ', and left none standing',
    `, and cut down the last ${only.models > 1 ? inWords(only.models) : 'of them'}`,
  );
}

/** A clash in which something happened. */
export function clashInWords(clash: Clash, voice: Voice): string {
  if (clash.how !== 'fight') return shooting(clash, voice);
  if (clash.joined) return meeting(clash, voice) + outcome(clash, voice);
  return meeting(clash, voice) + (clash.foiled ? `, but ${voice.vary('foiled', ...clash.foiled)}` : '');
}

export function missesInWords(clashes: readonly Clash[], voice: Voice): string {
  const [who, whom] = (['by', 'on'] as const).map((end) =>
    voice.names([...new Set(clashes.flatMap((clash) => clash[end]))]),
  );
  const verb = clashes.every(({ how }) => how === 'shoot') ? 'shot at' : 'attacked';
  return voice.vary(
    'missed',
    `${who} ${verb} ${whom} to no effect`,
    `${whom} came through ${verb === 'attacked' ? 'the attacks' : 'the fire'} of ${who} unharmed`,
    `${who} ${verb} ${whom}, with nothing to show for it`,
  );
}

const MOST_LISTED = 4;

/** One side's losses, where it is not known, or there is no room to say, who caused them. */
export function lossesInWords(side: number, given: readonly Harm[], voice: Voice): string {
  const harms = [...new Set(given.map(({ unit }) => unit))].map((unit): Harm => {
    const own = given.filter((harm) => harm.unit === unit);
    return {
      unit,
      models: modelsIn(own),
      wounds: woundsIn(own),
      left: Math.min(...own.map(({ left }) => left)),
    };
  });
  const dead = harms
    .filter(({ models }) => models > 0)
    .sort((a, b) => Number(isWipedOut(b)) - Number(isWipedOut(a)) || b.models - a.models);
  const hurt = harms.filter(({ models }) => models === 0);
  const wounded =
    hurt.length === 1
      ? `${voice.name(hurt[0]!.unit)} took ${some(hurt[0]!.wounds, 'wound')}`
      : `${voice.names(hurt.map(({ unit }) => unit))} took wounds`;
  if (dead.length === 0) return wounded;
  const rest = modelsIn(dead.slice(MOST_LISTED));
  const lost = listed([
    ...dead.slice(0, MOST_LISTED).map((harm) => fallen(harm, voice)),
    ...(rest > 0 ? [`${inWords(rest)} more besides`] : []),
  ]);
  const who = voice.side(side);
  const told = voice.vary(
    'lost',
    `${who} lost ${lost}`,
    `the fighting cost ${who} ${lost}`,
    `${who} had to take off ${lost}`,
  );
  return hurt.length > 0 ? `${told}, while ${wounded}` : told;
}
