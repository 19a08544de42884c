<!-- @component Spending a figure's actions on the table: what is planned, its odds, and the keys for it. -->
<script lang="ts">
  import { unitName } from '#shared/rules/two-sides';
  import { keyOfUnit } from '#shared/tracker/option-keys';
  import { nudges } from '../../parts/table/gestures';
  import { useGame } from '../../screens/play/open-game.svelte';
  import { takeFocus } from '../../screens/play/prompts/take-focus';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys';
  import AttackOdds from './AttackOdds.svelte';
  import { carryOut } from './orders';
  import { orderInWords, planInWords, sightInWords, stepInWords } from './phrases';
  import type { Planner } from './planner.svelte';

  let { planner, bed }: { planner: Planner; bed: boolean } = $props();
  const game = useGame();
  const { setup, prompt } = $derived(game.now);
  const { step, prospects, aim, order, draft } = $derived(planner);
  const planned = $derived(draft.to !== undefined || draft.target !== undefined);
  const offers = (option: string): boolean =>
    prompt?.type === 'choice' && prompt.options.some(({ id }) => id === option);
  const enemies = $derived(setup.sides.flatMap(({ units }, side) => (side === prompt?.side ? [] : units)));
  const end = (): void => carryOut(game, { option: 'done' });

  function point(target: string): void {
    if (draft.target === target) planner.pick(target);
    else if (planner.forecast?.aimAt(target, null)) planner.set({ to: draft.to, exact: draft.exact, target });
  }

  useKeys('Spending actions', () => [
    ...(offers('move') ? nudges('Plan a move', planner.nudge) : []),
    {
      keys: enemies.flatMap(({ id }) => keyOfUnit(id) ?? []),
      does: 'Aim at the enemy with that letter; again to attack it',
      run: ({ key }) => point(key.toUpperCase()),
    },
    {
      keys: [...'123456789'],
      does: 'Shoot with that many dice',
      run: ({ key }) => planner.shoot(Number(key)),
    },
    { keys: 'shift+f', does: 'Fight, first moving into contact if need be', run: planner.fight },
    { keys: 'shift+e', does: 'End the activation', run: end },
    {
      keys: ['Enter', 'Space'],
      does: 'Do what is planned, or else end the activation',
      run: planner.confirm,
    },
    ...(planned ? [{ keys: 'Escape', does: 'Drop the plan', run: () => planner.set({}) }] : []),
  ]);
</script>

<div class="plan" role="status" tabindex="-1" {@attach takeFocus}>
  {#if step && prospects}
    <p class={{ refusal: step.refusal }}>{stepInWords(step, prospects, setup)}</p>
  {:else if !aim && !bed}
    <p class="hint">
      {#if offers('move')}Drag it, or plan a move with the arrows.{/if}
      Point at an enemy, or press its letter, for the odds.
    </p>
  {/if}
  {#if aim}
    <p aria-hidden="true">
      <strong>{unitName(setup, aim.target)}</strong> · {sightInWords(aim)}
      {#if aim.refusal && (aim.cover || !aim.canFight)}<span class="refusal">{aim.refusal}</span>{/if}
    </p>
  {/if}
  <p class="visually-hidden">{planInWords(step, aim, setup)}</p>
</div>
{#if aim && (aim.canFight || aim.shots.length > 0)}<AttackOdds {aim} {planner} />{/if}
<div class="row">
  <Button variant="primary" keys="Enter" disabled={!order} onclick={planner.confirm}>
    {order ? orderInWords(order, setup) : step ? 'Move there' : 'Shoot'}
  </Button>
  {#if planned && !bed}
    <Button variant="quiet" keys="Escape" onclick={() => planner.set({})}>Cancel</Button>
  {:else if !planned && offers('melee')}
    <Button keys="shift+f" onclick={planner.fight}>Fight</Button>
  {/if}
</div>

<style>
  /* Two lines are kept for it, so that the buttons stay put while a figure is dragged. */
  .plan {
    position: relative;
    flex: none;
    min-height: 2.6em;
    line-height: 1.3;
  }

  .refusal {
    display: block;
    color: var(--danger);
    font-weight: 600;
  }
</style>
