<!-- @component Two units, or one unit with two choices of its weapons, side by side. -->
<script lang="ts">
  import { solveMatchups } from '#shared/attacks/matchups';
  import type { Situation } from '#shared/attacks/plan';
  import type { Side } from '#shared/attacks/sides';
  import type { Choice } from '#shared/base/fields';
  import Attack from '../../../parts/attacks/Attack.svelte';
  import Choose from '../../../parts/attacks/Choose.svelte';
  import Comparison from '../../../parts/attacks/Comparison.svelte';
  import { chooseSituation, type Encounter } from '../../../parts/attacks/encounter.svelte';
  import Facts from '../../../parts/attacks/Facts.svelte';
  import { measureOf, MEASURES } from '../../../parts/attacks/measures';
  import Phase from '../../../parts/attacks/Phase.svelte';
  import Sources from '../../../parts/attacks/Sources.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Exhibit from '../parts/Exhibit.svelte';

  const LABELS = { first: 'First', second: 'Second' };

  let { encounter }: { encounter: Encounter } = $props();
  const { attacking, attackers, targets, situation, choices } = $derived(encounter);
  /** What the player has changed of each loadout, by its place and its unit. */
  let changed = $state.raw<Record<string, Pick<Situation, 'counts' | 'off'>>>({});

  const chosen = (key: string, sides: Side[], usual = 0): Side =>
    sides.find(({ id }) => id === choices.get(key)) ?? sides[usual] ?? sides[0]!;
  const offers = (sides: Side[]): Choice[] => sides.map(({ id, name }) => ({ id, label: name }));

  const target = $derived(chosen('target', targets));
  const measure = $derived(measureOf(choices.get('measure')));
  const loadouts = $derived(
    Object.entries(LABELS).map(([key, label], at) => {
      const side = chosen(key, attackers, 2 * at);
      return { key, label, side, situation: { ...situation, ...changed[`${key} ${side.id}`] } };
    }),
  );
  const asks = $derived(
    solveMatchups(attacking.rules, {
      attackers: loadouts.map(({ side }) => side),
      targets: [target],
      situation,
      given: attacking.given,
    }).asks,
  );
</script>

<div class="lab-choices">
  <Sources {encounter} />
  {#if targets.length > 0}
    <Choose
      label="Target"
      choices={offers(targets)}
      value={target.id}
      onchange={(id) => choices.set({ target: id })}
    />
  {/if}
  <Phase melee={situation.melee} onchange={(melee) => chooseSituation(choices, { ...situation, melee })} />
</div>
{#if attackers.length === 0 || targets.length === 0}
  <Notice>Both armies need units with datasheets. Add some, or choose another army.</Notice>
{:else}
  <Facts
    fields={attacking.rules.facts.filter(({ id }) => asks.includes(id))}
    facts={situation.facts}
    onchange={(facts) => chooseSituation(choices, { ...situation, facts })}
  />
  <div class="lab-columns" style:--columns="repeat(3, minmax(0, 1fr))">
    {#each loadouts as { key, label, side, situation: own } (key)}
      <section class="stack" aria-label="{label} loadout">
        <div class="row">
          <Choose
            {label}
            choices={offers(attackers)}
            value={side.id}
            onchange={(id) => choices.set({ [key]: id })}
          />
        </div>
        <Attack
          narrow
          {attacking}
          {target}
          attacker={side}
          situation={own}
          onchange={({ counts, off }) => (changed = { ...changed, [`${key} ${side.id}`]: { counts, off } })}
        />
      </section>
    {/each}
    <div class="stack">
      <div class="row">
        <Choose
          label="Show"
          choices={MEASURES}
          value={measure.id}
          onchange={(id) => choices.set({ measure: id })}
        />
      </div>
      <Exhibit title="Against every target">
        <Comparison {attacking} {loadouts} {targets} {measure} />
      </Exhibit>
    </div>
  </div>
{/if}
