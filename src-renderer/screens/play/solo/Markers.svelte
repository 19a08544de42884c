<!-- @component Hides units under numbered markers, and spots them. -->
<script lang="ts">
  import { InputError } from '#shared/base/input-error';
  import { generalsIn } from '#shared/solo/opponent';
  import { hiddenUnits, hide, markersIn, MOST_MARKERS, spot } from '#shared/solo/markers';
  import Button from '../../../ui/Button.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import { useGame } from '../open-game.svelte';
  import type { Desk } from './desk.svelte';

  let { desk }: { desk: Desk } = $props();
  const game = useGame();
  const { setup, state: standing } = $derived(game.now);
  const markers = $derived(markersIn(desk.soFar));
  let more = $state(false);
  const hiding = $derived(more || markers.length === 0);

  let side = $derived(generalsIn(desk.soFar).at(-1)?.side ?? setup.sides.length - 1);
  const units = $derived.by(() => {
    const shown = game.rules.game.view?.(standing, setup).sides[side]?.units;
    const hidden = hiddenUnits(desk.soFar);
    const isOut = (id: string): boolean => shown?.find((unit) => unit.id === id)?.status === 'out';
    return setup.sides[side]!.units.filter(({ id }) => !hidden.has(id) && !isOut(id));
  });
  let chosen = $derived(markers.length === 0 ? units.map(({ id }) => id) : []);
  let others = $state('');
  let dummies = $derived(Math.max(Math.ceil(units.length / 2), 1));
  let number = $state('');

  function hideThem(): void {
    const things = [
      ...units.filter(({ id }) => chosen.includes(id)).map(({ id, name }) => ({ unit: id, name })),
      ...others.split(',').flatMap((name) => (name.trim() ? { unit: null, name: name.trim() } : [])),
    ];
    if (desk.record(() => hide(side, things, dummies, desk.soFar))) [more, others] = [false, ''];
  }

  function spotTyped(): void {
    const typed = number.normalize('NFKC').trim();
    const isSpotted = desk.record(() => {
      if (!/^\d+$/.test(typed)) throw new InputError('Type the number of the marker that has been spotted.');
      return spot(Number(typed), desk.soFar);
    });
    if (isSpotted) number = '';
  }

  export const submit = (): void => (hiding ? hideThem() : spotTyped());
</script>

<div class="stack markers">
  {#if hiding}
    <p>
      Put numbered markers on the table in place of these units. The app shuffles them among the dummies, and
      tells you what a marker is only when you spot it.
    </p>
    <div class="row ends">
      <label class="over">
        <span>Side</span>
        <select bind:value={side}>
          {#each setup.sides as { name }, at (at)}<option value={at}>{name}</option>{/each}
        </select>
      </label>
      <label class="over wide">
        <span>Anything else, with commas between</span>
        <input placeholder="such as Mines, A spy" maxlength="500" bind:value={others} />
      </label>
      <label class="over">
        <span>Dummies</span>
        <NumberField min={0} max={MOST_MARKERS} value={dummies} onchange={(to) => (dummies = to)} />
      </label>
      <Button variant="primary" type="submit" keys="Enter" data-autofocus>Hide them</Button>
      {#if more}<Button onclick={() => (more = false)}>Cancel</Button>{/if}
    </div>
    <div class="grid" role="group" aria-label="Units to hide">
      {#each units as { id, name } (id)}
        <label>
          <input type="checkbox" value={id} bind:group={chosen} /> <bdi class="truncate">{name}</bdi>
        </label>
      {/each}
    </div>
  {:else}
    <div class="row">
      <label>
        Marker <input
          class="figures"
          size="4"
          inputmode="numeric"
          autocomplete="off"
          data-autofocus
          bind:value={number}
        />
      </label>
      <Button variant="primary" type="submit" keys="Enter">Spot it</Button>
      <Button onclick={() => (more = true)}>Hide more</Button>
    </div>
    <ul class="bare-list grid" aria-label="Markers">
      {#each markers as { number, side, spotted } (number)}
        <li class="row" style:--side={setup.sides[side]?.colour}>
          <b class={['disc', { spotted }]}>{number}</b>
          {#if spotted}
            <bdi class="truncate">{spotted.found?.name ?? 'A dummy'}</bdi>
          {:else}
            <Button
              small
              aria-label="Spot marker {number}"
              onclick={() => desk.record(() => spot(number, desk.soFar))}
            >
              Spot
            </Button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .markers {
    height: 100%;
  }

  .ends {
    align-items: end;
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
  }

  .over {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
  }

  .over span {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .wide {
    flex: 1 1 12rem;
  }

  select {
    max-width: 15rem;
  }

  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
    gap: var(--space-2) var(--space-3);
    padding: 0.25rem;
    overflow: auto;
  }

  li {
    flex-wrap: nowrap;
  }

  .disc {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75rem;
    aspect-ratio: 1;
    border: 0.25rem solid var(--side);
    border-radius: 50%;
    background: var(--paper-raised);
    font-size: var(--text-lg);
  }

  .spotted {
    border: 1px dashed var(--line-strong);
    background: none;
    color: var(--ink-soft);
  }
</style>
