<script lang="ts">
  import { unitName } from '#shared/armies/edits';
  import { isArmyRules, isRead } from '#shared/armies/muster';
  import type { Army } from '#shared/armies/records';
  import { pointsOf, reviewArmy } from '#shared/armies/review';
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../library/library';
  import { useArmiesRead } from '../../library/read-armies.svelte';
  import { armyLink } from '../../navigation/links/armies';
  import Parade from './Parade.svelte';

  let { army }: { army: Army } = $props();
  const library = useLibrary();
  const rules = $derived(ruleSetIn(library, army.ruleSet));
  /** Its portraits are drawn, and a roster's file read for its cost, only once it is in view. A list notes the cost of its own units. */
  let seen = $state(false);
  const unlisted = $derived({ ...army, list: undefined });
  useArmiesRead(() => (seen ? [unlisted] : []));
  const priced = $derived(!army.list && isRead(army, library));
  const review = $derived(reviewArmy(unlisted, rules, library));
  const { size, cost, illegal } = $derived(review);
  const paraded = $derived(
    army.units
      .filter((unit) => !isArmyRules(unit))
      .map((unit) => ({
        name: unitName(unit, library),
        unitId: unit.id,
        profileId: unit.members[0]?.profileId,
      })),
  );
  const house = $derived(library.get('houseRules', army.houseRulesId ?? ''));

  function watch(tile: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (sightings) => (seen ||= sightings.some((each) => each.isIntersecting)),
    );
    observer.observe(tile);
    return () => observer.disconnect();
  }
</script>

<li class="panel stack" style:--colour={army.colour} {@attach watch}>
  <div class="top">
    <div>
      <h3><a href={armyLink(army.id)} dir="auto">{nameOf(army)}</a></h3>
      <p class="hint">
        {size}
        {#if priced && cost !== null && rules.army.shape !== 'stable'}· {pointsOf(review)}{/if}
        {#if army.list && army.list.points !== null}· {pointsOf({
            ...review,
            cost: army.list.points + (cost ?? 0),
            budget: Number(army.traits.points) || null,
          })}{/if}
        {#if house}· {nameOf(house)}{house.deletedAt ? ' (deleted)' : ''}{/if}
        {#if priced && illegal > 0}· <strong>
            {army.roster ? counted(illegal, ['error', 'errors']) : `${illegal} illegal`}
          </strong>{/if}
        {#if army.list?.errors}· <strong>{counted(army.list.errors, ['error', 'errors'])}</strong>{/if}
      </p>
    </div>
    <span>{#await import('./ArmyMenu.svelte') then { default: ArmyMenu }}<ArmyMenu {army} />{/await}</span>
  </div>
  {#if army.notes}<p class="hint truncate" dir="auto">{army.notes}</p>{/if}
  <Parade units={seen ? paraded : []} colour={army.colour} />
</li>

<style>
  li {
    position: relative;
    justify-content: space-between;
    padding-left: var(--space-5);
    background: linear-gradient(to right, var(--colour) 0.5rem, transparent 0) var(--paper-raised);
    box-shadow: var(--shadow);
  }

  li:hover {
    border-color: var(--line-strong);
  }

  .top {
    display: flex;
    justify-content: space-between;
  }

  h3 {
    font-size: var(--text-xl);
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  span {
    position: relative;
  }

  strong {
    color: var(--danger);
  }
</style>
