<!-- @component The selected bout, and every way to decide it. -->
<script lang="ts">
  import { percent } from '#shared/base/percent';
  import { seedIn } from '#shared/events/bracket';
  import { clearResult } from '#shared/events/edits';
  import { canFightAutomatically } from '#shared/events/fighting';
  import { canPlay, canWatch, isForSheet } from '#shared/events/games';
  import { isMeeting } from '#shared/events/model';
  import { chanceToGoThrough, type PairingOdds } from '#shared/events/title-chances';
  import { aboutEntrant, boutName, boutNoun, outcomeInWords, sideName } from '#shared/events/words';
  import { SIDES } from '#shared/rules/one-on-one';
  import { capitalised } from '#shared/rules/wording';
  import { useLibrary } from '../../../library/library';
  import { play, playOnTable, watch } from '../../../parts/events/open-bout';
  import { useGames } from '../../../parts/game-views';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys';
  import { useDesk } from '../desk.svelte';
  import Face from '../Face.svelte';
  import ScoreDialog from './ScoreDialog.svelte';

  let { odds }: { odds: PairingOdds | null } = $props();
  const library = useLibrary();
  const desk = useDesk();
  const { view, bout } = $derived(desk);
  const [noun] = boutNoun(desk.view.event);
  const canStart = $derived(bout.status === 'ready' && canPlay(view, bout));
  const last = $derived(bout.fights.at(-1));
  const through = $derived(
    odds && bout.status === 'ready' && isMeeting(bout)
      ? chanceToGoThrough(odds[bout.sides[0]]![bout.sides[1]]!, bout.fights.length)
      : null,
  );
  const { views } = useGames();
  const onTable = $derived(views[view.rules.id]?.virtual?.forBout);
  let scoring = $state(false);

  function clear(): void {
    const { id } = bout;
    desk.proposal = (now) => clearResult(now, id);
  }

  const ways = $derived(
    [
      {
        keys: 'p',
        does: bout.status === 'playing' ? 'Resume' : isForSheet(view, bout) ? 'Keep score' : 'Play',
        when: bout.status === 'playing' || bout.status === 'ready',
        run: () => play(view, bout, library),
      },
      {
        keys: 't',
        does: 'On screen',
        when: canStart && onTable,
        run: () => playOnTable(view, bout, library, onTable!),
      },
      {
        keys: 'f',
        does: 'Fight',
        when: bout.status === 'ready' && canFightAutomatically(view),
        run: () => desk.fight({ bout: bout.id }),
      },
      {
        keys: 'w',
        does: 'Watch',
        when: bout.status !== 'playing' && last && canWatch(last),
        run: () => watch(view, bout, library),
      },
      { keys: 'd', does: 'A draw', when: isMeeting(bout), run: () => desk.enter({ winner: null }) },
      { keys: 's', does: 'Result…', when: isMeeting(bout), run: () => void (scoring = true) },
      { keys: 'c', does: 'Clear…', when: last, run: clear },
    ].filter(({ when }) => when),
  );
  const wins = $derived(
    (isMeeting(bout) ? SIDES : []).map((winner) => ({
      keys: String(winner + 1),
      does: `${sideName(view, bout, winner)} wins`,
      run: () => desk.enter({ winner }),
    })),
  );

  useKeys(`The selected ${noun}`, () => [...wins, ...ways]);
</script>

<section class="panel stack" aria-label={capitalised(noun)}>
  <h2 class="caps" aria-live="polite">{boutName(view, bout)}</h2>
  {#each SIDES as side (side)}
    {const entrant = $derived(view.event.entrants[bout.sides[side] ?? -1])}
    {const win = $derived(wins[side])}
    <div class="side">
      {#if entrant}
        <Face force={entrant.force} size="2.25rem" />
        <div>
          <h3 dir="auto">{entrant.force.name}</h3>
          <p class="hint figures">
            {aboutEntrant(entrant) ||
              `Seed ${seedIn(view, bout, bout.sides[side]!)}`}{#if through !== null}{` · ${percent(side ? 1 - through : through)} to win`}{/if}
          </p>
        </div>
      {:else}
        <em class="hint">{sideName(view, bout, side)}</em>
      {/if}
      {#if win && bout.outcome?.winner !== side}
        <Button small keys={win.keys} label={win.does} onclick={win.run}>Wins</Button>
      {/if}
    </div>
  {/each}
  {#if outcomeInWords(view, bout)}<p class="outcome">{outcomeInWords(view, bout)}</p>{/if}
  {#if ways.length > 0}
    <div class="ways">
      {#each ways as { keys, does, run } (keys)}
        <Button variant={keys === 'p' ? 'primary' : 'plain'} {keys} onclick={run}>{does}</Button>
      {/each}
    </div>
  {/if}
</section>
{#if scoring}<ScoreDialog onclose={() => (scoring = false)} />{/if}

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-3);
  }

  .side {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2.625rem;
  }

  .side div {
    flex: 1;
    min-width: 0;
  }

  .outcome {
    font: italic var(--text-lg) var(--font-heading);
    font-variant-numeric: lining-nums;
    overflow-wrap: anywhere;
  }

  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
