<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import X from '@lucide/svelte/icons/x';
  import type { JsonObject } from '#shared/base/json';
  import { seeded } from '#shared/dice/roller';
  import type { Force, Unit } from '#shared/engine/setup';
  import type { Playable } from '#shared/rules/rule-set';
  import type { Candidate } from '#shared/tracker/line-ups';
  import Card from '../../../parts/Card.svelte';
  import { freshSeed } from '../../../parts/start-game';
  import Button from '../../../ui/Button.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import UnitMaker from './UnitMaker.svelte';

  interface Props {
    label: string;
    rules: Playable;
    options: JsonObject;
    candidates: Candidate[];
    picked: Candidate;
    onpick: (candidate: Candidate) => void;
  }

  let { label, rules, options, candidates, picked, onpick }: Props = $props();
  const force = $derived(picked.force);
  const groups = $derived([...new Set(candidates.map(({ group }) => group))]);
  const alone = $derived(rules.army.shape === 'stable' ? force.units[0]?.members[0] : undefined);
  let adding = $state(false);

  const change = (changes: Partial<Force>): void => onpick({ ...picked, force: { ...force, ...changes } });
  const figuresIn = ({ members }: Unit): number => members.reduce((sum, { count }) => sum + count, 0);
</script>

<section class="stack" aria-label={label} style:--side={force.colour}>
  <div class="row">
    <select
      aria-label={label}
      value={picked.key}
      onchange={(event) => onpick(candidates.find(({ key }) => key === event.currentTarget.value)!)}
    >
      {#each groups as group (group)}
        <optgroup label={group}>
          {#each candidates.filter((each) => each.group === group) as { key, force }, index (index)}
            <option value={key}>{force.name}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
    {#if alone}
      <Button
        icon={Shuffle}
        label="{label} at random"
        data-repeats
        onclick={() => onpick(candidates[seeded(freshSeed())(0, candidates.length - 1)]!)}
      />
    {/if}
  </div>
  {#if alone}
    <Card
      face={rules.profile.card(force.name, alone.stats, options)}
      colour={force.colour}
      profileId={alone.profileId}
    />
  {:else}
    <div class="panel stack">
      {#if force.armyId === null}
        <TextField aria-label="Name of the side" value={force.name} onchange={(name) => change({ name })} />
      {/if}
      <ul class="bare-list">
        {#each force.units as unit, index (index)}
          <li>
            <span class="truncate">
              <strong class="figures">{figuresIn(unit)}</strong> <bdi>{unit.name}</bdi>
            </span>
            <Button
              small
              variant="quiet"
              icon={X}
              label="Leave out {unit.name}"
              onclick={() => change({ units: force.units.toSpliced(index, 1) })}
            />
          </li>
        {/each}
      </ul>
      <div><Button small icon={Plus} onclick={() => (adding = true)}>Add for this game</Button></div>
    </div>
  {/if}
</section>
{#if adding}
  <UnitMaker
    title="Add to {force.name}"
    verb="Add"
    {rules}
    {options}
    onmade={(unit) => change({ units: [...force.units, unit] })}
    onclose={() => (adding = false)}
  />
{/if}

<style>
  section {
    gap: var(--space-2);
  }

  select {
    flex: 1;
    width: 0;
    font-size: var(--text-lg);
    font-weight: 600;
  }

  .panel {
    gap: var(--space-2);
    padding: var(--space-3);
    border-top: 0.25rem solid var(--side);
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  strong {
    display: inline-block;
    min-width: 1.25rem;
    margin-right: var(--space-1);
    text-align: end;
  }
</style>
