<!-- @component What every SKIRMASH attacker does to every target. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import type { SkirmashOptions } from '#shared/games/skirmash/options';
  import { STAT_FIELDS, statLine } from '#shared/games/skirmash/profile';
  import { COVERS } from '#shared/games/skirmash/rolls';
  import { skirmash } from '#shared/games/skirmash/skirmash';
  import { playable, type SkirmashStats } from '#shared/games/skirmash/state';
  import { linesOver, statsThatTell, type Attack, type Harm } from '#shared/games/skirmash/studies/attacks';
  import { COVER_NAMES } from '#shared/games/skirmash/words';
  import { useLibrary } from '../../../../library/library';
  import { liveOdds } from '../../../../parts/odds/live-odds.svelte';
  import { rollsOf } from '../../../../screens/lab/forces';
  import Method from '../../../../screens/lab/parts/Method.svelte';
  import Pick, { type Offer } from '../../../../screens/lab/parts/Pick.svelte';
  import Worked from '../../../../screens/lab/parts/Worked.svelte';
  import type { RulesStudyProps } from '../../../../screens/lab/studies';
  import HarmTable, { type Line } from './HarmTable.svelte';

  /** The most actions that a legal figure can roll. */
  const MOST_DICE = 15;
  const ALL = 'all';

  let { options, choices }: RulesStudyProps<SkirmashOptions> = $props();
  const library = useLibrary();
  const rolls = $derived(rollsOf(skirmash, library));
  const sides = $derived([
    { id: ALL, label: 'Every stat line' },
    ...rolls.map(({ id, name }) => ({ id, label: name })),
  ]);

  /** The first offer of each is its default. */
  const asked = $derived({
    attack: {
      label: 'Attack',
      offers: [
        { id: 'shoot', label: 'Shooting' },
        { id: 'melee', label: 'Melee' },
      ],
    },
    dice: {
      label: 'Dice',
      offers: [
        { id: ALL, label: 'All its actions' },
        ...Array.from({ length: MOST_DICE }, (_, n) => ({ id: String(n + 1), label: String(n + 1) })),
      ],
    },
    cover: { label: 'Cover', offers: COVERS.map((id) => ({ id, label: COVER_NAMES[id] })) },
    measure: {
      label: 'Show',
      offers: [
        { id: 'kill', label: 'Chance to kill' },
        { id: 'wound', label: 'Chance to wound' },
        { id: 'mean', label: 'Mean wounds' },
      ],
    },
    attackers: { label: 'Attackers', offers: sides },
    targets: { label: 'Targets', offers: sides },
  });
  type Key = keyof typeof asked;
  const chosen = (key: Key): Offer =>
    asked[key].offers.find(({ id }) => id === choices.get(key)) ?? asked[key].offers[0]!;

  const attack = $derived<Attack>(
    chosen('attack').id === 'melee'
      ? { kind: 'melee' }
      : {
          kind: 'shoot',
          dice: Number(chosen('dice').id) || null,
          cover: COVERS.find((id) => id === chosen('cover').id)!,
        },
  );
  const measure = $derived(chosen('measure').id as keyof Harm);
  const telling = $derived(statsThatTell(attack, measure, options));
  const attackers = $derived(linesOf('attackers', telling[0]));
  const targets = $derived(linesOf('targets', telling[1]));
  const offered = $derived(
    (Object.keys(asked) as Key[]).filter(
      (key) => attack.kind === 'shoot' || (key !== 'dice' && key !== 'cover'),
    ),
  );

  function linesOf(key: Key, stats: (keyof SkirmashStats)[]): Line[] {
    const roll = rolls.find(({ id }) => id === chosen(key).id);
    if (!roll) return linesOver(stats);
    const lines = roll.members.map((member) => {
      const played = playable(member.stats as SkirmashStats);
      return { name: nameOf(member), detail: statLine(played), stats: played };
    });
    return [...new Map(lines.map((line) => [`${line.name} ${line.detail}`, line])).values()];
  }

  const job = liveOdds('harm', () => ({
    attack,
    attackers: attackers.map(({ stats }) => stats),
    targets: targets.map(({ stats }) => stats),
    options,
  }));
</script>

<div class="lab-sheet">
  <div class="lab-choices">
    {#each offered as key (key)}
      <Pick {...asked[key]} value={chosen(key).id} onchange={(id) => choices.set({ [key]: id })} />
    {/each}
  </div>
  <Worked {job} doing="Counting every roll">
    {#snippet children(harms)}
      <HarmTable
        title={chosen('measure').label}
        subject={attack.kind === 'melee'
          ? 'melee'
          : `shooting, ${chosen('dice').label}, ${chosen('cover').label}`}
        {measure}
        {attackers}
        {targets}
        {harms}
      />
      <Method>
        <p>
          One attack on an unwounded target. With all its actions, a shooter rolls for them and spends every
          one on the shot. Mean wounds count those beyond a kill.
        </p>
        <p>
          {STAT_FIELDS.map(({ short, label }) => `${short} is ${label}`).join(', ')}. A stat line names only
          the stats that make a difference, and stands for all that share them.
        </p>
      </Method>
    {/snippet}
  </Worked>
</div>
