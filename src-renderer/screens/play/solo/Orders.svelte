<!-- @component The opponent's units with their last orders, beside what is asked of the next one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { nameOf } from '#shared/base/names';
  import type { Thing } from '#shared/engine/asides';
  import { commandsOf, isSameThing, nextToOrder } from '#shared/solo/commands';
  import { order, type General } from '#shared/solo/opponent';
  import { MOST, type OpponentPart, type SoloSet } from '#shared/solo/records';
  import { factorInWords, findingsInWords, signed } from '#shared/solo/words';
  import Button from '../../../ui/Button.svelte';
  import KeyCap from '../../../ui/KeyCap.svelte';
  import { useGame } from '../open-game.svelte';
  import type { Desk } from './desk.svelte';
  import { FACTOR_KEYS } from './keys';

  let { desk, set, general }: { desk: Desk; set: SoloSet; general: General } = $props();
  const game = useGame();
  let added = $state.raw<string[]>([]);
  let name = $state('');
  let asking: HTMLElement;

  const field = $derived({
    setup: game.now.setup,
    view: game.rules.game.view?.(game.now.state, game.now.setup),
  });
  const commands = $derived(commandsOf(set, general.side, field, desk.soFar, added));
  const acting = untrack(() => commands.filter((each) => each.acting));
  let picked = $state.raw<Thing | null>(acting.length === 1 ? acting[0]!.to : null);
  const command = $derived(
    commands.find(({ to }) => picked && isSameThing(to, picked)) ?? nextToOrder(commands),
  );
  const who = $derived(JSON.stringify(command?.to));
  let ticked = $derived<string[]>((void who, []));
  let troops = $derived((void who, untrack(() => command?.troops ?? '')));

  function give(situation: OpponentPart<'situations'>): void {
    const ordering = order(set, general, { ...command!, troops }, { situation, ticked }, desk.soFar);
    desk.begin(ordering, () => (picked = null));
  }

  function tick(id: string): void {
    ticked = ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id];
  }

  export function submit(): void {
    if (!name.trim()) return;
    added = [...added, name.trim()];
    picked = { unit: null, name: name.trim() };
    name = '';
    asking.focus();
  }

  export function press(key: string): boolean {
    const way = { ArrowUp: -1, ArrowDown: 1 }[key];
    const isKnown = command?.situations.length === 1 && /^[1-9]$/.test(key);
    const situation = command?.situations[isKnown ? 0 : Number(key) - 1];
    const factor = command?.asked[FACTOR_KEYS.indexOf(key.toLowerCase())];
    if (way && commands.length > 0) {
      const from = command ? commands.indexOf(command) : Math.min(-way, 0);
      picked = commands.at((from + way) % commands.length)!.to;
    } else if (situation) give(situation);
    else if (factor) tick(factor.id);
    else return false;
    return true;
  }
</script>

<div class="orders">
  <div class="units">
    <ul class="bare-list" aria-label="Orders">
      {#each commands as each (each.to.unit ?? ` ${each.to.name}`)}
        <li>
          <button
            type="button"
            aria-current={each === command}
            onclick={() => (picked = each.to)}
            {@attach each === command && ((button) => button.scrollIntoView({ block: 'nearest' }))}
          >
            <strong dir="auto">{each.to.name}</strong>
            {#if each.last}
              <span class={{ old: !each.last.isThisTurn }} dir="auto">
                {each.last.isThisTurn ? '' : 'Before: '}{findingsInWords(each.last.order.findings)}
              </span>
            {/if}
          </button>
        </li>
      {/each}
    </ul>
    {#if field.setup.sides[general.side]!.units.length === 0}
      <div class="row">
        <input
          aria-label="A unit’s name"
          placeholder="A unit’s name"
          maxlength={MOST.name}
          bind:value={name}
        />
        <Button type="submit" small>Add the unit</Button>
      </div>
    {/if}
  </div>
  <div
    class="asking"
    role="group"
    aria-label="How things stand"
    tabindex="-1"
    data-autofocus
    bind:this={asking}
  >
    {#if command}
      <div class="row">
        <h3 class="truncate" dir="auto">{command.to.name}</h3>
        {#if set.troops.length > 1}
          <select aria-label="Kind of troops" bind:value={troops} onchange={() => asking.focus()}>
            {#each set.troops as each (each.id)}<option value={each.name}>{nameOf(each)}</option>{/each}
          </select>
        {/if}
      </div>
      {#if command.known.length > 0}<p class="hint">{command.known.map(factorInWords).join(' · ')}</p>{/if}
      <div class={{ many: command.asked.length > 4 }}>
        {#each command.asked as factor, at (factor.id)}
          <label>
            {#if FACTOR_KEYS[at]}<span aria-hidden="true"><KeyCap keys={FACTOR_KEYS[at]} /></span>{/if}
            <input type="checkbox" checked={ticked.includes(factor.id)} onchange={() => tick(factor.id)} />
            <span dir="auto">{nameOf(factor)} <small>{signed(factor.plus)}</small></span>
          </label>
        {/each}
      </div>
      <div class="situations">
        {#each command.situations as situation, at (situation.id)}
          <button type="button" aria-keyshortcuts={String(at + 1)} onclick={() => give(situation)}>
            <span aria-hidden="true"><KeyCap keys={String(at + 1)} /></span>
            <span dir="auto">{nameOf(situation)}</span>
          </button>
        {/each}
      </div>
    {:else if commands.length > 0}
      <h3>Every unit has its order</h3>
      <p>Press Esc, and carry them out. To give a unit a new order in this turn, choose it with ↑ and ↓.</p>
    {:else}
      <h3>There is no unit to give orders to</h3>
      <p>If this side has no army in the app, add each of its units by name.</p>
    {/if}
  </div>
</div>

<style>
  .orders {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: var(--space-4);
    min-height: 0;
  }

  .units,
  .asking {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    padding: 0.25rem;
    overflow: auto;
    overflow-wrap: anywhere;
  }

  .asking:focus-visible {
    outline: none;
  }

  li button {
    display: block;
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border: 0;
    border-bottom: 1px solid var(--line);
    border-left: 0.25rem solid transparent;
    border-radius: 0;
    background: none;
    line-height: 1.25;
    text-align: start;
  }

  li button[aria-current='true'] {
    border-left-color: var(--accent);
  }

  li button[aria-current='true'],
  button:hover {
    background: var(--accent-wash);
  }

  li strong {
    margin-inline-end: var(--space-1);
  }

  label > [aria-hidden] {
    flex: 0 0 1.5rem;
  }

  .old,
  small {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }

  h3 {
    flex: 1 1 0;
    font-size: var(--text-xl);
  }

  .asking > h3 {
    flex: none;
  }

  select {
    max-width: 12rem;
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-block: 0.125rem;
    break-inside: avoid;
  }

  .many {
    font-size: var(--text-sm);
    columns: 14rem;
    column-gap: var(--space-1);
  }

  .situations {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13rem, 100%), 1fr));
    gap: var(--space-1);
    margin-top: var(--space-1);
  }

  .situations button {
    justify-content: start;
    padding: var(--space-1) var(--space-2);
    font-weight: 600;
    line-height: 1.2;
    text-align: start;
  }
</style>
