<script lang="ts">
  import { joustOdds } from '#shared/games/joust/odds';
  import type { JoustState } from '#shared/games/joust/pass';
  import { SIDES, soleMember } from '#shared/rules/one-on-one';
  import type { BoardProps } from '../../parts/game-views';
  import Portrait from '../../parts/photos/Portrait.svelte';
  import Die from '../../ui/Die.svelte';
  import OddsBar from '../../ui/OddsBar.svelte';

  let { setup, now, bed, ...props }: BoardProps = $props();
  const joust = $derived(props.state as JoustState);
  const first = $derived(joustOdds(joust));
</script>

<div class={['lists', { bed }]}>
  {#each SIDES as side (side)}
    {const { name, colour } = $derived(setup.sides[side]!)}
    {const wins = $derived(joust.wins[side])}
    <section
      class={['stack', { unhorsed: joust.winner === 1 - side, active: now?.prompt?.side === side }]}
      aria-label={name}
    >
      <Portrait
        {name}
        profileId={soleMember(setup, side).profileId}
        {colour}
        size={bed ? '3.5rem' : '9rem'}
      />
      <h2 dir="auto">{name}</h2>
      <p class="throw figures"><Die face={joust.dice[side]} lit={joust.winner === side} /> + {wins}</p>
      <p>
        {joust.winner === side ? `Now ${wins + 1}` : wins}
        {wins + Number(joust.winner === side) === 1 ? 'win' : 'wins'}
      </p>
    </section>
  {/each}
  <div class="odds">
    <h2 class="caps">Exact chance of winning from here</h2>
    <OddsBar
      decimals={1}
      parts={setup.sides.map(({ name, colour }, side) => ({
        label: name,
        colour,
        chance: side ? 1 - first : first,
      }))}
    />
  </div>
</div>

<style>
  .lists {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: center;
    gap: var(--space-5);
    max-width: 50rem;
    min-height: 100%;
    margin: 0 auto;
  }

  .bed,
  .bed section {
    gap: var(--space-2);
  }

  section {
    align-items: center;
    padding: var(--space-3);
    border-radius: var(--radius-lg);
    text-align: center;
  }

  .active {
    outline: 0.1875rem solid var(--brass);
  }

  section > :global(.portrait) {
    transition: rotate 0.4s ease-in;
  }

  .unhorsed > :global(.portrait) {
    opacity: 0.5;
    rotate: 70deg;
  }

  .throw {
    --die-size: 1.75em;
    font-size: 2.5rem;
    font-weight: 700;
  }

  .odds {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
</style>
