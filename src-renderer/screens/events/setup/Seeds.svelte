<!-- @component The seeds in order. Moving one, by dragging or by the keys, makes it seeding by hand. -->
<script lang="ts">
  import GripVertical from '@lucide/svelte/icons/grip-vertical';
  import { tick } from 'svelte';
  import { FIRST_RATING } from '#shared/results/rating';
  import { MOST_ENTRANTS } from '#shared/events/records';
  import { aboutEntrant } from '#shared/events/words';
  import Button from '../../../ui/Button.svelte';
  import Progress from '../../../ui/Progress.svelte';
  import { indexAfterKey } from '../../../ui/roving';
  import Face from '../Face.svelte';
  import { seedKey, type Seeding } from './seeding.svelte';

  let { seeding, onorder }: { seeding: Seeding; onorder: (keys: string[]) => void } = $props();
  const METHODS = [
    ['hand', 'By hand'],
    ['rating', 'By rating'],
    ['random', 'At random'],
  ] as const;
  const order = $derived(seeding.order.slice(0, MOST_ENTRANTS));
  let list = $state<HTMLElement>();
  let focused = $state(0);
  let drag = $state<{ from: number; to: number } | null>(null);

  function choose(method: Seeding['by']): void {
    if (method === 'hand') onorder(seeding.order.map(seedKey));
    seeding.by = method;
  }

  async function focus(index: number): Promise<void> {
    await tick();
    (list?.children[(focused = index)] as HTMLElement | undefined)?.focus();
  }

  function move(from: number, to: number): void {
    const keys = seeding.order.map(seedKey);
    onorder(keys.toSpliced(from, 1).toSpliced(to, 0, keys[from]!));
    seeding.by = 'hand';
    void focus(to);
  }

  function press(event: KeyboardEvent, from: number): void {
    const to = indexAfterKey(event.key, from, order.length);
    if (to === null) return;
    event.preventDefault();
    if (event.altKey || event.shiftKey) move(from, to);
    else void focus(to);
  }

  function hover(event: DragEvent, to: number): void {
    if (!drag) return;
    event.preventDefault();
    drag.to = to;
    if (event.type === 'drop') move(drag.from, to);
  }
</script>

<section class="stack" aria-label="Seeding">
  <h2 class="caps">Seeding</h2>
  <div class="row methods" role="radiogroup" aria-label="Seeded">
    {#each METHODS as [method, label] (method)}
      <label class="row">
        <input type="radio" name="seeding" checked={seeding.by === method} onchange={() => choose(method)} />
        {label}
      </label>
    {/each}
  </div>
  {#if seeding.by === 'random'}
    <div><Button small onclick={seeding.drawAgain}>Draw again</Button></div>
  {:else if seeding.odds.status === 'solving'}
    <Progress label="Solving every pairing" fraction={seeding.odds.progress} oncancel={seeding.odds.cancel} />
  {:else if seeding.by === 'rating'}
    <p class="hint">
      Elo, from past games and bouts. Those with no record count as {FIRST_RATING}{seeding.odds.answer
        ? ', and go by their exact mean chance of a win in this field'
        : ''}. {seeding.odds.problem}
    </p>
  {:else}
    <p class="hint">Drag an entrant, or move it with Alt and ↑, ↓, Home or End.</p>
  {/if}
  {#if order.length > 0}
    <ol class="bare-list" role="listbox" aria-label="Seeds" bind:this={list}>
      {#each order as entrant, index (seedKey(entrant))}
        {const { force, figure } = $derived(entrant)}
        {const current = $derived(index === Math.min(focused, order.length - 1))}
        <li
          role="option"
          aria-selected={current}
          tabindex={current ? 0 : -1}
          class={[drag?.to === index && (index < drag.from ? 'above' : 'below')]}
          draggable="true"
          onfocus={() => (focused = index)}
          onkeydown={(event) => press(event, index)}
          ondragstart={() => (drag = { from: index, to: index })}
          ondragover={(event) => hover(event, index)}
          ondrop={(event) => hover(event, index)}
          ondragend={() => (drag = null)}
        >
          <span class="seed hint figures">{index + 1}</span>
          <Face {force} />
          <bdi class="truncate">{force.name}</bdi>
          <bdi class="figure hint figures truncate">{figure ?? aboutEntrant(entrant)}</bdi>
          <GripVertical aria-hidden="true" />
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    gap: var(--space-2);
  }

  .methods {
    column-gap: var(--space-4);
    min-height: var(--control);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0.125rem var(--space-1);
    border-bottom: 1px solid var(--line);
    outline-offset: -0.125rem;
    cursor: grab;
  }

  li:is(:hover, :focus) {
    background: var(--accent-wash);
  }

  li > :global(svg) {
    color: var(--line-strong);
  }

  .above {
    box-shadow: inset 0 0.125rem var(--accent);
  }

  .below {
    box-shadow: inset 0 -0.125rem var(--accent);
  }

  .seed {
    min-width: 1.5rem;
    text-align: end;
  }

  .figure {
    flex: 1 1 3rem;
    text-align: right;
  }
</style>
