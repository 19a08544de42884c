import { muster } from '#shared/armies/muster';
import type { Army } from '#shared/armies/records';
import { attackGameAmong } from '#shared/attacks/games';
import type { Situation } from '#shared/attacks/plan';
import { sidesOf, type Side } from '#shared/attacks/sides';
import type { Choice } from '#shared/base/fields';
import { nameOf } from '#shared/base/names';
import { fitted, readArgument } from '#shared/lab/calculator';
import type { AttackGame } from '#shared/rules/attacks';
import { gamesOffered } from '#shared/rules/picked';
import { toldApart } from '#shared/rules/line-up';
import { useLibrary } from '../../library/library';
import { useArmiesRead } from '../../library/read-armies.svelte';
import type { Choices } from '../lab-choices';
import { useAttacking, type Attacking } from './game.svelte';

export type Kept = Pick<Choices, 'get' | 'set'>;

/** One of the library's armies, or a game's sample units. */
interface Source extends Choice {
  game: AttackGame;
  army?: Army;
}

/** Some attackers and some targets, as the player has chosen them. */
export interface Encounter {
  attacking: Attacking;
  attackers: Side[];
  targets: Side[];
  situation: Situation;
  /** Its name, for a file. */
  subject: string;
  /** The choices `army` and `against`: what each is, and what it could be. */
  sources: Record<'army' | 'against', { chosen: Source; all: Source[] }>;
  choices: Kept;
}

export function chooseSituation(choices: Kept, { melee, facts }: Situation): void {
  const said = Object.entries(facts).map(([id, value]) => [`with.${id}`, String(value)]);
  choices.set({ melee: melee ? 'true' : null, ...Object.fromEntries(said) });
}

/** Null until the first armies and their game's attacks have been read. */
export function useEncounter(choices: Kept): { readonly now: Encounter | null } {
  const library = useLibrary();
  const { attacks } = library.games;
  const own = $derived(
    library.all('army').flatMap((army): Source[] => {
      const game = attackGameAmong(attacks, army.game);
      return game ? [{ id: army.id, label: nameOf(army), game, army }] : [];
    }),
  );
  const played = $derived.by(() => {
    const isOffered = gamesOffered(library);
    return attacks.filter(({ id }) => id === choices.get('army') || isOffered(id));
  });
  const armies = $derived([
    ...own,
    ...(played.length > 0 ? played : attacks).map((game): Source => ({
      id: game.id,
      label: `Samples: ${game.name}`,
      game,
    })),
  ]);
  const army = $derived(armies.find(({ id }) => id === choices.get('army')) ?? armies[0]!);
  const rivals = $derived<Source[]>([
    { id: 'usual', label: 'Usual targets', game: army.game },
    ...own.filter(({ game }) => game === army.game),
  ]);
  const rival = $derived(rivals.find(({ id }) => id === choices.get('against')) ?? rivals[0]!);
  const read = useArmiesRead(() => [army.army, rival.army]);
  const attacking = useAttacking(() => ({ game: army.game, name: army.army?.game ?? army.game.name }));
  const rules = $derived(read.done ? attacking.now?.rules : undefined);

  function sidesIn({ army }: Source): Side[] {
    if (!rules) return [];
    const units = army ? muster(army, library).units : rules.samples;
    const names = toldApart(units.map(nameOf));
    return sidesOf(
      units.map((unit, at) => ({ ...unit, name: names[at]! })),
      rules,
    );
  }
  const attackers = $derived(sidesIn(army));
  const targets = $derived(sidesIn(rival));

  // The last stays up while the next army is read, so that the list which chose it keeps the focus.
  let last: Encounter | null = null;
  const now = $derived.by((): Encounter | null => {
    if (!rules) return last;
    const said = rules.facts.flatMap((field) => {
      const text = choices.get(`with.${field.id}`);
      return text === null ? [] : [[field.id, readArgument(field, text)]];
    });
    last = {
      attacking: attacking.now!,
      attackers,
      targets,
      situation: {
        melee: choices.get('melee') === 'true',
        facts: fitted(rules.facts, Object.fromEntries(said)),
      },
      subject: `${army.label} against ${rival.label}`,
      sources: { army: { chosen: army, all: armies }, against: { chosen: rival, all: rivals } },
      choices,
    };
    return last;
  });
  return {
    get now() {
      return now;
    },
  };
}
